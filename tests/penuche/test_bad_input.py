"""Every field of every stated route is given values that tend to break things. None may cause a 500."""

import re
from urllib.parse import parse_qsl, urlsplit
from uuid import UUID

import pytest
from django.db import transaction

from tests.access.area import AreaTable, area_called, each_area
from tests.factories import api_of, browser_of

AWKWARD = ["", "-1", "9" * 30, "²", "nan", "%(x)s {0} '\"<\\", "İß😀" * 400, str(UUID(int=1))]
AWKWARD_JSON = [*AWKWARD, None, -(10**30), 1.5, [], [None], {"": {}}]
FIELD = re.compile(r'<(?:input|select|textarea|button)\b[^>]*?\bname="(?!csrf)([^"]+)"')
#: Long forms repeat a few kinds of field.
FIELDS_PER_FORM = 12


def variations(route, table, client):
    """The route's own request, with one field at a time spoiled."""
    address = urlsplit(route.path(table))
    body = route.body(table) or dict(parse_qsl(address.query))
    if not isinstance(body, dict):
        return
    is_api, names = address.path.startswith("/api/v1/"), list(body)
    if route.method == "POST" and not is_api and not (form := client.get(route.path(table))).streaming:
        names += FIELD.findall(form.text)
    for name in list(dict.fromkeys(names))[:FIELDS_PER_FORM]:
        for value in AWKWARD_JSON if is_api and route.method == "POST" else AWKWARD:
            yield name, {**body, name: value}


@pytest.mark.slow
@each_area
def test_no_awkward_value_causes_a_server_error(db, settings, name):
    settings.WRITES_PER_USER = (10**6, settings.WRITES_PER_USER[1])
    area = area_called(name)
    table = AreaTable.for_area(area)
    api, failures, tried = api_of(table.gm), {}, 0
    for route in area.ROUTES:
        path = route.path(table)
        client = api if path.startswith("/api/v1/") else browser_of(table.gm, htmx=True)
        for field, body in variations(route, table, client):
            tried += 1
            with transaction.atomic():
                try:
                    reply = getattr(client, route.method.lower())(path, body, **(route.options or {}))
                    assert reply.status_code < 500
                except Exception as error:
                    failures[f"{route.request} {field}"] = f"{body[field]!r:.30} gave {error!r:.200}"
                transaction.set_rollback(True)
    assert tried
    assert not failures, "\n".join(f"{where}={what}" for where, what in failures.items())
