"""A plan asks each player until they have answered, and a choice of times waits on the GM."""

from collections.abc import Iterator, Sequence

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.models import Member, Viewer
from campaigns.readers import EVERYONE
from campaigns.tray.kinds import KINDS, Item, Kind
from play.plans import queries
from play.plans.models import Answer, Plan, ProposedTime

NEWS = "plan_news"


def unanswered(viewer: Viewer) -> QuerySet[Plan]:
    plans = Plan.objects.visible_to(viewer).filter(is_cancelled=False)
    times = ProposedTime.objects.filter(plan=OuterRef("pk"), starts__gt=Now())
    if viewer.is_gm:
        return plans.filter(Exists(times), starts=None)
    answers = Answer.objects.filter(time=OuterRef("pk"), member=viewer.pk)
    return plans.filter(Exists(times.filter(~Exists(answers))))


def ask(member: Member, plans: Sequence[Plan]) -> Iterator[Item]:
    if member.is_guest or member.is_spectator or not member.campaign.takes_changes:
        return
    for each in queries.summaries(member, plans):
        plan, times = each.plan, [time for time in each.times if time.starts > timezone.now()]
        twin, words = f"plan-{plan.pk}", {"title": plan.title}
        if not member.is_gm:
            text = _("Can you come? %(title)s") % words
            yield Item(plan.pk, text, values={"times": times}, twin=twin, occasion=str(plan.changes))
        elif awaiting := {player.pk for time in times for player in time.unanswered}:
            yield Item(plan.pk, plan.title, awaiting=awaiting)
        else:
            yield Item(plan.pk, _("Pick a time: %(title)s") % words, url=_page(member), twin=twin)


def tell(member: Member, plans: Sequence[Plan]) -> Iterator[Item]:
    """It says how things stand now, however often they have changed since it was sent."""
    for each in queries.summaries(member, plans):
        plan, time = each.plan, each.settled
        if plan.is_cancelled:
            text = _("Called off: %(title)s")
        elif not (time and time.reply):
            continue
        elif time.place:
            text = _("You are on the waiting list: %(title)s")
        elif plan.seats and member in time.coming:
            text = _("You have a seat: %(title)s")
        else:
            text = _("The time is settled: %(title)s")
        yield Item(
            plan.pk,
            text % {"title": plan.title},
            url="" if plan.is_cancelled else _page(member),
            values={"starts": plan.starts},
            occasion=f"news{plan.changes}{bool(time and time.place)}",
        )


def _page(member: Member) -> str:
    return address("sessions:list", member.campaign_id)


KINDS.add(
    "plan",
    Kind(Plan, "calendar", ask, "plans/tray.html#ask", unanswered, concerns=lambda plan: EVERYONE, order=80),
)
KINDS.add(NEWS, Kind(Plan, "calendar", tell, "plans/tray.html#news", order=80))
