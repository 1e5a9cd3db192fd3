from campaigns.house_rules import effects
from campaigns.journal import after_rows_change, before_entry_saved
from characters.pools.kinds import add_kind
from characters.things import keeping
from characters.traits import names, rule_changes

after_rows_change.add(keeping.follow_keepers)
before_entry_saved.add(names.watch_namesakes)
add_kind(rule_changes.KEPT_LIMIT)
effects.on_rules_previewed.add(rule_changes.warnings)
effects.after_rules_change.add(rule_changes.follow)
