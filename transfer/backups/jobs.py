from campaigns.jobs.actions import finish
from campaigns.jobs.models import Job
from transfer.backups import automatic

BACKUP = "backup"


def run_backup(job: Job) -> None:
    finish(job, automatic.back_up_on_request().name)
