from campaigns.jobs.kinds import on_job_run
from campaigns.obstacles import Counter, changed_by_time, counted
from characters.models import Effect
from characters.wounds.models import Condition, Wound
from play.clock import actions, due, jobs
from play.clock.alarms import Alarm, after_time_passed, on_time_passing
from play.clock.countdowns import actions as countdowns
from play.clock.countdowns import queries as countdown_queries
from play.clock.downtime import actions as downtime
from play.clock.downtime import queries as downtime_queries
from play.clock.models import Countdown, Reminder
from play.clock.reminders import actions as reminders
from play.clock.reminders import queries as reminder_queries

changed_by_time.add(Wound, ("mended",))
changed_by_time.add(Condition, ("minutes",))
changed_by_time.add(Effect, ("rounds", "archived"))
changed_by_time.add(Countdown, ("filled", "due_at"))
changed_by_time.add(Reminder, ("due_at", "rang_at"))
counted.add(Countdown, Counter("filled", lambda countdown, filled: 0 <= filled <= countdown.size))

on_time_passing.add(Alarm(countdown_queries.next_tick, countdowns.tick_with_time))
on_time_passing.add(Alarm(reminder_queries.next_reminder, reminders.ring))
due.on_due_listed.add(countdown_queries.filling)
due.on_due_listed.add(reminder_queries.pending)
due.on_due_listed.add(downtime_queries.ending)
after_time_passed.add(downtime.follow_the_clock)

on_job_run.add(jobs.ADVANCE, jobs.kind_that_runs(actions.advance_clock))
on_job_run.add(jobs.GO_ON, jobs.kind_that_runs(actions.go_on))
on_job_run.add(jobs.DOWNTIME, jobs.kind_that_runs(downtime.spend_downtime))
