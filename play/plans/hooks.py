from collections.abc import Sequence

from django.db.models import F

from campaigns.journal import after_entry_saved, after_rows_change
from campaigns.log.cards import Card, on_row_logged
from campaigns.models import Entry, Row
from play.plans import actions, queries
from play.plans.models import Plan, ProposedTime
from play.sessions.attendance.queries import when_attendance_offered

on_row_logged.add(
    ProposedTime, Card("plans/parts.html#card", lambda member, time: {"starts": time.starts.isoformat()})
)
when_attendance_offered.add(queries.expected_tonight)
after_rows_change.add(actions.pass_on_seats)


@after_entry_saved.add
def raise_sequences(entry: Entry, rows: Sequence[Row]) -> None:
    for row in rows:
        if isinstance(row, Plan) and entry.kind != "plan.proposed":
            Plan.objects.including_archived().filter(pk=row.pk).update(sequence=F("sequence") + 1)
