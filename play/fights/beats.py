"""Moving a fight on to its next turn or round."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from play.fights import turn_order
from play.fights.durations import count_down, start_counting
from play.fights.models import FightPhase
from play.fights.state import FightState
from rules.combat.initiative import Given
from rules.combat.structures import Structure

WENT_ON = "fight.went_on"


def settle_order(
    entry: OpenEntry, state: FightState, typed: Given, *, want_story: Collection[str] = ()
) -> None:
    made = state.rolls
    _next_beat(entry, state)
    turn_order.roll_order(entry, state.afresh(), typed, made=made, want_story=want_story)


def begin_round(entry: OpenEntry, state: FightState) -> None:
    fight = state.fight
    count_down(entry, state.combatants.values())
    entry.update(fight, round=fight.round + 1)
    entry.describe(state.structure.name_of_round(fight.round), about=fight)
    for combatant in state.combatants.values():
        if combatant.is_secret and combatant.arrives is not None and combatant.arrives <= fight.round:
            entry.update(combatant, audience=Audience.TABLE, arrives=None)
            entry.describe(_("%(name)s joins the fight.") % {"name": combatant}, about=combatant)
    open_round(entry, state.afresh(), asks=fight.round == 1 or fight.waits_for_initiative)


def next_turn(entry: OpenEntry, state: FightState) -> None:
    if state.structure is Structure.ALTERNATING:
        count_down(entry, state.combatants.values())
    _next_beat(entry, state)
    state = state.afresh()
    if state.up is None:
        begin_round(entry, state)
    else:
        entry.describe(
            _("%(name)s is up.") % {"name": state.up.sheet.name}, about=state.combatants[state.up.id]
        )


def open_round(entry: OpenEntry, state: FightState, *, asks: bool) -> None:
    """With `asks`, or when anyone has real dice, initiative waits for the table."""
    fight = state.fight
    _next_beat(entry, state)
    entry.update(fight, acted=[])
    for combatant in state.combatants.values():
        entry.update(combatant, attacked_by=[], hasted=False, points=None)
    if state.structure is not Structure.ALTERNATING:
        start_counting(entry, state, state.combatants.values())
    keeps_order = state.structure is Structure.ALTERNATING and fight.order and not fight.initiative_each_round
    if state.structure.has_initiative and not keeps_order:
        state = state.afresh()
        if asks or turn_order.with_real_dice(state):
            entry.update(fight, stage=FightPhase.INITIATIVE)
        else:
            turn_order.roll_order(entry, state, {})


def _next_beat(entry: OpenEntry, state: FightState) -> None:
    entry.update(state.fight, beat=state.fight.beat + 1, stage=FightPhase.ROLLING, missed_on=None)
    for combatant in state.combatants.values():
        entry.update(combatant, skipped=False)
