from campaigns.journal import before_entry_saved
from campaigns.log.cards import Card, on_row_logged
from play.fights import cards, exchanges, invalidation, openings
from play.fights.models import Exchange
from play.fights.queries.lists import is_fighting
from play.fights.queries.strikes import exchange_values
from play.harm.actions import conditions
from play.rolls import points
from play.rolls.owed import OwedKind, after_owed_roll
from play.rolls.revising import after_roll_revised

on_row_logged.add(Exchange, Card("fights/strikes.html#card", exchange_values))
after_owed_roll.add(openings.KIND, OwedKind(openings.follow))
conditions.before_point_heals.add(is_fighting)
before_entry_saved.add(invalidation.invalidate_for_wounds)
after_roll_revised.add(invalidation.invalidate_for_roll)
after_roll_revised.add(exchanges.tell_if_it_stands)
points.before_point_spent.add(exchanges.is_past)
points.before_point_offered.add(cards.fight_has_gone_on)
