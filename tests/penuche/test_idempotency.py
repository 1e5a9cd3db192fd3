"""A repeated write acts once, and gets the same reply."""

import io

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts import receipts
from accounts.models import Receipt
from campaigns.models import Campaign
from characters.models import Character
from play.rolls.models import Roll
from tests.factories import UserFactory, api_of, browser_of
from transfer.archive.exporting import export

KEY = {"Idempotency-Key": "once"}


@pytest.fixture
def rolls(table):
    return f"/api/v1/characters/{table.character(skills={'Spear': 1}).pk}/rolls"


def throw(person, path, trait="Spear", **body):
    return api_of(person).post(path, {"trait": trait, **body}, headers=KEY)


def test_a_repeat_acts_once_and_gets_the_same_reply(table, rolls):
    first, second = throw(table.player, rolls), throw(table.player, rolls)
    assert first.status_code == second.status_code < 300
    assert first.json() == second.json()
    assert Roll.objects.count() == 1


def test_a_key_belongs_to_one_user_and_one_route(table, rolls):
    other_route = f"/api/v1/characters/{table.character('Birch', skills={'Spear': 0}).pk}/rolls"
    replies = [throw(table.player, rolls), throw(table.gm, rolls), throw(table.player, other_route)]
    assert len({reply.json()["id"] for reply in replies}) == 3
    assert throw(None, rolls).status_code == 401


def test_a_key_expires(table, rolls):
    throw(table.player, rolls)
    Receipt.objects.update(expires_at=timezone.now())
    throw(table.player, rolls)
    assert Roll.objects.count() == 2
    Receipt.objects.update(expires_at=timezone.now())
    receipts.forget_expired()
    assert not Receipt.objects.exists()


def test_a_refusal_does_not_use_the_key_up(table, rolls):
    assert throw(table.player, rolls, difficulty="Nonsense").status_code == 422
    assert throw(table.player, rolls, difficulty="Good").status_code < 300


def test_a_key_is_refused_for_a_different_request(table, rolls):
    throw(table.player, rolls)
    refused = throw(table.player, rolls, difficulty="Good")
    assert (refused.status_code, Roll.objects.count()) == (422, 1)
    assert "different request" in refused.json()["detail"]


def test_a_repeat_waits_for_the_first_to_be_answered(table, rolls, monkeypatch):
    first = throw(table.player, rolls)
    Receipt.objects.update(status=0)
    monkeypatch.setattr(
        receipts.time, "sleep", lambda _seconds: Receipt.objects.update(status=first.status_code)
    )
    assert throw(table.player, rolls).json() == first.json()


def test_a_repeat_of_a_request_that_never_finished_does_not_act(table, rolls, monkeypatch):
    throw(table.player, rolls)
    Receipt.objects.update(status=0)
    monkeypatch.setattr(receipts, "PATIENCE_SECONDS", 0)
    assert throw(table.player, rolls).status_code == 409
    assert Roll.objects.count() == 1


def test_a_double_click_imports_one_campaign(table):
    with export(table.gm) as file:
        archive = file.read()
    browser, path = browser_of(UserFactory(), htmx=True), reverse("transfer:import_campaign")
    replies = [browser.post(path, {"archive": io.BytesIO(archive)}, headers=KEY) for _ in range(2)]
    assert replies[0]["HX-Redirect"] == replies[1]["HX-Redirect"]
    assert Campaign.objects.count() == 2


def test_a_repeat_on_a_campaigns_page_leads_to_the_same_place(table):
    browser = browser_of(table.player, htmx=True)
    replies = [browser.post(table.url("building/new/"), {"name": "Ash"}, headers=KEY) for _ in range(2)]
    assert replies[0]["HX-Redirect"] == replies[1]["HX-Redirect"]
    assert Character.objects.count() == 1
