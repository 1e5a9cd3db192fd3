"""What an installation is filled with."""

from dataclasses import asdict
from typing import Any

from django.db import transaction

from benchmarks.site import features, neighbours, years
from benchmarks.site.campaigns import NPC_TRAITS, campaign
from benchmarks.site.tables import crowded_table, new_table
from penuche.server import upkeep
from transfer.backups import automatic

CONVENTION_TABLES = 200
CROWD = 30


def fill(plan: str) -> list[dict[str, Any]]:
    upkeep.migrate()
    with transaction.atomic():
        if plan == "convention":
            tables = [new_table(number, traits=NPC_TRAITS).described() for number in range(CONVENTION_TABLES)]
        elif plan == "neighbours":
            tables = neighbours.tables()
        elif plan == "crowd":
            tables = [crowded_table(members=CROWD, traits=NPC_TRAITS).described()]
        elif plan in years.SESSIONS:
            tables = [years.campaign(sessions=years.SESSIONS[plan])]
        else:
            tables = [campaign(times={"usual": 1, "tenfold": 10}[plan])]
        features.add_webhooks()
    # The server would otherwise make today's backup while it is being timed.
    automatic.back_up_daily()
    return [asdict(table) for table in tables]
