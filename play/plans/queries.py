from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from campaigns.access import not_found
from campaigns.changes import is_storable
from campaigns.models import Member, Role, Viewer
from campaigns.prepared import prepared
from characters.models import Character
from characters.queries import active_party
from play.plans.models import MAX_MINUTES, Answer, Feed, Plan, ProposedTime, Reply
from play.sessions.attendance.queries import in_progress

#: A session that starts this long before its plan does, or after it ends, is still that evening's.
LEEWAY = timedelta(hours=6)


@dataclass(frozen=True)
class Tally:
    """One time, and how the players stand on it. Those who said yes are in the order that they did."""

    id: UUID
    starts: datetime
    coming: list[Member]
    waiting: list[Member]
    maybe: list[Member]
    no: list[Member]
    unanswered: list[Member]
    #: The viewer's own reply, if any.
    reply: str
    #: The viewer's place on the waiting list, from 1. With 0, they aren't on it.
    place: int

    @property
    def support(self) -> tuple[int, int]:
        return len(self.coming) + len(self.waiting), len(self.maybe)


@dataclass(frozen=True)
class Summary:
    plan: Plan
    times: list[Tally]

    @property
    def settled(self) -> Tally | None:
        return next((each for each in self.times if each.starts == self.plan.starts), None)

    @property
    def open_times(self) -> list[Tally]:
        """Those that can still be answered, or picked."""
        now = timezone.now()
        return [each for each in self.times if each.starts + self.plan.length > now]

    @property
    def favourite(self) -> Tally | None:
        return max(
            (each for each in self.open_times if any(each.support)),
            key=lambda each: each.support,
            default=None,
        )


def upcoming(member: Member) -> list[Summary]:
    """Soonest first, until they end."""
    found = [each for each in _recent(member) if each.open_times]
    return sorted(found, key=lambda each: each.open_times[0].starts)


def to_lend(member: Member, plans: Sequence[Summary]) -> list[Character]:
    """Their characters, if they will miss the first of the plans. A loan made now would end with tonight."""
    time = plans[0].settled if plans else None
    if not time or time.reply != Reply.NO or in_progress(member.campaign_id):
        return []
    return [each for each in active_party(member) if each.owner_id == member.pk and not each.borrower_id]


def summary(member: Member, plan: Plan) -> Summary:
    return summaries(member, [plan])[0]


def summaries(member: Member, plans: Sequence[Plan]) -> list[Summary]:
    if not plans:
        return []
    ids, players = [each.pk for each in plans], {each.pk: each for each in players_of(member.viewer)}
    answers: defaultdict[UUID, dict[UUID, str]] = defaultdict(dict)
    for time_id, member_id, reply in _answers(member.viewer, ids):
        if member_id in players:
            answers[time_id][member_id] = reply

    def tally(time: ProposedTime, seats: int | None) -> Tally:
        replies = answers[time.pk]
        yes, maybe, no = ([players[pk] for pk in replies if replies[pk] == each] for each in Reply)
        waiting = yes[seats:] if seats else []
        return Tally(
            id=time.pk,
            starts=time.starts,
            coming=yes[:seats],
            waiting=waiting,
            maybe=maybe,
            no=no,
            unanswered=[each for each in players.values() if each.pk not in replies and not each.is_guest],
            reply=replies.get(member.pk, ""),
            place=waiting.index(member) + 1 if member in waiting else 0,
        )

    times = _times(member.viewer, ids)
    return [
        Summary(plan, [tally(each, plan.seats) for each in times if each.plan_id == plan.pk])
        for plan in plans
    ]


def expected_tonight(gm: Member) -> Iterable[UUID]:
    """Those with a seat. If the only answers are refusals, everyone else."""
    now = timezone.now()
    tonight = [
        time
        for each in _recent(gm)
        if (time := each.settled) and time.starts - LEEWAY <= now <= time.starts + each.plan.length + LEEWAY
    ]
    if not tonight:
        return []
    time = min(tonight, key=lambda each: abs(each.starts - now))
    return [each.pk for each in time.coming or (time.maybe + time.unanswered if time.no else [])]


def latest_plan(member: Member) -> Plan | None:
    return Plan.objects.visible_to(member).last()


def feed_of(member: Member) -> Feed | None:
    return Feed.objects.visible_to(member).filter(member=member).first()


def subscriber(key: str) -> Member:
    """A feed lasts only as long as its campaign, and its member's seat and account."""
    feeds = Feed.objects.filter(
        campaign__deleted_at=None,
        member__archived=False,
        member__user__isnull=False,
        member__user__deleted_at=None,
    )
    feed = feeds.select_related("member__campaign").filter(key=key).first() if is_storable(key) else None
    if feed is None:
        raise not_found()
    return feed.member


def _recent(member: Member) -> list[Summary]:
    return summaries(member, _lately_or_later(member.viewer))


@prepared
def _lately_or_later(viewer: Viewer) -> QuerySet[Plan]:
    since = Now() - (timedelta(minutes=MAX_MINUTES) + LEEWAY)
    times = ProposedTime.objects.visible_to(viewer).filter(starts__gt=since)
    return Plan.objects.visible_to(viewer).filter(is_cancelled=False, pk__in=times.values("plan"))


@prepared
def players_of(viewer: Viewer) -> QuerySet[Member]:
    return Member.objects.visible_to(viewer).filter(role=Role.PLAYER)


@prepared
def _times(viewer: Viewer, plan_ids: Collection[UUID]) -> QuerySet[ProposedTime]:
    return ProposedTime.objects.visible_to(viewer).filter(plan__in=plan_ids)


@prepared
def _answers(viewer: Viewer, plan_ids: Collection[UUID]) -> QuerySet[Answer, tuple[UUID, UUID, str]]:
    answers = Answer.objects.visible_to(viewer).filter(time__plan__in=plan_ids)
    return answers.values_list("time_id", "member_id", "reply")
