"""The fight screen."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.initials import initial_of
from campaigns.models import Entry, Member, Viewer
from campaigns.prepared import prepared
from characters import queries as characters
from characters.models import Character, Status
from characters.models.character import ROSTER
from characters.models.pool import PARTY_POOLS
from characters.wounds.queries import Hurt, hurts_from
from play.fights import lineup, words
from play.fights.access import state_to_show
from play.fights.engine import WENT_ON
from play.fights.models import Combatant, Exchange, Fight, FightPhase, FightRoll, Ruling
from play.fights.queries import steps
from play.fights.queries.controls import controls_for
from play.fights.queries.strikes import arranged, exchange_values, last_miss
from play.fights.state import FightState
from rules.combat.structures import Structure
from rules.wounds import locations

#: Enough to hear of a fight that begins, or that a character joins. One that shows watches `topics_of` too.
TOPICS = ("fights.fight", ROSTER)


@dataclass(frozen=True)
class Card:
    id: UUID
    name: str
    #: Empty where the member may not open the sheet.
    url: str
    portrait_url: str
    initials: str
    hurt: Hurt
    intent: str
    #: "up", "waiting", "rolled", "skipped", "hidden", "fled", "down" or empty.
    state: str
    arrives: int | None
    is_npc: bool
    can_roll: bool
    #: Once the fight is over these stand in for `hurt`, which is of today.
    final_health: str = ""
    final_tone: str = ""
    #: Only with `can_roll`, so that the other cards needn't be drawn again for each beat.
    beat: int | None = None


def board(member: Member, fight: Fight) -> dict[str, Any]:
    state = state_to_show(member, fight.pk)
    seen, exchange = [row for row in state.combatants.values() if row.is_visible_to(member)], state.exchange
    strikes = exchange_values(member, exchange)["strikes"] if exchange else []
    mine = {row.pk for row in seen if row.character.has_holder(member) and not member.is_gm}
    return {
        "fight": heading(state) | {"shown": " ".join(each.version for each in strikes if each.version)},
        "sides": _sides(member, state, seen),
        "order": _order(state),
        "moves": [
            controls_for(member, state, row, alone=False) for row in seen if _is_at_hand(member, state, row)
        ],
        "missed": last_miss(member, state),
        **arranged(strikes, mine),
        "is_current": exchange is not None,
        "parts": locations.parts(state.rules),
        "joiners": _joiners(member, state),
        "topics": topics_of(member, state),
    } | (_for_the_gm(state, exchange, strikes) if member.is_gm else {})


def at_a_glance(member: Member, fight: Fight) -> dict[str, Any]:
    """Whose turn it is, without the combatants."""
    state = state_to_show(member, fight.pk)
    return {"fight": heading(state), "order": _order(state)}


def topics_of(member: Member, state: FightState) -> list[str]:
    """The sheets in the fight, the traits that things lend, and the GM's own rules.

    A hidden character's id is a secret too: `invalidation` tells of their wounds through the fight.
    """
    fighting = (row.character for row in state.combatants.values() if row.is_visible_to(member))
    sheets = (str(each.pk) for each in fighting if each.is_visible_to(member))
    return [*TOPICS, "characters.trait", PARTY_POOLS, *sheets]


def heading(state: FightState) -> dict[str, Any]:
    fight, segment = state.fight, state.progress.segment
    return {
        "id": fight.pk,
        "name": fight.name,
        "stage": str(fight.stage),
        "is_running": fight.is_running,
        "beat": fight.beat,
        "round": state.structure.name_of_round(fight.round) if fight.round else "",
        "structure": state.structure.label,
        "is_important": fight.important,
        "is_story": state.structure is Structure.STORY,
        "is_undecided": state.structure is Structure.BY_INITIATIVE,
        "has_initiative": state.structure.has_initiative,
        "segment": {"trait": segment.trait, "modifier": segment.modifier, "rolls": segment.rolls},
        "range": fight.range if state.field.has_shooters and state.structure is not Structure.STORY else None,
        "status": steps.status(state),
    }


def _for_the_gm(state: FightState, exchange: Exchange | None, strikes: list[Any]) -> dict[str, Any]:
    of_it = (state.fight.campaign_id, str(state.fight.pk))
    can_rework = exchange is not None and all(strike.ruling != Ruling.ACCEPTED for strike in strikes)
    return {
        "next": steps.next_step(state),
        "last_entry": _steps.first(*of_it) if state.fight.stage != FightPhase.PREPARED else None,
        "can_rework": can_rework,
        "is_stale": can_rework and any(each.result != each.roll.truth.result for each in state.rolls),
        "way_back": _steps.first(*of_it, kind=WENT_ON) if _miss_has_changed(state) else None,
        "proposed": len(state.proposed),
    }


@prepared
def _steps(campaign_id: UUID, topic: str, *, kind: str = "") -> QuerySet[Entry, UUID]:
    """The entries that touched a fight and still stand, latest first."""
    entries = Entry.objects.filter(campaign=campaign_id, undone=False, invalidated__names=topic)
    told = entries.exclude(Q(kind="undo") | Q(lines=[])).filter(Q(kind=kind) if kind else Q())
    return told.order_by("-number").values_list("pk", flat=True)


def _miss_has_changed(state: FightState) -> bool:
    """A point was spent on one of its rolls, or the GM corrected one."""
    if (beat := state.miss_in_view) is None:
        return False
    rolls = FightRoll.objects.filter(combatant__fight=state.fight, beat=beat)
    return any(each.result != each.roll.truth.result for each in rolls.select_related("roll__working"))


def _is_at_hand(member: Member, state: FightState, row: Combatant) -> bool:
    """A player has their own combatants to hand, and the GM whoever is up or defending."""
    if not state.fight.is_running:
        return False
    if not member.is_gm:
        return row.character.has_holder(member)
    if state.progress.attacker:
        return str(row.pk) in state.calls
    return state.up is not None and state.up.id == str(row.pk) and not state.is_decided


def _sides(member: Member, state: FightState, seen: list[Combatant]) -> list[dict[str, Any]]:
    hurts = hurts_from(member, [row.character for row in seen], state.patients)
    sides: dict[str, list[Card]] = {}
    for row in sorted(seen, key=lambda row: row.character.is_npc):
        sides.setdefault(row.side, []).append(_card(member, state, row, hurts[row.character_id]))
    return [{"name": name, "cards": cards} for name, cards in sides.items()]


def _card(member: Member, state: FightState, row: Combatant, hurt: Hurt) -> Card:
    fighter, character = state.fighters[str(row.pk)], row.character
    is_known = character.is_visible_to(member)
    has_portrait = is_known and character.portrait_id
    is_active = state.fight.is_running and fighter.id in state.field.by_id and not fighter.down
    can_roll = member.is_gm and fighter.id in state.calls and not state.owed_resistance
    return Card(
        id=row.pk,
        name=character.name,
        url=address("characters:sheet", member.campaign_id, character.pk) if is_known else "",
        portrait_url=address("campaigns:picture", member.campaign_id, character.portrait_id)
        if has_portrait
        else "",
        initials=_initials(character.name),
        hurt=hurt,
        intent=words.intent(state.field, fighter)
        if is_active and state.structure is not Structure.STORY
        else "",
        state=_state(state, row),
        arrives=row.arrives if member.is_gm else None,
        is_npc=character.follows_npc_rules,
        can_roll=can_roll,
        beat=state.fight.beat if can_roll else None,
        final_health=row.final_health,
        final_tone=row.final_tone,
    )


def _initials(name: str) -> str:
    """Numbered copies are told apart by their numbers."""
    stem, _space, number = name.rpartition(" ")
    return initial_of(name) + (number if stem and number.isdecimal() and len(number) < 3 else "")


def _state(state: FightState, row: Combatant) -> str:
    id_, is_rolling = str(row.pk), state.fight.stage == FightPhase.ROLLING
    states = {
        "hidden": row.is_secret,
        "fled": row.fled,
        "down": state.fighters[id_].down,
        "skipped": is_rolling and row.skipped,
        "up": state.up is not None and state.up.id == id_,
        "waiting": id_ in state.calls
        and ((is_rolling and state.structure.has_turns) or not row.character.follows_npc_rules),
        "rolled": state.fight.stage in (FightPhase.INITIATIVE, FightPhase.ROLLING)
        and id_ in state.progress.rolled,
    }
    return next((name for name, holds in states.items() if holds), "")


def _order(state: FightState) -> list[dict[str, Any]]:
    """The turn order; on points, who has the most."""
    if not state.structure.has_turns or state.fight.stage not in (FightPhase.ROLLING, FightPhase.WOUNDS):
        return []
    field, progress = state.field, state.progress
    on_points = state.structure is Structure.POINTS
    ids = [
        id_
        for id_ in dict.fromkeys((*progress.order, *field.by_id))
        if id_ in field.by_id and not field[id_].down
    ]
    if on_points:
        ids.sort(key=lambda id_: (-progress.points[id_], field[id_] is not state.up))
    return [
        {
            "name": f"{field[id_].sheet.name} · {progress.points[id_]}"
            if on_points
            else field[id_].sheet.name,
            "is_up": field[id_] is state.up,
            "is_done": not progress.points[id_] if on_points else id_ in progress.acted,
        }
        for id_ in ids
    ]


def _joiners(member: Member, state: FightState) -> list[dict[str, Any]]:
    """The player's own characters who could step in."""
    if member.is_gm or not state.fight.is_running:
        return []
    return [
        {"id": pk, "label": _("Join as %(name)s") % {"name": name}}
        for pk, name in _free(member.viewer, state.fight.pk)
    ]


@prepared
def _free(viewer: Viewer, fight_id: UUID) -> QuerySet[Character, tuple[UUID, str]]:
    taken = Combatant.objects.filter(Q(fight=fight_id) | lineup.ON_A_FIELD, character=OuterRef("pk"))
    own = characters.in_play(viewer).filter(Character.held_by(viewer), status=Status.ACTIVE)
    return own.exclude(Exists(taken)).values_list("pk", "name")
