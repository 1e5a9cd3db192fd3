from typing import Annotated, Any
from uuid import UUID

from django.utils.translation import gettext as _
from ninja import Field, Router, Schema
from pydantic import StrictInt, StringConstraints

from campaigns.access import member_of, member_through, require_gm, viewpoint_of, visible
from campaigns.models import Member
from campaigns.web.paging import Listing, PageNumber, paged
from characters.limits import MAX_COPIES
from characters.models import Character, Status
from play.fights.actions import preparing, rolling, roster, rounds
from play.fights.models import RUNNING, Combatant, Fight, FightPhase
from play.fights.queries.board import Card, board
from play.rolls.api import DiceIn
from rules.combat.structures import Structure, structures_in
from rules.errors import Refused

router = Router(tags=["Fights"])

MAX_STARTING = 100


class FightIn(Schema):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    structure: Structure | None = Field(None, description="Without it, as the house rules say.")
    characters: list[UUID] = Field([], max_length=MAX_STARTING)


class CombatantsIn(Schema):
    character: UUID | None = None
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=90)] = Field(
        "", description="Of a new NPC, in place of a character."
    )
    level: StrictInt | str = Field(0, description="The new NPC's, in everything.")
    count: int = Field(1, ge=1, le=MAX_COPIES)
    side: Annotated[str, StringConstraints(strip_whitespace=True, max_length=40)] = ""
    hidden: bool = False


class BeatIn(Schema):
    beat: int = Field(description="The fight's, as last read, so that a late request can't act on the next.")


class GoOnIn(BeatIn):
    anyway: bool = Field(default=False, description="Fight on, though the fight is decided.")


class FightRollIn(DiceIn, BeatIn):
    pass


class ListedFightOut(Schema):
    id: UUID
    name: str
    stage: FightPhase
    structure: Structure
    round: int


class CombatantOut(Schema):
    id: UUID
    name: str
    side: str
    character: UUID | None = Field(description="Null where the caller may not open the sheet.")
    health: str
    state: str = Field(description="up, waiting, rolled, skipped, hidden, fled, down, or empty.")
    intent: str


class TurnOut(Schema):
    name: str
    is_up: bool
    is_done: bool


class StrikeOut(Schema):
    attacker: str
    defender: str
    sentence: str
    lands: bool
    ruling: str
    wound: str


class FightOut(ListedFightOut):
    beat: int
    status: str = Field(description="Where it stands, in a sentence.")
    combatants: list[CombatantOut]
    order: list[TurnOut] = Field(description="Empty unless it runs in turns.")
    strikes: list[StrikeOut] = Field(description="Of the exchange that waits for the GM.")


@router.get("/campaigns/{campaign_id}/fights", response=Listing[ListedFightOut])
def list_fights(
    request: Any, campaign_id: UUID, running: bool = False, spectate: bool = False, page: PageNumber = 1
) -> dict[str, Any]:
    """The fights that the caller may see, newest first. With `running`, only those under way."""
    fights = Fight.objects.visible_to(viewpoint_of(request.auth, campaign_id, spectate=spectate))
    return paged(fights.filter(stage__in=RUNNING) if running else fights, page)


@router.get("/fights/{fight_id}", response=FightOut)
def read_fight(request: Any, fight_id: UUID, spectate: bool = False) -> dict[str, Any]:
    """What the caller's fight screen shows."""
    member = member_through(request.auth, Fight, fight_id)
    return _out(Member.spectator(member.campaign) if spectate else member, fight_id)


@router.post("/campaigns/{campaign_id}/fights", response=FightOut)
def prepare_fight(request: Any, campaign_id: UUID, body: FightIn) -> dict[str, Any]:
    """It is the GM's secret until it starts."""
    gm = member_of(request.auth, campaign_id)
    require_gm(gm)
    structure, allowed = Structure(body.structure or gm.rules.fight_structure), structures_in(gm.rules)
    if structure not in allowed:
        raise Refused(
            _("Under these house rules, the structure is one of: %(names)s.") % {"names": ", ".join(allowed)}
        )
    characters = [_living(gm, each) for each in dict.fromkeys(body.characters)]
    return _out(
        gm, preparing.create_fight(gm, name=body.name, structure=structure.value, characters=characters).pk
    )


