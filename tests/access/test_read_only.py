"""In a read-only campaign every page can still be read, and no route changes what an export would hold."""

import re

import pytest
from django.db import connection

from campaigns.models import Campaign
from campaigns.people.actions import set_read_only
from tests.access.area import OK, AreaTable, area_called, each_area
from tests.access.test_routes import attempt, outcome_of
from transfer.archive import layout

WRITE = re.compile(r'(?:INSERT INTO|UPDATE|DELETE FROM) "(\w+)"')
#: Who has a seat and what they have read can change, and so can the choice itself.
HOUSEKEEPING = {"campaigns.campaign", "campaigns.entry", "campaigns.member", "tray.delivery"}


@pytest.mark.slow
@pytest.mark.same_on_any_database
@each_area
def test_routes_read_as_before_and_change_nothing(db, name):
    area = area_called(name)
    table = AreaTable.for_area(area)
    set_read_only(table.gm, read_only=True)
    kept = {model._meta.db_table for label, model in layout.tables().items() if label not in HOUSEKEEPING}
    written = set()

    def note(execute, sql, *rest):
        written.update(WRITE.findall(sql))
        return execute(sql, *rest)

    # Those of the area "reuse" write to another campaign.
    for route in (each for each in area.ROUTES if name != "reuse" or each.method == "GET"):
        who = "gm" if route.outcomes.gm == OK else "owner"
        written.clear()
        with connection.execute_wrapper(note):
            response = attempt(route, table, table.gm if who == "gm" else table.player)
        assert response.status_code < 500, route.request
        if route.method == "GET":
            assert outcome_of(response) == getattr(route.outcomes, who), route.request
        elif "/c/" in route.request or "/campaigns/{" in route.request or "campaigns" not in route.request:
            assert not written & kept, route.request
    assert Campaign.objects.get(pk=table.campaign.pk).read_only
