"""Everything that one member can fetch: pages, fragments, the stream and the API."""

import re
import zipfile
from collections import Counter, deque
from html import unescape
from io import BytesIO
from urllib.parse import urljoin

from django.db import connection

from tests.access.area import route_of
from tests.factories import api_of, browser_of

LINK = re.compile(r'\b(href|src|hx-get)="([^"#]+)')
#: Enough of each route to meet every kind of row, without reading a whole catalogue.
VISITS_PER_ROUTE = 8


def text_of(response):
    body = response.getvalue()
    if not zipfile.is_zipfile(BytesIO(body)):
        return body.decode(errors="ignore")
    with zipfile.ZipFile(BytesIO(body)) as archive:
        return " ".join(name + archive.read(name).decode(errors="ignore") for name in archive.namelist())


def read(client, path):
    """The reply's status, and its text with its headers. A GET may neither fail nor write."""
    statements = []

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        response = client.get(path)
        text = text_of(response)
    assert response.status_code < 500, path
    assert not any(sql.startswith(("INSERT", "UPDATE", "DELETE")) for sql in statements), f"GET {path} writes"
    return response.status_code, text + str(response.headers)


def crawl(table, member, routes, *, has_enough):
    """Yield each address with its text, starting from an area's `routes` and following every link.

    A link to another area's route is a detour. Detours come last, and those to a route already seen last
    of all. They end when `has_enough` says so, given their number.
    """
    clients = {False: browser_of(member), True: browser_of(member, htmx=True)}
    api, own = api_of(member), {route_of(route.path(table)) for route in routes}
    shared = [table.url(path) for path in ("", "stream/", "table/", "log/", f"characters/{table.hero.pk}/")]
    shared.append(f"/api/v1/campaigns/{table.campaign.pk}/log")
    stated = [route.path(table) for route in routes if route.method == "GET"]
    queue, fresh, repeats = deque(dict.fromkeys((path, False) for path in shared + stated)), deque(), deque()
    seen, visits, detours = set(queue), Counter(), 0
    while queue or ((fresh or repeats) and not has_enough(detours)):
        detours += not queue
        path, htmx = (queue or fresh or repeats).popleft()
        status, text = read(api if path.startswith("/api/v1/") else clients[htmx], path)
        assert status == 200 or path not in shared, f"{path} gave {status}, so there is nothing to crawl"
        yield path, text
        for attribute, target in dict.fromkeys(LINK.findall(text)):
            address = unescape(target) if target.startswith("/") else urljoin(path, unescape(target))
            link = (address, attribute == "hx-get")
            if address.startswith(table.url()) and link not in seen:
                seen.add(link)
                visits[route := route_of(address)] += 1
                if visits[route] <= VISITS_PER_ROUTE:
                    (queue if route in own else fresh if visits[route] == 1 else repeats).append(link)
