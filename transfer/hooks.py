from django.utils.translation import gettext_lazy as _

from campaigns.jobs.kinds import Kind, on_job_run
from transfer.archive import jobs
from transfer.backups.jobs import BACKUP, run_backup

on_job_run.add(
    jobs.IMPORT,
    Kind(_("Importing a campaign"), jobs.run_import, jobs.open_imported, _("Open it"), is_upload=True),
)
on_job_run.add(
    jobs.EXPORT, Kind(_("Exporting a campaign"), jobs.run_export, jobs.download_export, _("Download"))
)
on_job_run.add(BACKUP, Kind(_("Backing up"), run_backup))
