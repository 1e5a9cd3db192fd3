import pytest

from campaigns.actions.undo import undo
from campaigns.models import Entry
from characters.models import Trait
from play.rolls.actions.rolling import roll_trait
from play.rolls.models import Roll
from story.stage.actions import make_link, revoke_link
from tests.access.area import AreaTable, area_called
from tests.access.crawl import text_of
from tests.factories import api_of, browser_of
from tests.play.fights.arena import Brawl, armed


@pytest.mark.parametrize(
    "area", ["stage", "knowledge", "table", "rolls", "fights", "messages", "scenes", "clock"]
)
def test_the_link_carries_no_secret_even_in_the_gms_browser(db, area):
    table = AreaTable.for_area(area_called(area))
    path = f"/stage/{make_link(table.gm).code}/"
    replies = [browser_of(who).get(path + end) for who in (None, table.gm) for end in ("", "stream/")]
    assert {each.status_code for each in replies} == {200}
    assert [word for word in table.markers if any(word in each.text for each in replies)] == []


def test_a_revoked_link_is_gone_until_that_is_undone(table):
    path = f"/stage/{make_link(table.gm).code}/"
    revoke_link(table.gm)
    assert browser_of(None).get(path).status_code == 404
    undo(table.gm, table.last_entry().pk)
    assert browser_of(None).get(path).status_code == 200
    revoke_link(table.gm)
    assert make_link(table.gm).code not in path


def test_the_code_is_in_neither_the_journal_nor_an_export(table):
    code = make_link(table.gm).code
    export = api_of(table.gm).get(f"/api/v1/campaigns/{table.campaign.pk}/export")
    assert export.status_code == 200
    assert code not in text_of(export) + str(list(Entry.objects.values()))


def test_the_stage_names_what_a_roll_was_for(table):
    table.character("Ash", skills={"Lore": 1})
    roll = roll_trait(table.player, Trait.objects.get(name="Lore").pk)
    Roll.objects.filter(pk=roll.pk).update(label="Read the signs")
    assert "Lore <q>Read the signs</q>" in browser_of(None).get(f"/stage/{make_link(table.gm).code}/").text


def test_the_stage_says_whose_turn_it_is(table):
    Brawl.started(table, [armed(table, "Ash", 2)], [armed(table, "Thug", npc=True)], structure="simultaneous")
    assert "Round 1" in browser_of(None).get(f"/stage/{make_link(table.gm).code}/").text
