from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db.models import F, Q, QuerySet, Sum, Window
from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.models import Member, Role, Viewer
from campaigns.models.ordering import BY_NAME
from campaigns.prepared import prepared
from characters.gear.queries import gear_line, totals_of
from characters.models import Character, Gear, Pool
from characters.models.character import DEPARTED
from characters.models.pool import MONEY
from characters.queries import in_play
from play.clock.due import Due
from play.possessions.models import Line, Payment
from rules import money
from rules.errors import Refused
from rules.sheets import name_key

T = TypeVar("T", Gear, Pool)
#: The kinds of pool that can change hands: plain ones and money. The rules give out the rest.
HANDED_OVER = ("", MONEY)


class Named(NamedTuple):
    model: type[Gear | Pool]
    name: str


#: An item or a pool: its id, or its name.
Thing = UUID | Named


@dataclass(frozen=True)
class ShownLine:
    id: UUID
    pool: str
    amount: int
    reason: str
    #: Of its pool, once this line was entered.
    balance: int
    minutes: int
    date: str
    by: str
    can_correct: bool


def called(name: str, rows: Iterable[T]) -> T | None:
    return next((row for row in rows if name_key(row.name) == name_key(name)), None)


def holdings(member: Member, holder: Character | None) -> list[Gear | Pool]:
    """All that the member can see of a sheet's gear and pools, or with None of the stash's."""
    gear = Gear.objects.visible_to(member).filter(character=holder).with_ancestors()
    pools = Pool.objects.visible_to(member).filter(character=holder).with_ancestors()
    return [*gear, *pools]


def count_of(thing: Gear | Pool) -> int:
    return thing.quantity if isinstance(thing, Gear) else thing.amount


def to_hand_over(member: Member, holder: Character | None) -> list[Gear | Pool]:
    return [each for each in holdings(member, holder) if can_be_handed_over(each)]


def can_be_handed_over(thing: Gear | Pool) -> bool:
    return count_of(thing) > 0 and (isinstance(thing, Gear) or thing.kind in HANDED_OVER)


def held(member: Member, holder: Character | None, thing: Thing, *, at_least: int) -> Gear | Pool:
    """Of namesakes, the first that has enough."""
    things = holdings(member, holder)
    if isinstance(thing, UUID):
        found = [each for each in things if each.pk == thing]
        missing = _("That isn't there any more. Someone may have taken it.")
    else:
        key = name_key(thing.name)
        found = [each for each in things if isinstance(each, thing.model) and name_key(each.name) == key]
        missing = _("%(name)s has no “%(what)s”.") % {"name": holder or _("The party"), "what": thing.name}
    if not found:
        raise Refused(missing)
    return next((each for each in found if count_of(each) >= at_least), found[0])


def takers(member: Member) -> list[Character]:
    """The party, and then its things and the NPCs at hand."""
    things = Q(is_shared=True) | Q(is_thing=True, owner__isnull=False)
    people = in_play(member).filter(Q(is_npc=False) | Q(in_scene=True) | things).exclude(status__in=DEPARTED)
    return list(people.order_by("is_npc", *BY_NAME))


def players_of(character: Character) -> list[Member]:
    players = Member.objects.filter(campaign=character.campaign_id, role=Role.PLAYER)
    return [each for each in players if character.is_editable_by(each)]


def party_pools(member: Member) -> list[Pool]:
    """The party's money, then whatever else it counts that the rules don't give."""
    return sorted(_party_pools(member.viewer), key=lambda pool: not pool.is_money)


@prepared
def _party_pools(viewer: Viewer) -> QuerySet[Pool]:
    return Pool.objects.visible_to(viewer).filter(character=None, kind__in=HANDED_OVER)


def balances(member: Member) -> list[dict[str, Any]]:
    return [
        {
            "id": pool.pk,
            "name": pool.name,
            "amount": pool.amount,
            "is_money": pool.is_money,
            "secret": pool.is_secret,
        }
        for pool in party_pools(member)
    ]


def stash(member: Member) -> dict[str, Any]:
    gear = list(Gear.objects.visible_to(member).filter(character=None))
    return {"gear": [gear_line(each, member.rules) for each in gear], "totals": totals_of(gear, member.rules)}


def ledger(member: Member) -> QuerySet[Line]:
    """Newest first, each with its `balance`. Slice it, but don't filter it: the sums would change."""
    running = Window(Sum("amount"), partition_by=F("pool"), order_by=("number", "pk"))
    lines = Line.objects.visible_to(member).annotate(balance=running)
    return lines.select_related("pool", "entered_by", "character").order_by("-number", "-pk")


def shown(member: Member, lines: Iterable[Any]) -> Iterator[ShownLine]:
    """The lines come from `ledger`."""
    return (_shown(member, line, balance=int(line.balance)) for line in lines)


def just_entered(member: Member, line: Line) -> ShownLine:
    return _shown(member, line, balance=line.pool.amount)


def _shown(member: Member, line: Line, *, balance: int) -> ShownLine:
    return ShownLine(
        id=line.pk,
        pool=line.pool.name,
        amount=line.amount,
        reason=line.reason or _transfer(member, line),
        balance=balance,
        minutes=line.at,
        date=member.campaign.date(line.at),
        by=line.entered_by.name if line.entered_by else "",
        can_correct=not line.is_transfer and line.is_editable_by(member),
    )


def _transfer(member: Member, line: Line) -> str:
    if line.character and line.character.is_visible_to(member):
        return (_("From %(name)s") if line.amount > 0 else _("To %(name)s")) % {"name": line.character}
    return _("Paid in") if line.amount > 0 else _("Paid out")


def payments(member: Member) -> list[dict[str, Any]]:
    return [payment_line(member, each) for each in _payments(member.viewer)]


def falling_due(member: Member) -> Iterator[Due]:
    for each in _payments(member.viewer):
        text = f"{each.reason}: {money.written_with_sign(each.amount)} {each.pool}"
        url = (
            address("possessions:payment", member.campaign_id, each.pk) if each.is_editable_by(member) else ""
        )
        yield Due(each.due, text, is_secret=each.pool.is_secret, edit_url=url)


def payment_line(member: Member, payment: Payment) -> dict[str, Any]:
    return {
        "id": payment.pk,
        "pool": payment.pool.name,
        "amount": payment.amount,
        "reason": payment.reason,
        "every": payment.every,
        "unit": payment.unit,
        "period": str(payment.period),
        "due": payment.due,
        "date": member.campaign.date(payment.due),
        "left": payment.left,
        "can_edit": payment.is_editable_by(member),
    }


@prepared
def _payments(viewer: Viewer) -> QuerySet[Payment]:
    return Payment.objects.visible_to(viewer).with_ancestors()
