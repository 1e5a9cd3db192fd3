from campaigns.log.cards import card
from characters.registries import json_extras
from play.rolls import opposing
from play.rolls.models import Roll
from play.rolls.owed import consequence
from play.rolls.queries.cards import card_values
from play.rolls.queries.owing import owed_json

card(Roll, "rolls/card.html")(card_values)
json_extras(owed_json)
consequence(opposing.OPPOSED, cancelled=opposing.called_off, revisable=True)(opposing.answered)
