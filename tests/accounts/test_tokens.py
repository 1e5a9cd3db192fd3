from argparse import Namespace

import pytest
from django.test import Client
from django.utils.translation import get_language

from accounts.models import Token
from accounts.tokens import issue_token, owner_of
from campaigns import access
from campaigns.actions.founding import found_campaign
from campaigns.models import Campaign
from campaigns.people.actions import invite
from penuche.cli import token as command
from rules.errors import Refused
from tests.factories import ApiClient, api_of, browser_of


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


def holding(secret):
    return ApiClient(headers={"Authorization": f"Bearer {secret}"})


@pytest.fixture
def second(table):
    """The same GM's seat in another campaign."""
    return found_campaign(table.gm.user, name="Salt Roads", rules=table.campaign.rules)


def test_sending_the_form_again_makes_no_second_token(table):
    client = browser_of(table.gm)
    form = {"name": "Dice bot", "key": client.get("/account/").context["token_form"]["key"].value()}
    first = client.post("/account/tokens/", form)
    assert "is made already" in client.post("/account/tokens/", form, follow=True).text
    assert Token.objects.count() == 1
    assert status_with(table, f"Bearer {first.context['new_token']}") == 200

    client.post("/account/tokens/", form | {"key": first.context["token_form"]["key"].value()})
    assert Token.objects.count() == 2


def test_a_read_only_token_changes_nothing_and_is_not_handed_anothers_reply(table):
    reply = browser_of(table.gm).post("/account/tokens/", {"name": "Overlay", "read_only": "on"})
    reader, path = holding(reply.context["new_token"]), f"/api/v1/campaigns/{table.campaign.pk}"
    keyed = {"Idempotency-Key": "one"}
    assert api_of(table.gm).post(f"{path}/invites", headers=keyed).status_code == 200
    refusal = reader.post(f"{path}/invites", headers=keyed)
    assert (refusal.status_code, refusal.json()) == (403, {"detail": "This token is read-only."})
    assert reader.get(f"{path}/log").status_code == 200


def test_a_token_for_one_campaign_knows_of_no_other(table, second):
    reply = browser_of(table.gm).post("/account/tokens/", {"name": "Bot", "campaign_id": second.campaign_id})
    bot, hero = holding(reply.context["new_token"]), table.character()
    assert "Only for Salt Roads" in reply.text
    assert [each["name"] for each in bot.get("/api/v1/campaigns").json()["items"]] == ["Salt Roads"]
    assert bot.post(f"/api/v1/campaigns/{second.campaign_id}/messages", {"text": "Hi"}).status_code == 200
    assert bot.get(f"/api/v1/characters/{hero.pk}").status_code == 404
    assert bot.post("/api/v1/campaigns", {"name": "Mine"}).status_code == 403
    assert bot.post(f"/api/v1/invites/{invite(table.gm, role='gm').code}/accept").status_code == 403


def test_a_token_cannot_be_made_for_someone_elses_campaign(table, second):
    reply = browser_of(table.player).post(
        "/account/tokens/", {"name": "X", "campaign_id": second.campaign_id}
    )
    assert "campaign_id" in reply.context["token_form"].errors
    assert not Token.objects.exists()


def test_only_a_read_only_token_counts_in_an_address_and_only_for_events(table):
    full, reading = issue_token(table.gm.user), issue_token(table.gm.user, read_only=True)
    tries = [("events", reading), ("events", full), ("log", reading)]
    replies = [Client().get(f"/api/v1/campaigns/{table.campaign.pk}/{end}?token={key}") for end, key in tries]
    assert [each.status_code for each in replies] == [200, 401, 401]


def test_the_command_line_limits_a_token_by_a_campaigns_name(table, second, capsys, monkeypatch):
    monkeypatch.setattr(command.upkeep, "migrate", lambda: None)
    command.run(Namespace(name=table.gm.user.username, read_only=True, campaign="salt roads"))
    token = owner_of(capsys.readouterr().out.strip()).token
    assert (token.read_only, token.campaign_id) == (True, second.campaign_id)
    with pytest.raises(Refused, match=f"(?s)no campaign called 'Salt'.*{second.campaign_id}  Salt Roads"):
        command.run(Namespace(name=table.gm.user.username, read_only=False, campaign="Salt"))


def test_a_seat_taken_by_token_speaks_its_campaigns_language(table):
    Campaign.objects.update(language="fr")
    access.member_of(table.gm.user, table.campaign.pk)
    assert get_language() == "en"
    reply = api_of(table.gm).get(f"/api/v1/campaigns/{table.campaign.pk}", headers={"Accept-Language": "de"})
    assert reply["Content-Language"] == "fr"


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
