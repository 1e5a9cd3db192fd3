from campaigns.journal import after_rows_change
from characters.pools.kinds import PoolKind, add_kind, name_lazy
from play.conflicts import settling, tokens
from play.conflicts.efforts import KIND
from play.rolls.consequences import ConsequenceKind, on_verdict_changed
from play.rolls.revising import after_roll_revised
from rules.ruleset import Ruleset


def _used(rules: Ruleset) -> bool:
    return rules.margin_conflicts


add_kind(PoolKind(tokens.POWER, name_lazy("Power tokens"), _used, lambda rules: rules.starting_power_tokens))
add_kind(
    PoolKind(tokens.PASSION, name_lazy("Passion tokens"), _used, lambda rules: rules.starting_passion_tokens)
)
add_kind(PoolKind(tokens.MAGIC, name_lazy("Magic tokens"), _used, lambda rules: rules.starting_magic_tokens))
after_roll_revised.add(settling.refresh_on_revision)
after_roll_revised.add(settling.tell_if_too_late_to_help)
after_rows_change.add(settling.call_off_for_the_removed)
on_verdict_changed.add(KIND, ConsequenceKind(settling.margin_behind, settling.settle_again))
