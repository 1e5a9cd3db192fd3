"""An exchange, for the fight screen and for the log."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaigns.caches.shared_loads import shared
from campaigns.log.lines import load_rows
from campaigns.models import Member, Row, Viewer
from campaigns.prepared import prepared
from play.fights import words
from play.fights.models import Exchange, Fight, Ruling, Strike, Working
from play.fights.proposals import version_of
from play.fights.state import FightState, exchange_at
from rules.combat.clashes import Verdict
from rules.combat.hits import Placed

MOST_CARDS_WITH_MISSES = 2


@dataclass(frozen=True)
class ShownSum:
    steps: list[tuple[str, int]]
    total: int
    notes: list[str]
    faces: list[Any]
    is_secret: bool


@dataclass(frozen=True)
class ShownStrike:
    id: UUID
    between: tuple[UUID, UUID | None]
    attacker: str
    defender: str
    #: None where the results are kept from this member.
    attack: int | None
    defence: int | None
    sentence: str
    remark: str
    lands: bool
    critical: bool
    ruling: str
    wound: str
    is_harmless: bool
    location: str
    placed: str
    #: This member is to say where it lands.
    chooses: bool
    #: This member throws real dice, and may put theirs in place of the server's for the location.
    throws_location: bool
    #: By what they are the sum of. Those that the member may not see are missing.
    sums: dict[str, ShownSum]
    #: Of a proposed wound, for the GM to send back on accepting it.
    version: str = ""
    #: Dice that show though their sum doesn't.
    open_faces: dict[str, list[Any]] = field(default_factory=dict)

    @property
    def attack_faces(self) -> list[Any]:
        return self.sums["attack"].faces if "attack" in self.sums else self.open_faces.get("attack", [])

    @property
    def defence_faces(self) -> list[Any]:
        return self.sums["defence"].faces if "defence" in self.sums else self.open_faces.get("defence", [])


def exchange_values(member: Member, exchange: Exchange) -> dict[str, Any]:
    truth = _truth_of(member.campaign_id, exchange.pk)
    workings: defaultdict[UUID, dict[str, Working]] = defaultdict(dict)
    for working in _workings(member, truth):
        workings[working.strike_id][working.of] = working
    strikes = (strike for strike in truth.strikes if strike.is_visible_to(member))
    return {
        "strikes": [_shown(member, strike, workings[strike.pk]) for strike in strikes],
        "has_sums": any(workings.values()),
    }


def strikes_at(member: Member, fight: Fight, beat: int) -> list[ShownStrike]:
    exchange = exchange_at.first(fight.pk, beat)
    return exchange_values(member, exchange)["strikes"] if exchange else []


def last_miss(member: Member, state: FightState) -> list[ShownStrike]:
    return [] if (beat := state.miss_in_view) is None else strikes_at(member, state.fight, beat)


def arranged(strikes: list[ShownStrike], own: Collection[UUID]) -> dict[str, list[ShownStrike]]:
    """Cards for what the viewer must see or settle, hits first, and a line for each of the rest."""
    cards = [strike for strike in strikes if any(each in own for each in strike.between)] or strikes
    if len(cards) > MOST_CARDS_WITH_MISSES:
        cards = [each for each in cards if each.lands or not each.defender or each.between[0] in own]
    cards = sorted(cards, key=lambda strike: (strike.between[0] not in own, not strike.lands))
    return {"strikes": cards, "other_strikes": [strike for strike in strikes if strike not in cards]}


class _Truth(NamedTuple):
    strikes: list[Strike]
    workings: list[Working]
    cited: dict[str, Row]


@shared
def _truth_of(campaign_id: UUID, exchange_id: UUID) -> _Truth:
    any_gm = Viewer(campaign_id, UUID(int=0), key="", is_gm=True)
    strikes = {strike.pk: strike for strike in _strikes(any_gm, exchange_id)}
    workings = [working for working in _sums(exchange_id) if working.strike_id in strikes]
    for working in workings:
        working.strike = strikes[working.strike_id]
    return _Truth([*strikes.values()], workings, load_rows(cite for each in workings for cite in each.cites))


@prepared
def _strikes(viewer: Viewer, exchange_id: UUID) -> QuerySet[Strike]:
    strikes = Strike.objects.visible_to(viewer).filter(exchange=exchange_id).with_ancestors()
    return strikes.select_related("attacker__character", "defender__character")


@prepared
def _sums(exchange_id: UUID) -> QuerySet[Working]:
    return Working.objects.filter(strike__exchange=exchange_id)


def _workings(member: Member, truth: _Truth) -> list[Working]:
    """Without those that name something which the GM has hidden since."""
    workings = (working for working in truth.workings if working.is_visible_to(member))
    hidden = {row_id for row_id, row in truth.cited.items() if not row.is_visible_to(member)}
    return [working for working in workings if hidden.isdisjoint(row_id for _label, row_id in working.cites)]


def _shown(member: Member, strike: Strike, workings: dict[str, Working]) -> ShownStrike:
    defender, damage = strike.defender, workings.get(Working.Of.DAMAGE)
    is_open = strike.ruling == Ruling.PROPOSED and strike.placed == Placed.DEFENDERS_CHOICE
    sums = {of: _sum(working) for of, working in workings.items()}
    totals = {of: each.total for of, each in sums.items()}
    return ShownStrike(
        id=strike.pk,
        between=(strike.attacker_id, strike.defender_id),
        attacker=str(strike.attacker),
        defender=str(defender or ""),
        attack=totals.get(Working.Of.ATTACK) if strike.is_veiled else strike.attack,
        defence=totals.get(Working.Of.DEFENCE) if strike.is_veiled else strike.defence,
        sentence=words.verdict(strike, member.rules.ladder),
        remark=strike.remark,
        lands=strike.verdict in (Verdict.HIT, Verdict.GRABBED),
        critical=strike.critical,
        ruling=str(strike.ruling),
        wound=damage.name if damage else strike.wound,
        is_harmless=damage is not None and not damage.injury["grade"],
        location="" if is_open else strike.location,
        placed=words.placed(strike, is_open=is_open),
        chooses=is_open and defender is not None and (member.is_gm or defender.character.has_holder(member)),
        throws_location=member.real_dice and strike.takes_location_dice_from(member),
        sums=sums,
        open_faces=strike.open_faces,
        version=version_of(damage) if damage and member.is_gm and strike.ruling == Ruling.PROPOSED else "",
    )


def _sum(working: Working) -> ShownSum:
    steps = [(label, amount) for label, amount in working.steps]
    return ShownSum(
        steps, sum(amount for _label, amount in steps), working.notes, working.faces, working.is_secret
    )
