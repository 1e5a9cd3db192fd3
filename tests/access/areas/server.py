"""Jobs, which are their user's alone, and the admin's view of the server."""

from campaigns.jobs import running
from campaigns.jobs.models import Job
from tests.access.area import MEMBERS, MISSING, Outcomes, Route
from tests.access.areas.accounts import ADMIN_ONLY
from transfer.archive.jobs import start_export
from transfer.backups.health import backups_folder

ITS_USER = Outcomes(gm=MISSING, other=MISSING)


def plant(table):
    table.outsider.is_admin = True
    table.outsider.save()
    table.job = running.run_to_the_end(start_export(table.player))
    message = table.secret("job", owner_sees=True, gm_sees=False)
    Job.objects.update(message=message, collected=False)
    backups_folder().mkdir(exist_ok=True)
    (backups_folder() / "planted.backup").write_bytes(b"A backup")


ROUTES = [
    Route("GET /jobs/{job}/", ITS_USER),
    Route("GET /jobs/{job}/result/", ITS_USER),
    Route("POST /jobs/{job}/result/", ITS_USER),
    Route("POST /jobs/{job}/dismiss/", ITS_USER),
    Route("GET /c/{campaign}/transfer/", MEMBERS),
    Route("POST /c/{campaign}/transfer/export/start/", MEMBERS),
    Route("GET /server/?reference=0123abcd", ADMIN_ONLY),
    Route("GET /server/status/", ADMIN_ONLY),
    Route("POST /server/backups/", ADMIN_ONLY),
    Route("GET /server/backups/newest/", ADMIN_ONLY),
]
