"""Downtime waits on the GM, first for an answer and then for the clock. The answer is news to its player."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member, Viewer
from campaigns.readers import GMS_ONLY
from campaigns.tray.kinds import KINDS, Item, Kind
from play.clock.downtime.actions import ANSWERED
from play.clock.downtime.queries import unfinished
from play.clock.models import Downtime
from rules.clock import duration


def waiting(viewer: Viewer) -> QuerySet[Downtime]:
    return unfinished(viewer) if viewer.is_gm else Downtime.objects.none()


def requests(member: Member, plans: Sequence[Downtime]) -> Iterator[Item]:
    for plan in plans:
        if plan.ends_at is None:
            words = {"name": plan.character, "span": duration(plan.minutes), "text": plan.text}
            text = _("%(name)s's downtime, %(span)s: %(text)s") % words
            yield Item(plan.pk, text, twin=f"downtime-{plan.pk}")
    if answered := [plan for plan in plans if plan.ends_at is not None]:
        left = duration(max(plan.ends_at or 0 for plan in answered) - member.campaign.clock)
        names = ", ".join(dict.fromkeys(plan.character.name for plan in answered))
        text = _("Downtime waits for the clock: %(names)s.") % {"names": names}
        yield Item(answered[0].pk, text, values={"left": left}, twin="spend-downtime", occasion="clock")


def answers(member: Member, plans: Sequence[Downtime]) -> Iterator[Item]:
    for plan in plans:
        if plan.remark:
            text = _("%(name)s's downtime is answered: %(reply)s")
        else:
            text = _("%(name)s's downtime goes ahead: %(text)s")
        yield Item(plan.pk, text % {"name": plan.character, "reply": plan.remark, "text": plan.text})


KINDS.add(
    "downtime",
    Kind(
        Downtime,
        "tent",
        requests,
        template="clock/downtime.html#in-tray",
        waiting=waiting,
        concerns=lambda plan: GMS_ONLY,
        order=70,
    ),
)
KINDS.add(ANSWERED, Kind(Downtime, "tent", answers, order=70))
