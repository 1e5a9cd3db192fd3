from campaigns.journal import after_rows_change
from play.contests import helping, scoring
from play.rolls.consequences import on_verdict_changed
from play.rolls.owed import after_owed_roll
from play.rolls.revising import after_roll_revised

after_owed_roll.add(scoring.KIND, scoring.EXCHANGE)
after_rows_change.add(scoring.follow_rows)
after_roll_revised.add(scoring.follow_roll)
on_verdict_changed.add(helping.KIND, helping.CONSEQUENCE)
