from characters.models import Gear, Pool
from tests.factories import api_of


def give(member, giver, to, **body):
    return api_of(member).post(
        f"/api/v1/characters/{giver.pk}/give", {"to": str(getattr(to, "pk", to))} | body
    )


def take(member, taker, **body):
    return api_of(member).post(f"/api/v1/characters/{taker.pk}/take", body)


def record(member, amount, reason="Sale", pool="Credits"):
    body = {"pool": pool, "amount": amount, "reason": reason}
    return api_of(member).post(f"/api/v1/campaigns/{member.campaign_id}/ledger", body)


def lines(member):
    items = api_of(member).get(f"/api/v1/campaigns/{member.campaign_id}/ledger").json()["items"]
    return [(each["reason"], each["amount"], each["balance"]) for each in items]


def tray(member):
    items = api_of(member).get(f"/api/v1/campaigns/{member.campaign_id}/waiting").json()["items"]
    return [(each["kind"], each["text"]) for each in items]


def gear_of(holder):
    return list(Gear.objects.filter(character=holder).values_list("name", "quantity"))


def pools_of(holder):
    return dict(Pool.objects.filter(character=holder).values_list("name", "amount"))
