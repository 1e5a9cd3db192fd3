from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, Row, UndoBy
from campaigns.readers import EVERYONE
from campaigns.tray.actions import deliver, take_out
from play.plans import queries
from play.plans.models import (
    EARLIEST,
    LATEST,
    MAX_PLANS,
    MAX_TIMES,
    USUAL_MINUTES,
    Answer,
    Feed,
    Plan,
    ProposedTime,
    Reply,
)
from play.plans.tray import NEWS
from rules.errors import Refused


def propose(
    actor: Member,
    *,
    title: str,
    times: Collection[datetime],
    minutes: int = USUAL_MINUTES,
    seats: int | None = None,
    location: str = "",
) -> Plan:
    """One time settles it at once."""
    with journal(actor, "plan.proposed") as entry:
        require_gm(actor)
        if len(queries.upcoming(actor)) >= MAX_PLANS:
            raise Refused(_("%(most)s sessions are planned already. Call one off.") % {"most": MAX_PLANS})
        plan = entry.create(Plan, title=title, minutes=minutes, seats=seats, location=location)
        offered = _offer(entry, plan, times)
        line = _("A session is planned: %(title)s.") if plan.starts else _("Which times suit? %(title)s.")
        _describe(entry, line, plan, offered)
    return plan


def change_plan(actor: Member, plan_id: UUID, **details: Any) -> None:
    """The details are any of `title`, `minutes`, `seats` and `location`."""
    with journal(actor, "plan.changed") as entry:
        plan = _to_change(actor, plan_id)
        with _telling_of_seats(entry, plan):
            entry.update(plan, **details)
        if entry.wrote(plan, *details):
            entry.update(plan, changes=plan.changes + 1)
            _describe(entry, _("A planned session is changed: %(title)s."), plan)


def change_times(actor: Member, plan_id: UUID, *, keep: Collection[UUID], add: Collection[datetime]) -> None:
    """A time that is kept keeps its answers. Everyone is asked about a new one."""
    with journal(actor, "plan.moved") as entry:
        plan = _to_change(actor, plan_id)
        before = list(ProposedTime.objects.filter(plan=plan))
        offered = _offer(entry, plan, [*(each.starts for each in before if each.pk in keep), *add])
        if offered != before:
            entry.update(plan, changes=plan.changes + 1)
            line = _("A session has a new time: %(title)s.")
            _describe(entry, line if plan.starts else _("Which times suit? %(title)s."), plan, offered)
            _tell_who_answered(entry, plan)


def settle(actor: Member, time_id: UUID) -> Plan:
    with journal(actor, "plan.settled") as entry:
        time = visible(ProposedTime, actor, time_id)
        plan = _to_change(actor, time.plan_id)
        if plan.starts is None:
            entry.update(plan, changes=plan.changes + 1)
            _describe(entry, _("The time is settled: %(title)s."), plan, _offer(entry, plan, [time.starts]))
            _tell_who_answered(entry, plan)
    return plan


def cancel(actor: Member, plan_id: UUID) -> Plan:
    """The row stays, so that calendars hear that it is off."""
    with journal(actor, "plan.cancelled") as entry:
        plan = _to_change(actor, plan_id)
        entry.update(plan, is_cancelled=True, changes=plan.changes + 1)
        times = list(ProposedTime.objects.filter(plan=plan, starts=plan.starts)) if plan.starts else []
        _describe(entry, _("A session is called off: %(title)s."), plan, times)
        _tell(entry, plan, queries.players_of(actor.viewer))
    return plan


def answer(actor: Member, time_id: UUID, *, reply: str, member_id: UUID | None = None) -> Plan:
    """The GM can answer for a player. It has no line in the log, which would fill with changes of mind."""
    with journal(actor, "attendance.answered", undo_by=UndoBy.NOBODY) as entry:
        time = visible(ProposedTime, actor, time_id)
        plan, member = _still_on(time.plan), visible(Member, actor, member_id) if member_id else actor
        if member != actor and not actor.is_gm:
            raise PermissionDenied(_("Only the GM can answer for someone else."))
        if member.is_gm:
            raise Refused(_("A GM is always expected, and takes no seat. Answer for a player instead."))
        if time.starts + plan.length < timezone.now():
            raise Refused(_("That time has passed."))
        with _telling_of_seats(entry, plan):
            if (given := Answer.objects.filter(time=time, member=member).first()) is None:
                entry.create(Answer, time=time, member=member, reply=reply)
            elif given.reply != reply:
                entry.update(given, reply=reply, given=timezone.now())
        take_out(entry, plan.pk)
        entry.invalidate([str(plan.pk)], EVERYONE)
    return plan


