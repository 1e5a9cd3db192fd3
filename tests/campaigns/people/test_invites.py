from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.http import Http404
from django.test import Client
from django.utils import timezone

from accounts.models import User
from campaigns.models import Invite, Member
from campaigns.people import actions
from rules.errors import Refused
from tests.factories import PASSWORD, UserFactory, api_of, browser_of


@pytest.fixture
def invite(table):
    return actions.invite(table.gm, role="player")


def test_a_stranger_joins_with_one_form_and_lands_on_the_campaigns_home(table, invite, client):
    reply = client.post(f"/join/{invite.code}/", {"username": "Newcomer", "password": PASSWORD})
    member = Member.objects.get(user=get_user(client))
    assert reply.url == table.url()
    assert (member.name, member.role, member.user.is_admin) == ("Newcomer", "player", False)
    assert table.log(table.player)[0] == "Newcomer joins the table."


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("taken", "is taken"), ("", "required"), ("x" * 61, "at most 60"), ("a\u200bb", "invisible")],
)
def test_a_bad_name_is_refused_with_its_cause(invite, client, name, complaint):
    UserFactory(username="Taken")
    reply = client.post(f"/join/{invite.code}/", {"username": name, "password": "some other words"})
    assert complaint in reply.text
    assert Member.objects.count() == 3


def test_sending_the_form_again_signs_in_rather_than_clashing_with_oneself(table, invite):
    for client in (Client(), Client()):
        reply = client.post(f"/join/{invite.code}/", {"username": "Newcomer", "password": PASSWORD})
        assert (reply.url, get_user(client).username) == (table.url(), "Newcomer")
    assert Member.objects.count() == 4


def test_opening_an_invitation_joins_nobody(invite):
    assert "Join as" in browser_of(UserFactory()).get(f"/join/{invite.code}/").text
    assert Member.objects.count() == 3


@pytest.mark.parametrize("ending", ["expired", "revoked", "archived"])
def test_an_ended_invitation_lets_nobody_in_and_names_no_campaign(table, invite, client, ending):
    if ending == "expired":
        Invite.objects.update(expires=timezone.now() - timedelta(seconds=1))
    elif ending == "revoked":
        actions.revoke(table.gm, invite.pk)
    else:
        actions.archive_campaign(table.gm, archived=True)

    reply = client.post(f"/join/{invite.code}/", {"username": "Late", "password": PASSWORD})
    assert reply.status_code == 404
    assert table.campaign.name not in reply.text
    assert not User.objects.named("Late").exists()
    assert api_of(UserFactory()).post(f"/api/v1/invites/{invite.code}/accept").status_code == 404


def test_the_api_invites_and_accepts_and_accepting_twice_makes_one_seat(table):
    made = api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/invites", {"role": "gm"}).json()
    assert made["url"].endswith(f"/join/{made['code']}/")
    api = api_of(UserFactory())
    first, second = (api.post(f"/api/v1/invites/{made['code']}/accept").json() for _ in "12")
    assert (
        first
        == second
        == {"id": str(table.campaign.pk), "name": "The Long Thaw", "archived": False, "role": "gm"}
    )
    assert Member.objects.count() == 4


def test_an_invitation_can_raise_a_role_but_never_lowers_one(table, invite):
    assert actions.accept(table.gm.user, invite.code).is_gm
    assert actions.accept(table.player.user, actions.invite(table.gm, role="gm").code).is_gm


def test_a_removed_player_needs_a_new_invitation_and_then_gets_their_old_seat(table, invite):
    actions.remove(table.gm, table.player.pk)
    with pytest.raises(Http404):
        actions.accept(table.player.user, invite.code)
    assert actions.accept(table.player.user, actions.invite(table.gm, role="player").code) == table.player


def test_a_demoted_gm_cannot_return_by_a_link_that_they_saw(table):
    code = actions.invite(table.gm, role="gm").code
    actions.accept(table.player.user, code)
    actions.change_role(table.gm, table.player.pk, role="player")
    with pytest.raises(Http404):
        actions.accept(table.player.user, code)


@pytest.mark.usefixtures("capped")
def test_open_invitations_stop_at_the_limit(table):
    tomorrow = timezone.now() + timedelta(days=1)
    Invite.objects.bulk_create(
        Invite(campaign=table.campaign, expires=tomorrow) for _ in range(actions.MAX_OPEN_INVITES - 1)
    )
    actions.invite(table.gm, role="player")
    with pytest.raises(Refused, match="open invitations"):
        actions.invite(table.gm, role="player")


@pytest.mark.usefixtures("capped")
def test_seats_stop_at_the_limit(table, invite):
    Member.objects.bulk_create(
        Member(campaign=table.campaign, name="Seat") for _ in range(actions.MAX_MEMBERS - 4)
    )
    actions.accept(UserFactory(), invite.code)
    with pytest.raises(Refused, match="full"):
        actions.accept(UserFactory(), invite.code)


def test_the_link_box_holds_the_invitation_that_was_just_made(table):
    browser, people = browser_of(table.gm, htmx=True), table.url("people/")
    browser.post(f"{people}invites/", {"role": "player", "days": 7})
    shown = browser.get(browser.post(f"{people}invites/", {"role": "gm", "days": 7})["HX-Redirect"])
    codes = dict(Invite.objects.values_list("role", "code"))
    assert codes["gm"] in shown.context["link"].url
    assert "This link is for GMs" in shown.text
    assert codes["player"] in browser.get(people).context["link"].url
