"""Effects that last some rounds. A round counts against one only if it was there to hinder that round."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from characters.models import Effect
from play.fights.models import Combatant
from play.fights.state import FightState


def start_counting(entry: OpenEntry, state: FightState, combatants: Iterable[Combatant]) -> None:
    for row in combatants:
        effects = state.patient(row).sheet.effects
        entry.update(row, counting=[effect.id for effect in effects if effect.rounds is not None])


def count_down(entry: OpenEntry, combatants: Iterable[Combatant]) -> None:
    counted = [row for row in combatants if row.counting]
    ids = [id_ for row in counted for id_ in row.counting]
    for effect in Effect.objects.filter(campaign=entry.campaign, pk__in=ids).with_ancestors():
        if effect.rounds is not None and effect.rounds > 1:
            entry.update(effect, rounds=effect.rounds - 1)
        elif effect.rounds is not None:
            entry.archive(effect)
            values = {"name": effect.character, "effect": effect}
            entry.describe(_("%(effect)s wears off for %(name)s.") % values, about=effect)
    for row in counted:
        entry.update(row, counting=[])
