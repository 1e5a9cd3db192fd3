from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Effect
from play.harm.actions.damage import hurt
from play.table import actions, queries
from tests.access.area import AreaTable, area_called
from tests.factories import browser_of


def test_the_party_lists_ones_own_first_then_the_claimed_then_spares_then_those_away(table):
    table.character("Ash", status="away", owner=table.other)
    table.character("Birch", owner=None)
    table.character("Cedar", owner=table.other)
    table.character("Elm")
    assert [each.name for each in queries.party(table.player)] == ["Elm", "Cedar", "Birch", "Ash"]


def test_a_card_shows_the_best_traits_to_those_who_can_roll_them(table):
    table.character(skills={f"Skill {level}": level for level in range(-3, 5)})
    [own], [anothers] = queries.on_stage(table.player), queries.on_stage(table.other)
    assert [trait.level for trait in own.traits] == [
        "Legendary",
        "Superb",
        "Great",
        "Good",
        "Fair",
        "Mediocre",
    ]
    assert anothers.traits == []


def test_an_npc_comes_and_goes_from_the_scene(table):
    thug = table.npc(overall_level=1)
    [for_gm], [for_player] = queries.on_stage(table.gm), queries.on_stage(table.player)
    assert (for_gm.traits, for_player.traits) == ([("Any trait", "Good")], [])
    actions.stage_npc(table.gm, thug.pk, in_scene=False)
    assert (queries.on_stage(table.gm), queries.off_stage(table.gm)) == ([], [(thug.pk, "Thug")])


def test_the_table_costs_no_more_queries_for_a_crowd(table):
    def count():
        with CaptureQueriesContext(connection) as made:
            assert gm.get(table.url("table/")).status_code == 200
        return len(made)

    gm = browser_of(table.gm)
    table.character(skills={"Spear": 1})
    table.npc(skills={"Club": 0})
    few = count()
    for number in range(6):
        table.character(f"Hunter {number}", skills={"Spear": 1})
        table.npc(f"Wolf {number}", skills={"Bite": 0})
    assert count() == few


def test_the_shared_screen_holds_no_secret_though_the_gm_opened_it(db):
    table = AreaTable.for_area(area_called("table"))
    gm = browser_of(table.gm)
    shown = [
        gm.get(table.url("table/shared/"), follow=True).text,
        gm.get(table.url("stream/?spectate")).text,
        gm.get(table.url("panels/play-table-cast/"), headers={"X-Spectate": "1"}).text,
    ]
    assert "Thug" in shown[0]
    assert [word for word in table.markers if word in "".join(shown)] == []


def test_a_card_shows_levels_as_they_would_be_rolled_now(table):
    hero = table.character(skills={"Covert/Lockpicking": 2})
    hurt(table.gm, [hero.pk], points=3)
    table.add(Effect, character=hero, name="Cursed", modifier=-1, audience="gm")
    [for_gm], [for_player] = queries.on_stage(table.gm)[0].traits, queries.on_stage(table.player)[0].traits
    assert (for_gm.level, for_player.level, for_player.short_name) == ("Fair", "Good", "Lockpicking")


def test_the_gm_is_offered_those_off_stage_only_on_asking(table):
    table.npc("Ferryman", in_scene=False)
    gm = browser_of(table.gm, htmx=True)
    page = gm.get(table.url("panels/play-table-cast/")).text
    assert "Bring in" in page
    assert "Ferryman" not in page
    assert "Ferryman" in gm.get(table.url("table/off-stage/")).text
