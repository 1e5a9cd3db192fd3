from typing import Any

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from campaigns.jobs.kinds import Kind, on_job_run
from transfer.archive import jobs
from transfer.backups.jobs import BACKUP, run_backup
from transfer.deletion.actions import restore_account

on_job_run.add(
    jobs.IMPORT,
    Kind(_("Importing a campaign"), jobs.run_import, jobs.open_imported, _("Open it"), is_upload=True),
)
on_job_run.add(
    jobs.EXPORT, Kind(_("Exporting a campaign"), jobs.run_export, jobs.download_export, _("Download"))
)
on_job_run.add(BACKUP, Kind(_("Backing up"), run_backup))


@receiver(user_logged_in)
def keep_account(request: HttpRequest, user: User, **_kwargs: Any) -> None:
    """Every way in passes here, so a deleted account is never in use."""
    if user.deleted_at:
        restore_account(user)
        messages.success(
            request, gettext("Welcome back. Your account is no longer deleted."), fail_silently=True
        )
