from campaigns.journal import after_rows_change
from play.rolls.owed import OwedKind, after_owed_roll
from play.rolls.revising import after_roll_revised
from play.sessions.feats import actions, rolling

after_owed_roll.add(rolling.FEAT, OwedKind(rolling.settle_feat, refresh=rolling.refresh_feat))
after_rows_change.add(rolling.follow_traits)
after_rows_change.add(rolling.set_aside_for_the_departed)
after_roll_revised.add(actions.withdraw_if_failed)
