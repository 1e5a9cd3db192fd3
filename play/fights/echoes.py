"""Changes outside a fight that its screen must hear of."""

from collections.abc import Sequence

from campaigns.journal import Draft
from campaigns.models import Row
from characters.models import Effect
from characters.wounds.models import Condition, Wound
from play.fights.models import RUNNING, Combatant, FightRoll, Ruling, Strike
from play.fights.scene import Scene
from play.rolls.models import Roll


def stir_fights(entry: Draft, changed: Sequence[Row]) -> None:
    """Players see how hurt a combatant is, even when the sheet is the GM's."""
    hidden = {
        row.character_id
        for row in changed
        if isinstance(row, Wound | Condition | Effect) and _shows(row) and row.character.is_secret
    }
    if hidden:
        for combatant in (
            Combatant.objects.get_queryset()
            .filter(character__in=hidden, fight__stage__in=RUNNING)
            .with_ancestors()
        ):
            entry.stir(combatant.topics(), combatant.readers())


def stir_for_roll(entry: Draft, roll: Roll) -> None:
    """The GM is offered the exchange again when one of its rolls changes."""
    if made := FightRoll.objects.get_queryset().filter(roll=roll).with_ancestors().first():
        entry.stir(made.topics(), made.readers())


def is_past(entry: Draft, roll: Roll) -> bool:
    """The fight has gone on, or a wound was accepted, so the roll's exchange can't be worked out again."""
    made = FightRoll.objects.filter(roll=roll).select_related("combatant__fight").first()
    if made is None:
        return False
    fight = made.combatant.fight
    in_view = (fight.beat, Scene(fight, entry.campaign.rules).miss_in_view)
    strikes = Strike.objects.filter(exchange__fight=fight, exchange__beat=made.beat)
    return not (fight.is_running and made.beat in in_view) or strikes.filter(ruling=Ruling.ACCEPTED).exists()


def _shows(row: Wound | Condition | Effect) -> bool:
    return not isinstance(row, Effect) or row.stops_attacks or row.stops_actions
