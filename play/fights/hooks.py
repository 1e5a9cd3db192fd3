from campaigns.journal import echo
from campaigns.log.cards import card
from play.fights import echoes, exchanges, openings
from play.fights.models import Exchange
from play.fights.queries.lists import is_fighting
from play.fights.queries.strikes import exchange_values
from play.harm import fates
from play.rolls import points
from play.rolls.owed import consequence
from play.rolls.revising import on_revised

card(Exchange, "fights/strikes.html#card")(exchange_values)
consequence(openings.KIND)(openings.follow)
fates.in_a_fight.append(is_fighting)
echo(echoes.stir_fights)
on_revised(echoes.stir_for_roll)
points.too_late.append(exchanges.is_past)
