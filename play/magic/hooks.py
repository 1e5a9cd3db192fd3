from campaigns.house_rules.effects import after_rules_change
from campaigns.journal import after_rows_change
from characters.building.drafts import on_budget_counted
from characters.pools.kinds import PoolKind, add_kind, name_lazy
from characters.registries import after_character_copied, after_character_made
from play.clock.alarms import Alarm, on_time_passing
from play.magic import energy
from play.magic.curses import alarms, breaking, casting, effects
from play.magic.shamans import trances
from play.magic.wizardry.actions import copy_homeworld
from play.magic.wizardry.queries import charges
from play.rolls.owed import OwedKind, after_owed_roll

after_owed_roll.add(
    trances.MEDITATING, OwedKind(trances.after_meditating, is_action=True, is_past=trances.is_past)
)
after_owed_roll.add(
    trances.CASTING,
    OwedKind(
        trances.after_casting, is_action=True, degree=trances.state_after_casting, is_past=trances.is_past
    ),
)
after_owed_roll.add(
    trances.WAKING, OwedKind(trances.after_stirring, degree=trances.wakes_by, is_past=trances.is_past)
)
on_time_passing.add(Alarm(trances.next_try, trances.try_waking))

after_owed_roll.add(casting.CURSING, OwedKind(casting.after_the_roll, is_action=True))
after_owed_roll.add(effects.BREAKING, OwedKind(breaking.after_the_roll, is_action=True))
after_owed_roll.add(effects.STRUGGLING, OwedKind(breaking.after_the_roll))
on_time_passing.add(Alarm(alarms.next_due, alarms.ring))
after_rows_change.add(effects.follow_effects)

add_kind(
    PoolKind(
        energy.ENERGY,
        name_lazy("Magic Points"),
        lambda rules: rules.curses or rules.tech_and_wizardry,
        called=energy.pool_name,
    )
)
after_character_made.add(energy.fit_pool)
after_rows_change.add(energy.follow_traits)
after_rules_change.add(energy.follow_rules)
on_budget_counted.add(charges)
after_character_copied.add(copy_homeworld)
