import asyncio
import gzip
import json

import pytest
from django.db import OperationalError
from django.http import HttpResponse, StreamingHttpResponse
from django.templatetags.static import static
from django.test import Client

from accounts import first_run
from accounts.tokens import issue_token
from penuche.middleware import CompressTextMiddleware
from penuche.server.body_cap import with_body_cap
from tests.access.area import AnyIds, area_called, area_names
from tests.factories import UserFactory, api_of, browser_of

MEGABYTE = bytes(2**20)


def upload(path, size, *, declared, token=""):
    """Send a body through the cap. Gives the status, and how much of the body got past."""
    chunks = [*[MEGABYTE] * (size // 2**20), bytes(size % 2**20)]
    sent, passed = [], []

    async def receive():
        return {"type": "http.request", "body": chunks.pop(), "more_body": bool(chunks)}

    async def send(message):
        sent.append(message)

    async def application(scope, receive, send):
        while (message := await receive())["type"] == "http.request":
            passed.append(len(message["body"]))
            if not message["more_body"]:
                return await send({"type": "http.response.start", "status": 200})
        return None

    headers = [
        (b"authorization", f"Bearer {token}".encode()),
        *[(b"content-length", b"%d" % size)] * declared,
    ]
    scope = {"type": "http", "method": "POST", "path": path, "headers": headers}
    asyncio.run(with_body_cap(application)(scope, receive, send))
    return sent[0]["status"], sum(passed)


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("path", "signed_in", "setting"),
    [
        ("/sign-in/", True, "MAX_BODY_BYTES"),
        ("/api/v1/campaigns/import", False, "MAX_BODY_BYTES"),
        ("/api/v1/campaigns/import", True, "MAX_IMPORT_BYTES"),
    ],
)
@pytest.mark.usefixtures("capped")
def test_a_body_may_reach_its_cap_but_not_pass_it(
    transactional_db, settings, path, signed_in, setting, declared
):
    limit, token = getattr(settings, setting), issue_token(UserFactory()) if signed_in else "made up"
    assert upload(path, limit, declared=declared, token=token) == (200, limit)
    status, passed = upload(path, limit + 1, declared=declared, token=token)
    assert status == 413
    assert passed <= (0 if declared else limit)


def test_pages_allow_no_script_but_our_own_files(table):
    policy = browser_of(table.gm).get(table.url())["Content-Security-Policy"]
    directives = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert directives["default-src"] == "'self'"
    assert directives["frame-ancestors"] == directives["base-uri"] == "'none'"
    assert [name for name, sources in directives.items() if "unsafe" in sources] == []


def test_every_write_from_a_page_needs_its_csrf_token(table):
    client = Client(enforce_csrf_checks=True, headers={"HX-Request": "true"})
    client.force_login(table.gm.user)
    paths = {route.path(AnyIds()) for name in area_names() for route in area_called(name).ROUTES}
    pages = [path for path in paths if not path.startswith("/api/v1/")]
    assert pages
    assert [path for path in pages if "out of date" not in client.post(path).text] == []


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 422),
        (b"{", 400),
        (b"\xff\xfe\xfd", 400),
        (b"[1]", 400),
        (b'{"role": "king"}', 422),
        (b'{"days": NaN}', 400),
        (b'{"days": 1e999}', 400),
        (b'{"days": 1' + b"0" * 5000 + b"}", 400),
        (b'{"role": "a\\u0000"}', 400),
        (b'{"role": "\\ud800"}', 400),
        (b"[" * 100_000, 400),
        (b" " * 3_000_000, 413),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_malformed_api_body_gets_a_sentence(table, body, status):
    reply = api_of(table.gm).generic("POST", f"/api/v1/campaigns/{table.campaign.pk}/invites", body)
    assert reply.status_code == status
    assert isinstance(reply.json()["detail"], str)


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/nowhere", 404), ("GET", "/campaigns/7/log", 404), ("DELETE", "/invites/x/accept", 405)],
)
def test_every_api_error_has_a_detail(table, method, path, status):
    reply = api_of(table.gm).generic(method, f"/api/v1{path}")
    assert (reply.status_code, list(reply.json())) == (status, ["detail"])


def test_a_nul_reaches_no_view(client):
    replies = [client.get("/join/%00/"), client.get("/?a=%00"), client.post("/sign-in/", {"next": "\0"})]
    assert [reply.status_code for reply in replies] == [400] * 3


@pytest.mark.parametrize(
    ("error", "status", "words"), [(OperationalError, 503, "database"), (KeyError, 500, "fumbled")]
)
def test_a_failure_gets_a_page_that_tells_nothing_of_the_cause(monkeypatch, error, status, words):
    def fail():
        raise error("inner workings")

    monkeypatch.setattr(first_run, "is_due", fail)
    reply = Client(raise_request_exception=False).get("/")
    assert reply.status_code == status
    assert words in reply.text
    assert "inner workings" not in reply.text


@pytest.mark.parametrize(
    ("response", "encoding"),
    [
        (HttpResponse("word " * 200), "gzip"),
        (HttpResponse(json.dumps([0] * 200), "application/json"), "gzip"),
        (HttpResponse(bytes(1000), "image/webp"), None),
        (StreamingHttpResponse(["data: 1\n\n"], "text/event-stream"), None),
    ],
)
def test_text_is_compressed_and_streams_and_pictures_are_not(rf, response, encoding):
    request = rf.get("/", headers={"Accept-Encoding": "gzip"})
    assert CompressTextMiddleware(lambda _: response)(request).get("Content-Encoding") == encoding


def test_a_static_file_is_compressed_and_kept_only_under_its_own_version(client, settings):
    reply = client.get(static("js/shell.js"), headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(reply.content) == (settings.STATIC_DIR / "js/shell.js").read_bytes()
    assert reply["Content-Type"].startswith("text/javascript")
    assert "immutable" in reply["Cache-Control"]
    older = client.get("/static/older/js/shell.js")
    assert (older.status_code, older.url) == (302, static("js/shell.js"))


def test_part_of_a_static_file_is_sent_as_it_is(client, settings):
    reply = client.get(static("js/shell.js"), headers={"Accept-Encoding": "gzip", "Range": "bytes=0-499"})
    assert reply.content == (settings.STATIC_DIR / "js/shell.js").read_bytes()[:500]


@pytest.mark.parametrize("name", ["../manage.py", "css", "missing.css"])
def test_the_present_version_serves_only_static_files(client, settings, name):
    assert client.get(settings.STATIC_URL + name).status_code == 404


@pytest.mark.parametrize(
    "path", ["/static/v/../manage.py", "/static/v/css", "/docs/../manage.py", "/docs/guide"]
)
def test_only_shipped_files_are_served(client, path):
    assert client.get(path).status_code == 404
