from django.utils.translation import gettext_lazy as _

from campaigns.house_rules.effects import follower
from campaigns.journal import sequel
from characters.building.drafts import charger
from characters.pools.kinds import PoolKind, add_kind
from characters.registries import outfitter
from play.clock.alarms import Alarm, add_alarm
from play.magic import energy
from play.magic.curses import breaking, casting, holding, passing
from play.magic.shamans import trances
from play.magic.wizardry.queries import charges
from play.rolls.owed import consequence

consequence(trances.MEDITATING)(trances.after_meditating)
consequence(trances.CASTING)(trances.after_casting)
consequence(trances.WAKING)(trances.after_stirring)
add_alarm(Alarm(trances.next_try, trances.try_waking))

consequence(casting.CURSING)(casting.after_the_roll)
consequence(holding.BREAKING)(breaking.after_the_roll)
consequence(holding.STRUGGLING)(breaking.after_the_roll)
add_alarm(Alarm(passing.next_due, passing.ring))
sequel(holding.follow_effects)

add_kind(
    PoolKind(
        energy.ENERGY,
        _("Magic Points"),
        lambda rules: rules.curses or rules.tech_and_wizardry,
        called=energy.pool_name,
    )
)
outfitter(energy.fit_pool)
sequel(energy.follow_traits)
follower(energy.follow_rules)
charger(charges)
