from campaigns.log.cards import card
from play.rolls.models import Roll
from play.rolls.queries.cards import card_values

card(Roll, "rolls/card.html")(card_values)
