"""Players see how hurt a combatant is even when the sheet is the GM's, so they must hear when it changes."""

from collections.abc import Sequence

from campaigns.journal import Draft
from campaigns.models import Row
from characters.models import Effect
from characters.wounds.models import Condition, Wound
from play.fights.models import RUNNING, Combatant


def stir_fights(entry: Draft, changed: Sequence[Row]) -> None:
    hidden = {
        row.character_id
        for row in changed
        if isinstance(row, Wound | Condition | Effect) and _shows(row) and row.character.is_secret
    }
    if hidden:
        for combatant in Combatant.objects.filter(
            character__in=hidden, fight__stage__in=RUNNING
        ).with_ancestors():
            entry.stir(combatant.topics(), combatant.readers())


def _shows(row: Wound | Condition | Effect) -> bool:
    return not isinstance(row, Effect) or row.stops_attacks or row.stops_actions
