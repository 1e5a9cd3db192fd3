"""Fights outside their own screen: the list of them, and a player's part in those that are running."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character
from play.fights.access import state_to_show
from play.fights.models import RUNNING, Combatant, Fight, FightPhase
from play.fights.queries.board import TOPICS, heading, topics_of
from play.fights.queries.controls import controls_for
from play.fights.queries.strikes import arranged, strikes_at
from play.fights.state import FightState
from rules.combat.structures import Structure
from rules.wounds import locations

PAST_FIGHTS = 20


def running(member: Member) -> list[Fight]:
    return _running(member.viewer)


def own_among(member: Member, fights: list[Fight]) -> list[Fight]:
    """Those that the member's characters are in, and haven't left."""
    own = {row.fight_id for row in _fighting(member.viewer, None) if not row.fled}
    return [fight for fight in fights if fight.pk in own]


def listed(member: Member) -> dict[str, Any]:
    visible = Fight.objects.visible_to(member)
    fights = [*visible.exclude(stage=FightPhase.OVER), *visible.filter(stage=FightPhase.OVER)[:PAST_FIGHTS]]
    names: defaultdict[UUID, list[str]] = defaultdict(list)
    rows = Combatant.objects.visible_to(member).filter(fight__in=fights, character__archived=False)
    for fight_id, name in rows.values_list("fight_id", "character__name"):
        names[fight_id].append(name)
    shown = [_summary(fight, names[fight.pk]) for fight in fights]
    return {
        "running": [each for each in shown if each["stage"] in RUNNING],
        "prepared": [each for each in shown if each["stage"] == FightPhase.PREPARED],
        "past": [each for each in shown if each["stage"] == FightPhase.OVER],
    }


def own_parts(member: Member, *, character_id: UUID | None = None) -> list[dict[str, Any]]:
    """For each running fight that the member's characters are in, or that one character is."""
    rows = sorted(_fighting(member.viewer, character_id), key=lambda row: row.fled)
    states = {pk: state_to_show(member, pk) for pk in {row.fight_id for row in rows}}
    places = ((states[row.fight_id], str(row.pk)) for row in rows)
    return [
        _part_of(member, state, state.combatants[key]) for state, key in places if key in state.combatants
    ]


def on_a_sheet(member: Member, character_id: UUID) -> dict[str, Any]:
    moves = own_parts(member, character_id=character_id)
    return {"moves": moves, "character_id": character_id, "topics": topics_among(moves) or TOPICS}


def topics_among(parts: Iterable[dict[str, Any]]) -> list[str]:
    """Of several boards, or several of `own_parts`."""
    return sorted({topic for each in parts for topic in each["topics"]})


def is_fighting(character: Character) -> bool:
    return Combatant.objects.filter(
        character=character, fled=False, fight__stage__in=RUNNING, fight__archived=False
    ).exists()


@prepared
def _running(viewer: Viewer) -> QuerySet[Fight]:
    return Fight.objects.visible_to(viewer).filter(stage__in=RUNNING)


@prepared
def _fighting(viewer: Viewer, character_id: UUID | None) -> QuerySet[Combatant]:
    rows = Combatant.objects.visible_to(viewer).filter(fight__stage__in=RUNNING, character__archived=False)
    if character_id:
        rows = rows.filter(character=character_id)
    if not (character_id and viewer.is_gm):
        rows = rows.filter(Combatant.held_by(viewer))
    return rows


def _part_of(member: Member, state: FightState, combatant: Combatant) -> dict[str, Any]:
    strikes = strikes_at(member, state.fight, state.fight.beat)
    return {
        "fight": heading(state),
        "move": controls_for(member, state, combatant),
        **arranged([strike for strike in strikes if combatant.pk in strike.between], {combatant.pk}),
        "parts": locations.parts(state.rules),
        "topics": topics_of(member, state),
    }


def _summary(fight: Fight, names: list[str]) -> dict[str, Any]:
    structure = Structure(fight.structure)
    return {
        "id": fight.pk,
        "name": fight.name,
        "stage": fight.stage,
        "structure": structure.label,
        "round": structure.name_of_round(fight.round) if fight.round else "",
        "names": names,
    }
