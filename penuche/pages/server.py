"""The state of the server, on its admin's page."""

from typing import Any

from django.conf import settings
from django.db import connection
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from accounts.access import UserRequest, admin_required
from campaigns.access import not_found
from campaigns.jobs import actions, queries, running
from campaigns.jobs.models import Job
from campaigns.web.replies import is_htmx
from penuche import __version__, error_log
from transfer.backups import automatic, jobs
from transfer.downloads import FileInPieces

ERRORS_SHOWN = 10


def state() -> dict[str, Any]:
    latest = Job.objects.filter(kind=jobs.BACKUP).last()
    return {
        "version": __version__,
        "data_folder": settings.DATA_DIR,
        "database": connection.display_name,
        "database_bytes": _database_bytes(),
        "backup": automatic.newest(),
        "backup_failure": latest.message if latest and latest.has_failed else "",
        "work": [
            (job.user.username, queries.shown(job)) for job in queries.unfinished().select_related("user")
        ],
    }


def errors(request: HttpRequest) -> dict[str, Any]:
    reference = request.GET.get("reference", "").strip(" .").lower()
    found = error_log.recent_errors(ERRORS_SHOWN, reference=reference)
    return {"errors": found, "reference": reference, "log_file": error_log.log_file()}


def _database_bytes() -> int:
    asking = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT pg_database_size(current_database())",
    }
    with connection.cursor() as cursor:
        cursor.execute(asking[connection.vendor])
        return cursor.fetchone()[0]


@admin_required
@never_cache
@require_GET
def status(request: UserRequest) -> HttpResponse:
    return render(request, "server/state.html", state())


@admin_required
@require_POST
def back_up(request: UserRequest) -> HttpResponse:
    actions.start(request.user, jobs.BACKUP)
    running.run_in_background()
    return render(request, "server/state.html", state()) if is_htmx(request) else redirect("accounts:server")


@admin_required
@never_cache
@require_GET
def download_backup(request: UserRequest) -> FileResponse:
    if (backup := automatic.newest()) is None:
        raise not_found()
    return FileInPieces(backup.path.open("rb"), as_attachment=True, content_type="application/vnd.sqlite3")
