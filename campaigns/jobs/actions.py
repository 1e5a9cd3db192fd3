"""Starting a job once, however often it is asked for; ending it; and clearing up after it."""

import hashlib
import os
import shutil
from contextlib import suppress
from datetime import timedelta
from typing import IO, Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import languages
from campaigns.jobs.kinds import on_job_run
from campaigns.jobs.models import Job, jobs_folder
from campaigns.models import Member
from rules.errors import Refused

MAX_UNFINISHED = 5
#: How long a job and its file are kept.
LIFETIME = timedelta(days=1)


class Superseded(Exception):
    """This attempt fell silent for so long that another has taken the job up."""


def start(
    user: User,
    kind: str,
    *,
    member: Member | None = None,
    arguments: dict[str, Any] | None = None,
    upload: IO[bytes] | None = None,
    request_key: str = "",
) -> Job:
    """A new job, or the one of which this is a retry. Pass it to `campaigns.jobs.running` to have it run."""
    job = Job(user=user, member=member, kind=kind, arguments=arguments or {}, language=languages.active())
    job.request_key = request_key and hashlib.sha256(request_key.encode()).hexdigest()
    try:
        if upload:
            job.arguments["digest"] = store(job, upload)
        with transaction.atomic():
            # Two requests at once would each find no other.
            User.objects.select_for_update().get(pk=user.pk)
            if earlier := _earlier(job):
                return earlier
            if Job.objects.filter(user=user, state=Job.State.UNFINISHED).count() >= MAX_UNFINISHED:
                raise Refused(_("You have too much under way already. Wait for some of it to finish."))
            job.save()
            return job
    finally:
        if job._state.adding:
            job.file.unlink(missing_ok=True)


def _earlier(job: Job) -> Job | None:
    is_open = Q(collected=False) if on_job_run[job.kind].is_upload else Q(state=Job.State.UNFINISHED)
    same = is_open & Q(member=job.member, arguments=job.arguments)
    if job.request_key:
        same |= Q(request_key=job.request_key)
    return Job.objects.filter(same, user=job.user, kind=job.kind).exclude(state=Job.State.FAILED).first()


def store(job: Job, source: IO[bytes]) -> str:
    """Make this the job's file, safe from a power cut. Returns its digest."""
    jobs_folder().mkdir(mode=0o700, exist_ok=True)
    with job.file.open("wb+") as file:
        shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())
        file.seek(0)
        return hashlib.file_digest(file, "sha256").hexdigest()


def still_ours(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, attempt=job.attempt, state=Job.State.UNFINISHED)


def finish(job: Job, message: str, **result: Any) -> None:
    """Call it in the transaction that makes the work visible, and that happens once or not at all."""
    ending = {"state": Job.State.DONE, "percent": 100, "message": message, "result": result}
    if not still_ours(job).update(**ending, collected=on_job_run[job.kind].collect is None):
        raise Superseded


def fail(job: Job, reason: str) -> None:
    if still_ours(job).update(state=Job.State.FAILED, message=reason):
        remove_file(job)


def mark_collected(job: Job) -> None:
    Job.objects.filter(pk=job.pk).exclude(state=Job.State.UNFINISHED).update(collected=True)


def remove_file(job: Job) -> None:
    # Windows refuses while it is being downloaded. It then goes with the expired ones.
    with suppress(OSError):
        job.file.unlink()


def forget(jobs: QuerySet[Job]) -> None:
    for job in list(jobs.exclude(state=Job.State.UNFINISHED)):
        remove_file(job)
        job.delete()


def forget_expired() -> None:
    """With any file that has outlived its job, as after a crash or a restore."""
    expiry = timezone.now() - LIFETIME
    forget(Job.objects.filter(leased_until__lt=expiry))
    kept = {job.file for job in Job.objects.only("pk")}
    for file in set(jobs_folder().glob("?" * 32)) - kept:
        with suppress(OSError):
            if file.stat().st_mtime < expiry.timestamp():
                file.unlink()
