"""An advance of the clock that proves long goes on as a job."""

from collections.abc import Callable
from typing import Any, cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns.access import member_of
from campaigns.jobs import actions
from campaigns.jobs.kinds import Kind
from campaigns.jobs.models import Job
from campaigns.jobs.queries import unfinished
from campaigns.journal import AlreadyDone
from campaigns.models import Member
from play.clock import queries
from play.clock.passing import Rolling
from rules.clock import duration

ADVANCE, GO_ON, DOWNTIME = KINDS = "advance", "go-on", "downtime"
#: An action that moves the clock, and returns the minutes that passed.
Action = Callable[..., int]


def under_way(member: Member) -> Job | None:
    return unfinished().filter(member=member, kind__in=KINDS).first()


def start(member: Member, kind: str, arguments: dict[str, Any]) -> Job:
    asked = {"arguments": arguments, "key": member.request_key}
    return actions.start(cast(User, member.user), kind, member=member, arguments=asked)


def kind_that_runs(action: Action) -> Kind:
    def run(job: Job) -> None:
        member = member_of(job.user, cast(Member, job.member).campaign_id)
        # The journal refuses a key that it has seen: after a crash, and when the request is sent again.
        member.request_key = job.arguments["key"] or job.pk.hex
        arguments = job.arguments["arguments"]
        if "rolling" in arguments:
            arguments["rolling"] = Rolling(arguments["rolling"])
        try:
            message = in_words(member, action(member, **arguments))
        except AlreadyDone:
            message = _("It is %(now)s.") % {"now": member.campaign.moment(member.campaign.clock)}
        actions.finish(job, message)

    return Kind(gettext_lazy("Letting time pass"), run)


def in_words(member: Member, minutes: int) -> str:
    words = {"span": duration(minutes), "names": "; ".join(map(str, queries.rung_now(member)))}
    told = _("Time passes: %(span)s. Reminder: %(names)s") if words["names"] else _("Time passes: %(span)s.")
    return told % words
