from django.urls import reverse

from campaigns.tray.queries import tray_of
from play.fights.actions import rounds
from tests.campaigns.tray.test_tray import own, refetching
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


def test_a_turn_waits_on_its_player_until_they_roll(table):
    ash, birch = armed(table, "Ash"), armed(table, "Birch", owner=table.other)
    brawl = Brawl.prepared(table, [ash, birch], [armed(table, "Thug", npc=True)])
    assert own(table.player) == []
    rounds.start_fight(table.gm, brawl.id)
    assert (own(table.player), own(table.gm)) == ([("turn", "Ash is up in The ford.")], [])
    [turn] = tray_of(table.player).own
    path = reverse("fights:roll", args=[table.campaign.pk, turn.item.id])
    client = browser_of(table.player)
    assert table.player in refetching(table, lambda: client.post(path, {"beat": turn.item.values["beat"]}))
    assert (own(table.player), own(table.other)) == ([], [("turn", "Birch is up in The ford.")])


def test_in_alternating_turns_only_one_player_is_up(table):
    ash, birch = armed(table, "Ash"), armed(table, "Birch", owner=table.other)
    brawl = Brawl.prepared(table, [ash], [birch], structure="alternating")
    rounds.start_fight(table.gm, brawl.id)
    for member in (table.player, table.other):
        for turn in tray_of(member).own:
            path = reverse("fights:roll", args=[table.campaign.pk, turn.item.id])
            browser_of(member).post(path, {"beat": turn.item.values["beat"]})
    assert len(own(table.player) + own(table.other)) == 1
