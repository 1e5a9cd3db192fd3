from datetime import timedelta

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Audience, Campaign, Member
from play.clock.models import Reminder
from play.rolls.models import Roll
from play.sessions import queries
from play.sessions.actions import end_session, start_session, write_text
from play.sessions.feats.queries import learners
from play.sessions.lending.actions import lend
from play.sessions.models import Purpose
from settings.lore.actions import write_article
from settings.models import StarChart
from story.scenes.actions.playing import name_scene
from story.scenes.actions.splitting import split_party
from story.scenes.queries.current import scene_of
from tests.factories import api_of, browser_of, seat
from tests.play.sessions.rolling import roll


@pytest.fixture
def party(table):
    return table.character("Ash", skills={"Spear": 1, "Lore": 1}), table.character("Birch", owner=table.other)


def play(table, present, recap):
    session = end_session(table.gm, start_session(table.gm, present=[each.pk for each in present]).pk)
    write_text(table.gm, session.pk, Purpose.RECAP, text=recap, version="")
    return session


def missed(member):
    return [each.prose["recap"].plain for each in queries.missed_recaps(member)]


def home(table, member, part="main"):
    page = BeautifulSoup(browser_of(member).get(table.url()).text, "html.parser")
    return " ".join(page.select_one(part).text.split())


def test_a_player_gets_the_recaps_since_they_last_came(table, party):
    ash, birch = party
    for present, recap in (([ash], "One"), (party, "Two"), ([ash], "Three"), ([ash], "Four")):
        play(table, present, recap)
    start_session(table.gm, present=[birch.pk])
    assert [missed(each) for each in (table.other, table.player, table.gm)] == [["Three", "Four"], [], []]
    assert missed(seat(table.campaign, "Newcomer")) == []
    page = home(table, table.other)
    assert (page.count("You missed"), page.count("Four"), page.count("Last time")) == (2, 1, 0)


def test_whoever_lent_their_character_missed_the_session(table, party):
    lend(table.other, party[1].pk, to=table.player.pk)
    play(table, party, "Birch fell in.\n:::secret\nHe was pushed.\n:::")
    assert missed(table.other) == ["Birch fell in."]


def test_notes_for_next_time_carry_into_the_next_session(table, party):
    write_text(table.gm, play(table, party, "One").pk, Purpose.NEXT, text="The wolves return", version="")
    assert "The wolves return" in home(table, table.gm)
    assert queries.in_full(table.gm, start_session(table.gm)).texts["private"] == "The wolves return"
    assert "wolves" not in home(table, table.player)


def test_home_leads_with_nothing_for_a_table_that_uses_none_of_it(table, party):
    assert home(table, table.player, ".left-off") == ""


def test_home_leads_with_the_place_the_scene_and_the_wounded(table, party):
    sol = {"name": "Sol", "designation": "", "x": 0, "y": 0, "z": 0}
    table.add(StarChart, stars=[sol], reach=2, ships=[["Trader", 1]], party_at="Sol")
    name_scene(table.gm, "The docks")
    split_party(table.gm, [party[1].pk], name="The vault")
    assert api_of(table.gm).post(f"/api/v1/characters/{party[0].pk}/damage", {"points": 3}).status_code == 200
    assert home(table, table.player, ".left-off") == "Place Sol Scene The docks Wounded Ash Hurt"
    assert "The docks · The vault" in home(table, table.gm, ".left-off")


def test_home_leads_with_the_date_and_the_next_thing_that_a_member_knows_is_due(table):
    Campaign.objects.update(clock=1440)
    table.add(Reminder, name="The ambush", due_at=2 * 1440, audience=Audience.GM)
    table.add(Reminder, name="The fair", due_at=3 * 1440, audience=Audience.TABLE)
    assert home(table, table.player, ".left-off") == "Date Day 2, 00:00 Due next The fair Day 4, 00:00"
    assert "The ambush" in home(table, table.gm, ".left-off")


def test_home_lists_the_open_quests_that_a_member_knows_of(table):
    for name, text, audience in (
        ("Find the bell", "- [x] Ask\n- [ ] Dive", Audience.TABLE),
        ("Pay the toll", "- [x] Pay", Audience.TABLE),
        ("Rob the duke", "- [ ] Climb", Audience.GM),
    ):
        write_article(table.gm, name=name, kind="quest", text=text, audience=audience)
    assert (
        home(table, table.player, "[aria-labelledby=quests-title]") == "Open quests Find the bell 1 of 2 done"
    )


def test_a_borrower_is_let_in_to_the_characters_scene(table, party):
    guest = seat(table.campaign, "Guest")
    name_scene(table.gm, "The docks")
    split_party(table.gm, [party[1].pk], name="The vault")
    lend(table.other, party[1].pk, to=guest.pk)
    assert scene_of(Member.objects.get(pk=guest.pk)).name == "The vault"


def test_the_wrap_up_sets_apart_the_rolls_of_an_earlier_day(table, party):
    table.use_rules(advancement="feats")
    old = [roll(table, party[0], skill, 2).pk for skill in ("Lore", "Spear")]
    roll(table, party[0], "Spear", 2)
    session = start_session(table.gm)
    Roll.objects.filter(pk__in=old).update(created=session.created - timedelta(days=3))
    lines = learners(table.gm, session)[0].lines
    assert [(each.terms.skill, each.successes, each.earlier_successes) for each in lines] == [
        ("Spear", 2, 1),
        ("Lore", 1, 1),
    ]
    page = browser_of(table.gm).get(table.url(f"sessions/{session.pk}/wrap-up/")).text
    assert page.index("1 was on an earlier day") < page.index("From an earlier day") < page.index("<b>Lore")
