import pytest
from django.test import Client

from accounts.models import Token
from accounts.tokens import issue_token
from rules.errors import Refused
from tests.factories import browser_of


def status_with(table, authorization):
    return (
        Client(headers={"Authorization": authorization})
        .get(f"/api/v1/campaigns/{table.campaign.pk}")
        .status_code
    )


def test_a_token_made_in_the_browser_is_shown_once_and_works_until_revoked(table):
    client = browser_of(table.gm)
    reply = client.post("/account/tokens/", {"name": "Dice bot"})
    secret = reply.context["new_token"]
    assert secret in reply.text
    assert "no-store" in reply["Cache-Control"]
    assert secret not in client.get("/account/").text
    assert status_with(table, f"Bearer {secret}") == 200

    client.post(f"/account/tokens/{Token.objects.get().pk}/revoke/")
    assert status_with(table, f"Bearer {secret}") == 401


def test_what_is_stored_does_not_open_the_api(table):
    secret = issue_token(table.gm.user)
    stored = [str(value) for value in Token.objects.values_list().get()]
    assert not any(secret[-20:] in value for value in stored)
    assert {status_with(table, f"Bearer {value}") for value in stored} == {401}


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer ", "Basic abc", "Bearer é", "Bearer " + "x" * 9000])
def test_a_malformed_token_is_a_401(table, header):
    assert status_with(table, header) == 401


def test_a_signed_in_browser_is_not_a_token(table):
    assert browser_of(table.gm).get(f"/api/v1/campaigns/{table.campaign.pk}").status_code == 401


@pytest.mark.usefixtures("capped")
def test_tokens_stop_at_the_limit(table, settings):
    for _ in range(settings.TOKENS_PER_USER):
        issue_token(table.gm.user)
    with pytest.raises(Refused, match="Revoke one"):
        issue_token(table.gm.user)