@router.post("/fights/{fight_id}/combatants", response=FightOut)
def add_combatants(request: Any, fight_id: UUID, body: CombatantsIn) -> dict[str, Any]:
    """Add a character, copies of an NPC, or NPCs made on the spot. For GMs."""
    gm = _gm_of(request, fight_id)
    if bool(body.character) == bool(body.name):
        raise Refused(_("Choose a character, or name a new one."))
    character, level = (
        _living(gm, body.character) if body.character else None,
        gm.rules.ladder.parse(body.level),
    )
    roster.add(
        gm, fight_id, character=character, level=level, **body.model_dump(exclude={"character", "level"})
    )
    return _out(gm, fight_id)


@router.post("/fights/{fight_id}/start", response=FightOut)
def start_fight(request: Any, fight_id: UUID) -> dict[str, Any]:
    """For GMs."""
    gm = _gm_of(request, fight_id)
    rounds.start_fight(gm, fight_id)
    return _out(gm, fight_id)


@router.post("/combatants/{combatant_id}/roll", response=FightOut)
def roll_for_combatant(request: Any, combatant_id: UUID, body: FightRollIn) -> dict[str, Any]:
    """Make the roll that the fight awaits from one combatant, under their standing orders."""
    member = member_through(request.auth, Combatant, combatant_id)
    rolling.roll(member, combatant_id, beat=body.beat, typed=body.typed())
    return _out(member, visible(Combatant, member, combatant_id).fight_id)


@router.post("/fights/{fight_id}/roll", response=FightOut)
def roll_for_the_rest(request: Any, fight_id: UUID, body: BeatIn) -> dict[str, Any]:
    """Roll for everyone who hasn't, players too. For GMs."""
    gm = _gm_of(request, fight_id)
    if visible(Fight, gm, fight_id).stage == FightPhase.INITIATIVE:
        rounds.roll_initiative(gm, fight_id, beat=body.beat, typed={})
    else:
        rolling.roll_the_rest(gm, fight_id, beat=body.beat)
    return _out(gm, fight_id)


@router.post("/fights/{fight_id}/advance", response=FightOut)
def advance_fight(request: Any, fight_id: UUID, body: GoOnIn) -> dict[str, Any]:
    """Accept the proposed wounds, and go on to the next turn or round. For GMs."""
    gm = _gm_of(request, fight_id)
    rounds.advance(gm, fight_id, beat=body.beat, anyway=body.anyway)
    return _out(gm, fight_id)


@router.post("/fights/{fight_id}/end", response=FightOut)
def end_fight(request: Any, fight_id: UUID) -> dict[str, Any]:
    """For GMs."""
    gm = _gm_of(request, fight_id)
    rounds.end_fight(gm, fight_id)
    return _out(gm, fight_id)


def _gm_of(request: Any, fight_id: UUID) -> Member:
    member = member_through(request.auth, Fight, fight_id)
    visible(Fight, member, fight_id)
    require_gm(member)
    return member


def _living(gm: Member, character_id: UUID) -> Character:
    character = visible(Character, gm, character_id)
    if character.status == Status.DEAD:
        raise Refused(_("%(name)s is dead.") % {"name": character})
    return character


def _out(member: Member, fight_id: UUID) -> dict[str, Any]:
    """Made from the screen's own values, so that it can tell no more than the screen does."""
    fight = visible(Fight, member, fight_id)
    shown = board(member, fight)
    known = Combatant.objects.filter(fight=fight, character__in=Character.objects.visible_to(member))
    sheets = dict(known.values_list("pk", "character_id"))
    return {name: getattr(fight, name) for name in (*ListedFightOut.model_fields, "beat")} | {
        "status": shown["fight"]["status"],
        "combatants": [
            _combatant(card, fight) | {"side": side["name"], "character": sheets.get(card.id)}
            for side in shown["sides"]
            for card in side["cards"]
        ],
        "order": shown["order"],
        "strikes": [*shown["strikes"], *shown["other_strikes"]],
    }


def _combatant(card: Card, fight: Fight) -> dict[str, Any]:
    health = card.final_health if fight.stage == FightPhase.OVER else card.hurt.headline
    return {"id": card.id, "name": card.name, "health": health, "state": card.state, "intent": card.intent}
