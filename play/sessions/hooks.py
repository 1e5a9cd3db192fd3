from play.rolls.owed import consequence
from play.rolls.revising import on_revised
from play.sessions.feats import actions, rolling

consequence(rolling.FEAT)(rolling.settle_feat)
on_revised(actions.withdraw_if_failed)
