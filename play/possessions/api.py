from typing import Annotated, Any, Literal
from uuid import UUID

from django.utils.translation import gettext as _
from ninja import Field, Router, Schema
from pydantic import StringConstraints

from campaigns.access import editable, member_of, member_through
from campaigns.web.paging import Listing, PageNumber, paged
from characters.documents.schema import Name
from characters.models import Character, Gear, Pool
from play.possessions import queries
from play.possessions.actions import giving, ledger
from play.possessions.models import MAX_GAP, MAX_REASON, MAX_REPEATS, Payment
from rules.errors import Refused
from rules.money import MAX_SUM

router = Router(tags=["Possessions"])

Count = Annotated[int, Field(ge=1, le=MAX_SUM, strict=True)]
Gap = Annotated[int, Field(ge=1, le=MAX_GAP, strict=True)]
Reason = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_REASON)]


class TakeIn(Schema):
    gear: Name | None = None
    pool: Name | None = None
    amount: Count = 1
    reason: Reason = ""

    def thing(self) -> queries.Named:
        if self.gear and not self.pool:
            return queries.Named(Gear, self.gear)
        if self.pool and not self.gear:
            return queries.Named(Pool, self.pool)
        raise Refused(_("Name either `gear` or `pool`."))


class GiveIn(TakeIn):
    to: Literal["party"] | UUID


class GivenOut(Schema):
    name: str
    amount: int


class SplitIn(Schema):
    pool: Name
    amount: Count
    among: Annotated[list[UUID] | None, Field(max_length=200, description="By default, those present.")] = (
        None
    )


class SplitOut(Schema):
    share: int


class StashOut(Schema):
    gear: list[dict[str, Any]]
    pools: dict[str, int]


class LineIn(Schema):
    pool: Name
    amount: Annotated[int, Field(ge=-MAX_SUM, le=MAX_SUM, strict=True)]
    reason: Annotated[Reason, StringConstraints(min_length=1)]


class LedgerLineOut(Schema):
    id: UUID
    pool: str
    amount: int
    reason: str
    balance: int
    minutes: Annotated[int, Field(description="The game time at which it was entered.")]
    date: str
    by: str


class PaymentIn(LineIn):
    every: Gap = 1
    unit: Literal["day", "week", "month", "year"]
    first_in: Annotated[Gap | None, Field(description="Days until the first. By default, one period.")] = None
    times: Annotated[int | None, Field(ge=1, le=MAX_REPEATS, description="By default, for ever.")] = None


class PaymentOut(Schema):
    id: UUID
    pool: str
    amount: int
    reason: str
    every: int
    unit: str
    due: Annotated[int, Field(description="The game time of the next, in minutes.")]
    left: int | None


@router.post("/characters/{character_id}/give", response=GivenOut)
def give(request: Any, character_id: UUID, gift: GiveIn) -> dict[str, Any]:
    """Give gear, or from a pool, to another character or to the party's stash."""
    return _hand_over(
        request, character_id, gift, giver_id=character_id, taker_id=None if gift.to == "party" else gift.to
    )


@router.post("/characters/{character_id}/take", response=GivenOut)
def take(request: Any, character_id: UUID, taken: TakeIn) -> dict[str, Any]:
    """Take gear or money from the party's stash, for this character."""
    return _hand_over(request, character_id, taken, giver_id=None, taker_id=character_id)


def _hand_over(request: Any, character_id: UUID, asked: TakeIn, **holders: UUID | None) -> dict[str, Any]:
    member = member_through(request.auth, Character, character_id)
    editable(Character, member, character_id)
    thing = asked.thing()
    giving.hand_over(member, thing=thing, amount=asked.amount, reason=asked.reason, **holders)
    return {"name": thing.name, "amount": asked.amount}


@router.get("/campaigns/{campaign_id}/stash", response=StashOut)
def read_stash(request: Any, campaign_id: UUID) -> dict[str, Any]:
    """The party's gear and pools."""
    member = member_of(request.auth, campaign_id)
    gear = Gear.objects.visible_to(member).filter(character=None)
    return {
        "gear": list(gear.values("name", "quantity", "description", "price", "weight")),
        "pools": {pool.name: pool.amount for pool in queries.party_pools(member)},
    }


@router.post("/campaigns/{campaign_id}/split", response=SplitOut)
def split(request: Any, campaign_id: UUID, asked: SplitIn) -> dict[str, int]:
    """Share out a sum from the stash. The remainder stays there."""
    member = member_of(request.auth, campaign_id)
    pool = queries.held(member, None, queries.Named(Pool, asked.pool), at_least=asked.amount)
    return {"share": giving.split(member, pool.pk, amount=asked.amount, among=asked.among)}


@router.get("/campaigns/{campaign_id}/ledger", response=Listing[LedgerLineOut])
def list_lines(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """Every change to the party's money, newest first."""
    member = member_of(request.auth, campaign_id)
    listing = paged(queries.ledger(member), page)
    return listing | {"items": list(queries.shown(member, listing["items"]))}


@router.post("/campaigns/{campaign_id}/ledger", response=LedgerLineOut)
def record(request: Any, campaign_id: UUID, asked: LineIn) -> queries.ShownLine:
    """Record money that came in, or with a minus went out. The GM's first line makes the pool."""
    member = member_of(request.auth, campaign_id)
    return queries.just_entered(member, ledger.record(member, **asked.model_dump()))


@router.get("/campaigns/{campaign_id}/payments", response=Listing[PaymentOut])
def list_payments(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The payments that repeat, the next first."""
    return paged(queries.payments(member_of(request.auth, campaign_id)), page)


@router.post("/campaigns/{campaign_id}/payments", response=PaymentOut)
def add_payment(request: Any, campaign_id: UUID, asked: PaymentIn) -> dict[str, Any]:
    """Have the game clock enter a line again and again."""
    member = member_of(request.auth, campaign_id)
    return queries.payment_line(member, ledger.add_payment(member, **asked.model_dump()))


@router.post("/payments/{payment_id}/stop", response=dict[str, UUID])
def stop_payment(request: Any, payment_id: UUID) -> dict[str, UUID]:
    """Stop a payment. Its past lines stay."""
    ledger.stop_payment(member_through(request.auth, Payment, payment_id), payment_id)
    return {"id": payment_id}
