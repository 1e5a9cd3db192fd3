"""A campaign's import and export as long work."""

from typing import IO, cast

from django.db.models import Q
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.access import member_of
from campaigns.jobs import actions
from campaigns.jobs.models import Job
from campaigns.models import Member
from rules.errors import Refused
from transfer.archive import arrivals
from transfer.archive.download import archive_for, as_download
from transfer.archive.exporting import export
from transfer.archive.importing import import_campaign

IMPORT, EXPORT = "import", "export"


def start_import(user: User, archive: IO[bytes], request: HttpRequest) -> Job:
    key = request.headers.get("Idempotency-Key", "")
    return actions.start(user, IMPORT, upload=archive, request_key=key and f"{request.path} {key}")


def run_import(job: Job) -> None:
    arrivals.discard(Q(job=job))
    if not job.file.exists():
        raise Refused(_("The server no longer has the file. Send it again."))
    with job.file.open("rb") as file:
        import_campaign(job.user, file, job=job)
    actions.remove_file(job)


def open_imported(job: Job) -> HttpResponseBase:
    return redirect("table:home", job.result["id"])


def start_export(member: Member) -> Job:
    actions.forget(Job.objects.filter(member=member, kind=EXPORT))
    return actions.start(cast(User, member.user), EXPORT, member=member)


def run_export(job: Job) -> None:
    member = _seat_now(job)
    with export(member) as file:
        actions.store(job, file)
    actions.finish(job, _("The export is ready."), role=member.role)


def download_export(job: Job) -> HttpResponseBase:
    """It is made afresh for someone whose role has changed, or if another machine has the file."""
    member = _seat_now(job)
    if member.role != job.result["role"] or not job.file.exists():
        return archive_for(member)
    return as_download(job.file.open("rb"), member.campaign)


def _seat_now(job: Job) -> Member:
    return member_of(job.user, cast(Member, job.member).campaign_id)
