from campaigns.log.cards import Card, on_row_logged
from characters.registries import on_characters_serialised
from play.rolls import opposing
from play.rolls.models import Roll
from play.rolls.owed import OwedKind, after_owed_roll
from play.rolls.queries.cards import card_values
from play.rolls.queries.owing import owed_json

on_row_logged.add(Roll, Card("rolls/card.html", card_values))
on_characters_serialised.add(owed_json)
after_owed_roll.add(
    opposing.OPPOSED, OwedKind(opposing.answered, cancelled=opposing.called_off, revisable=True)
)