def pass_on_seats(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """Tell whoever gets the seat of a player who has left the table, or become a GM."""
    gone = [
        row
        for row in rows
        if isinstance(row, Member) and (row.archived or row.is_gm) and entry.replaced(row)
        if entry.wrote(row, "archived", "role")
    ]
    for each in queries.upcoming(entry.actor) if gone else ():
        if (time := each.settled) and (seats := each.plan.seats):
            said_yes = Answer.objects.filter(time=time.id, reply=Reply.YES, member__in=[*gone, *time.coming])
            had_seats = {row.member_id for row in said_yes[:seats]}
            _tell(entry, each.plan, (member for member in time.coming if member.pk not in had_seats))


def make_feed(actor: Member) -> Feed:
    """A member has one. Asking again gives the same."""
    with journal(actor, "feed.made", undo_by=UndoBy.NOBODY) as entry:
        return queries.feed_of(actor) or entry.create(Feed, member=actor)


def revoke_feed(actor: Member) -> None:
    with journal(actor, "feed.revoked", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        if feed := queries.feed_of(actor):
            entry.archive(feed)


def _to_change(actor: Member, plan_id: UUID) -> Plan:
    plan = visible(Plan, actor, plan_id)
    require_gm(actor)
    return _still_on(plan)


def _still_on(plan: Plan) -> Plan:
    if plan.is_cancelled:
        raise Refused(_("That session has been called off."))
    return plan


def _offer(entry: OpenEntry, plan: Plan, times: Collection[datetime]) -> list[ProposedTime]:
    """Make these its times, and no others."""
    if not all(EARLIEST <= each < LATEST for each in times):
        years = {"first": EARLIEST.year, "last": LATEST.year - 1}
        raise Refused(_("Check the year: it must be from %(first)s to %(last)s.") % years)
    wanted = sorted({each.astimezone(UTC).replace(microsecond=0) for each in times})
    if not wanted:
        raise Refused(_("Give at least one time."))
    if len(wanted) > MAX_TIMES:
        raise Refused(_("Offer at most %(most)s times.") % {"most": MAX_TIMES})
    had = {each.starts: each for each in ProposedTime.objects.filter(plan=plan)}
    for time in had.values():
        if time.starts not in wanted:
            entry.archive(time)
    entry.update(plan, starts=wanted[0] if len(wanted) == 1 else None)
    return [had.get(each) or entry.create(ProposedTime, plan=plan, starts=each) for each in wanted]


def _describe(entry: OpenEntry, line: str, plan: Plan, times: Iterable[ProposedTime] = ()) -> None:
    """Each time is a card, which shows it in its reader's zone. The stored words say UTC."""
    entry.describe(line % {"title": plan.title}, about=plan)
    for time in times:
        entry.describe(str(time), card=time)


def _tell(entry: OpenEntry, plan: Plan, members: Iterable[Member]) -> None:
    deliver(entry, NEWS, plan, to=members, awaited=False)


def _tell_who_answered(entry: OpenEntry, plan: Plan) -> None:
    """The others are still being asked, and see the settled time there."""
    if time := queries.summary(entry.actor, plan).settled:
        _tell(entry, plan, [*time.coming, *time.waiting, *time.maybe, *time.no])


@contextmanager
def _telling_of_seats(entry: OpenEntry, plan: Plan) -> Iterator[None]:
    """Tell those whom the block moves on to the waiting list, or off it into a seat."""
    before = queries.summary(entry.actor, plan).settled
    yield
    if before and (after := queries.summary(entry.actor, plan).settled):
        _tell(entry, plan, (each for each in after.coming if each in before.waiting))
        _tell(entry, plan, (each for each in after.waiting if each not in before.waiting))
