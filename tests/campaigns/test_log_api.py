"""Following the log by the API."""

import json
from uuid import uuid4

from campaigns.journal import journal
from campaigns.models import Audience
from campaigns.web import paging
from tests.factories import api_of


def note(member, text, **line):
    with journal(member, "test.note") as entry:
        entry.describe(text, **line)
    return entry.row.pk


def texts(reply):
    return [each["text"] for each in reply.json()["items"]]


def test_the_log_after_a_cursor_comes_oldest_first_with_no_gap(table, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    api, log = api_of(table.player), f"/api/v1/campaigns/{table.campaign.pk}/log"
    seen = note(table.gm, "One")
    note(table.gm, "A plot", audience=Audience.GM)
    for text in ("Two", "Three", "Four"):
        note(table.gm, text)
    first = api.get(log, {"after": seen})
    assert texts(first) == ["Two", "Three"]
    assert texts(api.get(log, {"after": first.json()["items"][-1]["id"]})) == ["Four"]


def test_a_secret_entry_is_no_cursor(table):
    api, secret = api_of(table.player), note(table.gm, "A plot", audience=Audience.GM)
    for route in ("log", "events"):
        path = f"/api/v1/campaigns/{table.campaign.pk}/{route}"
        assert {api.get(path, {"after": each}).status_code for each in (secret, uuid4(), "x")} == {404}


def test_events_hold_the_logs_own_items_and_a_spectating_gm_gets_no_secret(table):
    api, path = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}"
    query = {"after": note(table.gm, "One"), "spectate": "true"}
    note(table.gm, "A plot", audience=Audience.GM)
    note(table.gm, "Two")
    event = json.loads(api.get(f"{path}/events", query | {"poll": "now"}).text.rpartition("data: ")[2])
    assert event["entries"] == api.get(f"{path}/log", query).json()["items"]
    assert [each["text"] for each in event["entries"]] == ["Two"]


def test_a_page_from_elsewhere_may_call_the_api_and_nothing_else(table, client):
    asking = {"Origin": "null", "Access-Control-Request-Method": "GET"}
    allowed = client.options("/api/v1/campaigns", headers=asking)
    assert allowed["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in allowed
    assert "Access-Control-Allow-Origin" not in client.get("/sign-in/", headers=asking)
