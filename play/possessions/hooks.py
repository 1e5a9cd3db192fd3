from campaigns.actions.undo import after_undo
from campaigns.journal import after_rows_change
from play.clock import due
from play.clock.alarms import Alarm, on_time_passing
from play.possessions import balancing, paying, queries

after_rows_change.add(balancing.account_for)
after_undo.add(balancing.follow_undo)
on_time_passing.add(Alarm(paying.next_due, paying.pay))
due.on_due_listed.add(queries.falling_due)
due.topics.add("possessions.payment")
