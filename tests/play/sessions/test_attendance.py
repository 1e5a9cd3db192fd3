from contextlib import ExitStack

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from campaigns.actions.undo import undo
from campaigns.live import presence
from characters.cast.actions import make_character, set_status
from characters.models import Character, Pool, Status
from characters.pools.kinds import FUDGE
from play.sessions.actions import end_session, reopen_session, start_session
from play.sessions.attendance import actions, queries
from play.sessions.lending.actions import lend
from play.sessions.models import GameSession
from play.table.queries import on_stage
from rules.errors import Refused
from tests.factories import api_of, browser_of


@pytest.fixture
def party(table):
    return table.character("Ash"), table.character("Birch", owner=table.other)


@pytest.fixture
def connect(monkeypatch):
    monkeypatch.setattr(presence, "_left_at", {})
    with ExitStack() as streams:
        yield lambda member: streams.enter_context(presence.connected(member.pk))


def at_the_table(table):
    return sorted(card.character.name for card in on_stage(table.gm))


def attending(table, session):
    ids = queries.present_at(table.gm, [session.pk])[session.pk]
    return sorted(Character.objects.filter(pk__in=ids).values_list("name", flat=True))


def ticked(reply):
    return [each.find_next("b").text for each in BeautifulSoup(reply.text, "html.parser").select("[checked]")]


def test_the_checklist_is_ticked_from_who_is_connected(table, party, connect):
    connect(table.player)
    gm, start = browser_of(table.gm, htmx=True), table.url("sessions/start/")
    assert ticked(gm.post(start, {"ask": "on"})) == ["Ash"]
    assert not GameSession.objects.exists()
    assert gm.post(start, {"ticked": "", "present": party[0].pk}).status_code == 204
    assert at_the_table(table) == attending(table, GameSession.objects.get()) == ["Ash"]


def test_a_full_table_is_asked_nothing(table, party, connect):
    connect(table.player)
    lend(table.other, party[1].pk, to=table.player.pk)
    assert (
        browser_of(table.gm, htmx=True).post(table.url("sessions/start/"), {"ask": "on"}).status_code == 204
    )
    assert attending(table, GameSession.objects.get()) == ["Ash", "Birch"]


def test_a_large_party_with_nobody_online_is_all_ticked(table, connect):
    names = [table.character(name).name for name in "ABCDE"]
    assert ticked(browser_of(table.gm, htmx=True).post(table.url("sessions/start/"), {"ask": "on"})) == names


def test_someone_is_connected_for_a_while_after_their_phone_dims(table, connect, monkeypatch):
    with presence.connected(table.player.pk):
        pass
    assert presence.connected_among([table.player.pk, table.other.pk]) == {table.player.pk}
    monkeypatch.setattr(presence, "GRACE_SECONDS", -1)
    assert presence.connected_among([table.player.pk]) == set()


def test_the_api_takes_and_gives_who_is_present(table, party):
    gm, path = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/sessions"
    assert gm.post(path, {"present": [str(table.npc().pk)]}).status_code == 422
    first = gm.post(path, {"present": [str(party[0].pk)]}).json()
    assert (
        first["present"]
        == gm.post(f"/api/v1/sessions/{first['id']}/end").json()["present"]
        == [str(party[0].pk)]
    )
    assert len(gm.post(path).json()["present"]) == 2
    assert [len(each["present"]) for each in gm.get(path).json()["items"]] == [2, 1]


def test_a_hidden_character_is_in_no_players_attendance(table, party):
    table.character("Changeling", owner=None, audience="gm")
    spy = table.character("Spy", owner=None, audience="gm")
    session = start_session(table.gm, present=[spy.pk])
    assert queries.present_at(table.other, [session.pk]) == {session.pk: []}
    page = browser_of(table.other).get(table.url(f"sessions/{session.pk}/")).text
    assert "Not here: Ash, Birch." in page
    assert "Changeling" not in page
    assert "Spy" not in page


def test_the_absent_come_back_at_the_end_and_the_long_away_do_not(table, party):
    table.character("Cedar", status=Status.AWAY)
    session = start_session(table.gm, present=[party[0].pk])
    end_session(table.gm, session.pk)
    assert at_the_table(table) == ["Ash", "Birch"]
    assert attending(table, session) == ["Ash"]
    reopen_session(table.gm, session.pk)
    assert at_the_table(table) == ["Ash"]


def test_awards_after_the_end_are_for_those_who_came(table, party):
    table.use_rules(fudge_points=True, advancement="experience", ep_per_session=2)
    end_session(table.gm, start_session(table.gm, present=[party[0].pk]).pk)
    gm = browser_of(table.gm, htmx=True)

    def fields(route, which):
        reply = gm.get(reverse(route, args=[table.campaign.pk]))
        return [each["value"] for each in BeautifulSoup(reply.text, "html.parser").select(which)]

    assert fields("rolls:award", "[checked]") == [str(party[0].pk)]
    assert fields("experience:award_party", "[type=number]") == ["2", "0"]


def test_undoing_the_start_brings_everyone_back(table, party):
    start_session(table.gm, present=[])
    undo(table.gm, table.last_entry().pk)
    assert at_the_table(table) == ["Ash", "Birch"]


def test_a_latecomer_gets_the_sessions_points_once(table, party):
    table.use_rules(fudge_points=True, points_per_session=2)
    session = start_session(table.gm, present=[party[0].pk])
    points = Pool.objects.filter(character=party[1], kind=FUDGE, amount__gt=0)
    assert not points.exists()
    for here in (True, True, False, True):
        actions.mark(table.other, party[1].pk, here=here)
    assert points.get().amount == 2
    assert attending(table, session) == ["Ash", "Birch"]


def test_a_player_cannot_end_a_long_absence(table):
    jailed = table.character(status=Status.AWAY)
    start_session(table.gm)
    with pytest.raises(Refused, match="Ask the GM"):
        actions.mark(table.player, jailed.pk, here=True)
    with pytest.raises(Refused, match="Ask the GM"):
        lend(table.player, jailed.pk, to=table.other.pk)


def test_however_a_character_comes_in_they_attend(table, party):
    session = start_session(table.gm, present=[])
    lend(table.gm, party[0].pk, to=table.other.pk)
    set_status(table.gm, party[1].pk, status=Status.ACTIVE)
    make_character(table.player, name="Cedar")
    assert attending(table, session) == ["Ash", "Birch", "Cedar"]
    undo(table.player, table.last_entry().pk)
    assert attending(table, session) == ["Ash", "Birch"]


def test_the_gms_checklist_keeps_a_latecomer_who_marked_themselves_meanwhile(table, party):
    session = start_session(table.gm, present=[party[0].pk])
    gm, path = browser_of(table.gm, htmx=True), table.url("sessions/here/")
    drawn = BeautifulSoup(gm.get(path).text, "html.parser").select("input[type=hidden]")
    actions.mark(table.other, party[1].pk, here=True)
    assert gm.post(path, {each["name"]: each["value"] for each in drawn}).status_code == 204
    assert attending(table, session) == ["Birch"]
