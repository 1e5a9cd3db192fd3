from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from campaigns.jobs.kinds import Kind, on_job_run
from campaigns.jobs.models import Job
from campaigns.models import Member


@dataclass(frozen=True)
class Shown:
    id: UUID
    kind: Kind
    is_unfinished: bool
    has_failed: bool
    percent: int
    message: str


def shown(job: Job) -> Shown:
    return Shown(job.pk, on_job_run[job.kind], job.is_unfinished, job.has_failed, job.percent, job.message)


def uncollected(user: User, *kinds: str, member: Member | None = None) -> list[Shown]:
    """What someone who closed the tab comes back to."""
    return [
        shown(job) for job in Job.objects.filter(user=user, member=member, kind__in=kinds, collected=False)
    ]


def unfinished() -> QuerySet[Job]:
    return Job.objects.filter(state=Job.State.UNFINISHED)
