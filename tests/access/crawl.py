"""Everything that one member can fetch: pages, fragments, the stream and the API."""

import re
import zipfile
from collections import Counter, deque
from html import unescape
from io import BytesIO
from urllib.parse import urljoin, urlsplit

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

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


def crawl(table, member, stated_paths):
    """Yield each address with its text, starting from the stated ones and following every link."""
    clients = {False: browser_of(member), True: browser_of(member, htmx=True)}
    api = api_of(member)
    first = [table.url(), table.url("stream/"), f"/api/v1/campaigns/{table.campaign.pk}/log", *stated_paths]
    queue = deque(dict.fromkeys((path, False) for path in first))
    seen, visits = set(queue), Counter()
    while queue:
        path, htmx = queue.popleft()
        with CaptureQueriesContext(connection) as queries:
            response = (api if path.startswith("/api/v1/") else clients[htmx]).get(path)
            text = text_of(response)
        assert response.status_code < 500, path
        writes = [each["sql"] for each in queries if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
        assert not writes, f"GET {path} writes"
        yield path, text + str(response.headers)
        for attribute, target in LINK.findall(text):
            link = (urljoin(path, unescape(target)), attribute == "hx-get")
            if link[0].startswith(table.url()) and link not in seen:
                seen.add(link)
                route = resolve(urlsplit(link[0]).path).route
                visits[route] += 1
                if visits[route] <= VISITS_PER_ROUTE:
                    queue.append(link)
