from campaigns.journal import sequel
from play.rolls.owed import consequence
from play.rolls.revising import on_revised
from play.sessions.feats import actions, rolling

consequence(rolling.FEAT, refresh=rolling.refresh_feat)(rolling.settle_feat)
sequel(rolling.follow_traits)
sequel(rolling.set_aside_for_the_departed)
on_revised(actions.withdraw_if_failed)
