from campaigns.log.cards import Card, on_row_logged
from play.messages.models import Whisper
from play.messages.queries import card_values

on_row_logged.add(Whisper, Card("messages/card.html", card_values))
