import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaigns.actions import undo
from campaigns.actions.founding import found_campaign
from campaigns.models import Member, Role
from campaigns.people import actions, queries
from rules.errors import Refused
from tests.factories import Table, UserFactory, api_of, browser_of, seat


def test_a_removed_member_loses_pages_and_api_but_their_character_stays(table):
    hero = table.character()
    page, api = browser_of(table.player), api_of(table.player)
    actions.remove(table.gm, table.player.pk)

    assert page.get(table.url()).status_code == 404
    assert api.get(f"/api/v1/campaigns/{table.campaign.pk}/log").status_code == 404
    assert table.campaign.name not in page.get("/").text
    assert type(hero).objects.visible_to(table.gm).get() == hero


@pytest.mark.parametrize(
    "step_down",
    [
        actions.leave,
        lambda gm: actions.remove(gm, gm.pk),
        lambda gm: actions.change_role(gm, gm.pk, role=Role.PLAYER),
    ],
    ids=["leaving", "removal", "demotion"],
)
def test_the_last_gm_can_step_down_only_once_there_is_another(table, step_down):
    table.add(Member, name="Imported", role=Role.GM)
    with pytest.raises(Refused, match="needs a GM"):
        step_down(table.gm)

    actions.change_role(table.gm, table.player.pk, role=Role.GM)
    step_down(table.gm)
    assert Member.objects.get(role=Role.GM, user__isnull=False) == table.player


def test_undo_cannot_leave_a_campaign_without_a_gm(table):
    actions.change_role(table.gm, table.player.pk, role=Role.GM)
    promotion = table.last_entry()
    actions.leave(table.gm)
    with pytest.raises(Refused):
        undo.undo(table.player, promotion.pk)


def test_one_person_is_gm_here_and_player_there(table):
    there = Table.make()
    actions.accept(table.gm.user, actions.invite(there.gm, role="player").code)
    roles = {each.id: each.role for each in queries.campaigns_of(table.gm.user)}
    assert roles == {table.campaign.pk: "gm", there.campaign.pk: "player"}


def reset(table):
    return browser_of(table.gm).post(table.url(f"people/{table.player.pk}/reset/"))


def test_a_gm_resets_a_player_who_plays_only_in_their_campaigns(table):
    second = found_campaign(table.gm.user, name="Another", rules=table.campaign.rules)
    actions.accept(table.player.user, actions.invite(second, role="player").code)
    table.add(Member, name="Imported")

    Client().post(reset(table).context["link"].url, {"password": "a long way round"})
    table.player.user.refresh_from_db()
    assert table.player.user.check_password("a long way round")


@pytest.mark.parametrize("standing", ["admin", "GM here", "GM elsewhere", "player elsewhere"])
def test_a_gm_cannot_reset_an_account_that_opens_more_than_their_own_tables(table, standing):
    user = table.player.user
    if standing == "admin":
        user.is_admin = True
        user.save()
    elif standing == "GM here":
        actions.change_role(table.gm, table.player.pk, role=Role.GM)
    elif standing == "GM elsewhere":
        found_campaign(user, name="Their own", rules=table.campaign.rules)
    else:
        code = actions.invite(Table.make().gm, role="player").code
        for each in (user, table.gm.user):
            actions.accept(each, code)

    assert reset(table).status_code == 403
    assert [person.name for person in queries.people(table.gm) if person.can_reset] == ["Second Player"]


def test_a_renamed_campaign_keeps_its_name_as_text_and_can_be_undone(table):
    browser_of(table.gm).post(table.url("people/campaign/"), {"name": "<b>Melt</b>", "accent": "ice"})
    assert "&lt;b&gt;Melt" in browser_of(table.player).get("/").text
    undo.undo(table.gm, table.last_entry().pk)
    assert queries.campaigns_of(table.gm.user)[0].name == "The Long Thaw"


def test_an_archived_campaign_is_put_aside_but_stays_readable(table):
    client = browser_of(table.player)
    actions.archive_campaign(table.gm, archived=True)
    assert client.get("/").context["current"] == []
    assert "is archived" in client.get(table.url()).text

    actions.archive_campaign(table.gm, archived=False)
    assert len(client.get("/").context["current"]) == 1


def test_the_pages_queries_do_not_grow_with_people_or_campaigns(table):
    client = browser_of(table.gm)

    def queries_made():
        with CaptureQueriesContext(connection) as made:
            assert client.get("/").status_code == client.get(table.url("people/")).status_code == 200
        return len(made)

    few = queries_made()
    for number in range(5):
        seat(table.campaign, f"Player {number}")
        actions.invite(table.gm, role="player")
        other = found_campaign(UserFactory(), name="Another", rules=table.campaign.rules)
        actions.accept(table.gm.user, actions.invite(other, role="player").code)
    assert queries_made() == few
