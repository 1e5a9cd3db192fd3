from campaigns.actions.undo import after_undo, on_undo_begun
from campaigns.journal import before_entry_saved
from campaigns.log.cards import Card, on_row_logged
from campaigns.obstacles import Counter, counted
from characters.models import Pool
from characters.registries import on_characters_serialised
from play.rolls import opposing, owed, points, undoing
from play.rolls.consequences import on_verdict_changed
from play.rolls.models import Roll
from play.rolls.owed import OwedKind, after_owed_roll
from play.rolls.queries.cards import card_values
from play.rolls.queries.owing import owed_json

on_row_logged.add(Roll, Card("rolls/card.html", card_values))
on_characters_serialised.add(owed_json)
after_owed_roll.add(
    opposing.OPPOSED, OwedKind(opposing.answered, cancelled=opposing.called_off, revisable=True)
)
after_owed_roll.add(opposing.VERSUS, opposing.AGAINST_THE_NAMED)
on_verdict_changed.add(owed.OWED, owed.CONSEQUENCE)
on_undo_begun.add(undoing.clear_the_way)
after_undo.add(undoing.follow_restored)
counted.add(Pool, Counter("amount", Pool.can_hold))
before_entry_saved.add(points.refresh_cards)
