"""Running jobs on threads of the server. A lease, renewed with each word of progress, says whose each is."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.jobs import actions
from campaigns.jobs.kinds import on_job_run
from campaigns.jobs.models import Job
from campaigns.long_work import progress
from rules.errors import Refused

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=30)
#: A job that has gone down with its server this often may be what brings it down.
MAX_ATTEMPTS = 3
MAX_AT_ONCE = 3
SECONDS_BETWEEN_REPORTS = 0.7
SECONDS_BETWEEN_LOOKS = 5

_threads = threading.BoundedSemaphore(MAX_AT_ONCE)


def run_in_background() -> None:
    """Have a thread run whatever jobs are waiting, unless enough are at it already."""
    transaction.on_commit(_start_thread)


def run_to_the_end(job: Job) -> Job:
    """For a caller who waits: run it on this thread, or watch whoever has it. A failure is a refusal."""
    while job.is_unfinished:
        if taken := _take(Job.objects.filter(pk=job.pk)):
            _run(taken)
        else:
            time.sleep(SECONDS_BETWEEN_REPORTS)
        job.refresh_from_db()
    actions.mark_collected(job)
    if job.has_failed:
        raise Refused(job.message)
    return job


def run_waiting() -> None:
    while job := _take(Job.objects.all()):
        with suppress(Exception):  # It has been logged, and the job says so.
            _run(job)


def keep_watch() -> None:
    """Take up what a stopped server left, now and for as long as this one runs."""
    if connection.vendor == "sqlite":
        # It has no other server, so no lease is worth waiting for. A full disk must not stop the start.
        with suppress(DatabaseError):
            Job.objects.filter(state=Job.State.UNFINISHED).update(leased_until=timezone.now())
    threading.Thread(target=_watch, name="job-watch", daemon=True).start()


def _watch() -> None:
    while True:
        try:
            if _waiting(Job.objects.all()).exists():
                _start_thread()
        except DatabaseError:
            connection.close()  # Requests report an outage. This only has to outlive it.
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _start_thread() -> None:
    if _threads.acquire(blocking=False):
        threading.Thread(target=_work, name="job", daemon=True).start()


def _work() -> None:
    try:
        with suppress(DatabaseError):
            run_waiting()
    finally:
        _threads.release()
        connection.close()


def _waiting(jobs: QuerySet[Job]) -> QuerySet[Job]:
    return jobs.filter(state=Job.State.UNFINISHED, leased_until__lte=timezone.now())


def _take(jobs: QuerySet[Job]) -> Job | None:
    for job in _waiting(jobs):
        as_read = _waiting(actions.still_ours(job))
        if as_read.update(attempt=F("attempt") + 1, leased_until=timezone.now() + LEASE, percent=0):
            job.attempt += 1
            return job
    return None


def _run(job: Job) -> None:
    with translation.override(job.language):
        try:
            if job.attempt > MAX_ATTEMPTS:
                raise Refused(_("The server stopped each time that it tried this. Nothing was changed."))
            with _reporting(job):
                on_job_run[job.kind].run(job)
        except actions.Superseded:
            pass
        except (Refused, PermissionDenied, Http404) as refusal:
            actions.fail(job, str(refusal))
        except Exception:
            reference = secrets.token_hex(4)
            logger.exception("A job failed: %s", job.kind, extra={"reference": reference})
            reason = _("That failed. Try again, or give the server's admin this reference: %(reference)s.")
            actions.fail(job, reason % {"reference": reference})
            raise


@contextmanager
def _reporting(job: Job) -> Iterator[None]:
    """On a connection of its own, since the work's may be in a transaction, or be to a copy."""
    ended = threading.Event()

    def note(fraction: float) -> None:
        job.percent = min(99, int(100 * fraction))

    def report() -> None:
        while not ended.wait(SECONDS_BETWEEN_REPORTS):
            try:
                actions.still_ours(job).update(percent=job.percent, leased_until=timezone.now() + LEASE)
            except DatabaseError:
                connection.close()
        connection.close()

    # Inside a caller's transaction no other connection can see the job.
    if not connection.in_atomic_block:
        threading.Thread(target=report, name="job-progress", daemon=True).start()
    try:
        with progress.watched(note):
            yield
    finally:
        ended.set()
