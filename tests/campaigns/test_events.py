import json
from uuid import uuid4

import pytest

from campaigns.actions import secrets
from campaigns.journal import journal
from campaigns.live import events
from campaigns.log import cursors
from campaigns.models import Audience, Role
from characters.models import Character, Trait
from play.rolls.actions.rolling import roll_trait
from tests.factories import browser_of


class Watcher:
    """An open page, without the network."""

    def __init__(self, member):
        member.campaign.refresh_from_db()
        self.viewer = events.viewer_at(member, cursors.cursor_of(member))

    def update(self):
        [update] = events.updates_for(self.viewer.member.campaign_id, [self.viewer])
        self.viewer.position = update.position
        return update

    def news(self):
        sent = self.update().events.decode()
        return json.loads(sent.split("data: ", 1)[1]) if sent else None


def note(member, text, **line):
    with journal(member, "test.noted") as entry:
        entry.describe(text, **line)
    return entry


def test_a_secret_sends_the_others_nothing_and_leaves_their_cursor_alone(table):
    watcher, cursor = Watcher(table.player), cursors.cursor_of(table.player)
    with journal(table.gm, "test.plotted") as entry:
        trait = entry.create(Trait, character=table.character(), name="Cursed", audience=Audience.GM)
        entry.describe("Ash is cursed.", about=trait)
    assert watcher.news() is None
    assert cursors.cursor_of(table.player) == cursor


def test_a_change_invalidates_the_row_and_its_ancestors(table):
    ash = table.character(skills={"Spear": 0})
    spear, watcher = Trait.objects.get(), Watcher(table.other)
    with journal(table.player, "test.trained") as entry:
        entry.update(spear, level=1)
    assert set(watcher.news()["topics"]) == {
        str(spear.pk),
        str(ash.pk),
        "characters.trait",
        "characters.character",
    }


def test_a_changed_card_comes_again_with_the_event_to_those_who_can_still_see_it(table):
    ash = table.character(skills={"Spear": 0})
    watchers = [Watcher(table.gm), Watcher(table.other)]
    roll = roll_trait(table.player, Trait.objects.get().pk)
    assert not any("redrawn" in each.news() for each in watchers)

    def relabel(label, **hiding):
        with journal(table.gm, "test.relabelled") as entry:
            entry.update(ash, **hiding)
            entry.update(roll, label=label)
        return [each.news().get("redrawn", {}).get(f"entry-{roll.entry_id}", "") for each in watchers]

    assert ["At the ford" in each for each in relabel("At the ford")] == [True, True]
    gms, players = relabel("In the dark", audience=Audience.GM)
    assert "In the dark" in gms
    assert not players


def test_hiding_refreshes_those_who_could_see(table):
    thug, watcher = table.npc(), Watcher(table.player)
    secrets.set_audience(table.gm, Character, thug.pk, audience=Audience.GM)
    news = watcher.news()
    assert "*" in news["topics"]
    assert news["entries"] == []


def test_six_viewers_cost_no_more_queries_than_one(table, django_assert_num_queries):
    viewers = [Watcher(member).viewer for member in (table.gm, table.player, table.other) * 2]
    note(table.gm, "Ash waves.", about=table.character())
    with django_assert_num_queries(2):
        updates = events.updates_for(table.campaign.pk, viewers)
    assert [b"Ash waves." in update.events for update in updates] == [True] * 6


def test_a_change_of_seats_ends_streams_once(table):
    watcher, cursor = Watcher(table.gm), cursors.cursor_of(table.gm)
    with journal(table.gm, "test.demoted") as entry:
        entry.update(table.gm, role=Role.PLAYER)
    assert watcher.update().expired

    watcher.viewer = events.viewer_at(table.gm, cursor)
    assert f"seat:{table.gm.pk}" in watcher.news()["topics"]


def test_a_page_that_is_far_behind_is_told_to_refresh(table):
    cursor = cursors.cursor_of(table.player)
    for number in range(events.MAX_CATCH_UP + 5):
        newest = note(table.gm, str(number))
    reply = browser_of(table.player).get(table.url(f"stream/?cursor={cursor}")).text
    assert reply == f'id: {newest.id}\ndata: {{"entries": [], "topics": ["*"]}}\n\n'


def test_a_stream_resumes_from_its_last_event(table):
    first, _second = note(table.gm, "One."), note(table.gm, "Two.")
    reply = browser_of(table.player).get(table.url("stream/"), headers={"Last-Event-ID": str(first.id)}).text
    assert "Two." in reply
    assert "One." not in reply


@pytest.mark.parametrize("kind", ["unknown", "malformed", "secret"])
def test_a_cursor_that_was_never_given_reloads_the_page(table, kind):
    secret = note(table.gm, "Psst.", audience=Audience.GM)
    cursor = {"unknown": uuid4(), "malformed": "12", "secret": secret.id}[kind]
    assert browser_of(table.player).get(table.url(f"stream/?cursor={cursor}")).content == events.RELOAD
