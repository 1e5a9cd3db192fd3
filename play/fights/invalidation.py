"""Changes outside a fight that its screen must hear of."""

from collections.abc import Sequence

from campaigns.journal import OpenEntry
from campaigns.models import Row
from characters.models import Effect
from characters.wounds.models import Condition, Wound
from play.fights.models import RUNNING, Combatant
from play.fights.state import made_as
from play.harm.injuries import RESISTANCE
from play.rolls.models import OwedRoll, Roll


def invalidate_for_wounds(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """Players see how hurt a combatant is, even when the sheet is the GM's, and whom the fight waits for."""
    hidden = {
        row.character_id
        for row in changed
        if isinstance(row, Wound | Condition | Effect) and _shows(row) and row.character.is_secret
    }
    resisting = {row.character_id for row in changed if isinstance(row, OwedRoll) and row.kind == RESISTANCE}
    if ids := hidden | resisting:
        rows = Combatant.objects.filter(character__in=ids, fight__stage__in=RUNNING)
        for combatant in rows.with_ancestors():
            entry.invalidate(combatant.topics(), combatant.readers())


def invalidate_for_roll(entry: OpenEntry, roll: Roll) -> None:
    """The GM is offered the exchange again when one of its rolls changes."""
    if made := made_as.first(roll.pk):
        entry.invalidate(made.topics(), made.readers())


def _shows(row: Wound | Condition | Effect) -> bool:
    return not isinstance(row, Effect) or row.stops_attacks or row.stops_actions
