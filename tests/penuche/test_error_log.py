"""The error log, and the admin's page that shows it."""

import logging
import re
import secrets
import subprocess
import sys

import pytest
from django.db import OperationalError

from accounts.tokens import issue_token
from campaigns.jobs import running
from penuche import __version__, error_log
from penuche.middleware import GuardMiddleware
from tests.factories import UserFactory, browser_of
from tests.penuche.installation import Installation
from transfer.backups import automatic

logger = logging.getLogger(__name__)
CODE = "lowercaseonlycode"


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def admin(db):
    return browser_of(UserFactory(username="Wren", is_admin=True))


def fumble(monkeypatch, path, error):
    def process_view(*_arguments):
        raise error

    browser = browser_of(None)
    browser.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(GuardMiddleware, "process_view", process_view)
        return browser.get(path)


@pytest.mark.parametrize(
    ("path", "error"),
    [
        (f"/join/{CODE}/", KeyError(CODE)),
        (f"/stage/{CODE}/stream/?cursor={CODE}", OperationalError("disk I/O error")),
        (f"/reset/8a6f3c1e-52b7-4d09-9e41-c07d2f5ab318/{CODE}/", ValueError(f"The duke is {CODE}")),
        (f"/calendar.ics?key={CODE}", TypeError(f"In /calendar.ics?key={CODE}")),
        ("/api/v1/campaigns", OSError(f"Can't reach https://discord.example/api/webhooks/1/{CODE}")),
    ],
)
def test_an_error_gives_a_reference_that_the_admin_can_find_and_no_secret(admin, monkeypatch, path, error):
    reference = re.search(r"reference: ([0-9a-f]{8})", fumble(monkeypatch, path, error).text)[1]
    logger.error("Another")
    text = error_log.log_file().read_text()
    assert f"[{reference}]" in text and "in process_view" in text
    assert CODE not in text
    page = admin.get(f"/server/?reference={reference}").text
    assert type(error).__name__ in page and "Another" not in page


def test_no_kind_of_token_survives_in_a_message_and_names_in_code_do(db, settings):
    tokens = [issue_token(UserFactory()), settings.SECRET_KEY, "whsec_" + "ab+/" * 8, secrets.token_hex(16)]
    tokens += [secrets.token_urlsafe(size) for size in (12, 15) * 10]
    names = "campaigns_entry.request_key TemplateDoesNotExist daily-2026-03-14.backup"
    logger.error("%s Bearer %s /join/%s/ postgres://me:%s@db/x %s", " ".join(tokens), CODE, CODE, CODE, names)
    text = error_log.log_file().read_text()
    assert [token for token in (*tokens, CODE) if token in text] == []
    assert names in text


def test_text_in_a_record_cannot_pass_for_another():
    # Not through a logger: pytest would capture the lone surrogate, which kills one of its workers.
    handler = error_log.SharedFileHandler()
    handler.setFormatter(error_log.Formatter(quotes_exceptions=False))
    forged = "One\n2030-01-01T00:00:00Z ERROR Two \udc80"
    handler.handle(logging.makeLogRecord({"msg": forged, "levelname": "ERROR"}))
    assert [each.message for each in error_log.recent_errors(5)] == ["One"]


def test_the_log_is_rotated_and_read_newest_first(monkeypatch, tmp_path):
    monkeypatch.setattr(error_log, "MAX_BYTES", 100)
    handler = error_log.SharedFileHandler()
    handler.setFormatter(error_log.Formatter(quotes_exceptions=False))
    for number in range(30):
        handler.handle(logging.makeLogRecord({"msg": f"Fault {number}", "levelname": "ERROR"}))
    assert len(list(tmp_path.glob("errors.log*"))) == 1 + error_log.MAX_OLD_FILES
    assert [each.message for each in error_log.recent_errors(5)] == [f"Fault {29 - n}" for n in range(5)]


@pytest.mark.slow
def test_two_workers_rotate_one_log_and_lose_nothing(tmp_path):
    program = (
        "import django, logging, sys; from penuche import error_log; error_log.MAX_BYTES = 4000\n"
        "logging.getLogger().addHandler(handler := error_log.SharedFileHandler())\n"
        "for number in range(200): logging.error('Fault %s of the worker called %s', number, sys.argv[1])"
    )
    variables = Installation(tmp_path).variables | {"DJANGO_SETTINGS_MODULE": "penuche.conf"}
    workers = [subprocess.Popen([sys.executable, "-c", program, name], env=variables) for name in "ab"]
    assert [worker.wait() for worker in workers] == [0, 0]
    lines = [line for file in tmp_path.glob("data/errors.log*") for line in file.read_text().splitlines()]
    assert len(lines) == len(set(lines)) == 400


def test_the_admin_sees_the_server_backs_it_up_and_downloads_that(admin, monkeypatch, tmp_path):
    # A real one can't be made inside a test's transaction.
    monkeypatch.setattr(automatic, "back_up", lambda path: path.write_bytes(b"Every row"))
    page = admin.get("/server/").text
    assert all(each in page for each in (__version__, str(tmp_path), "There is none", "Nothing is running"))
    assert admin.get("/server/backups/newest/").status_code == 404
    assert "Backing up" in admin.post("/server/backups/", follow=True).text
    running.run_waiting()
    assert "manual-" in admin.get("/server/status/").text
    assert admin.get("/server/backups/newest/").getvalue() == b"Every row"
