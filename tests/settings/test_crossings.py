"""Where two features of a world meet, through the pages' own buttons."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.models import Character
from settings.models import Article
from tests.factories import Table, browser_of
from tests.pressing import Page


def written(table, **fields):
    reply = Page(table.gm, table.url("world/articles/new/")).press("Save", audience="table", **fields)
    return reply["HX-Redirect"]


def edited(table, path, **fields):
    assert Page(table.gm, f"{path}edit/").press("Save", **fields).status_code == 204


def add_pack(table, **fields):
    assert Page(table.gm, table.url("world/pack/add/")).press("Add it", **fields).status_code == 204


@pytest.mark.parametrize(("given", "place"), [("", 1300), ("7", 7)])
def test_an_event_moves_with_its_date_unless_it_was_given_a_place(table, given, place):
    flood = written(table, name="Flood", kind="event", when="Spring 1204", order=given)
    edited(table, flood, tags="water")
    edited(table, flood, when="Spring 1300")
    assert Article.objects.get().order == place


def test_a_restored_text_links_to_an_article_renamed_since(table):
    ford, road = written(table, name="Ford"), written(table, name="Road", text="To the [[ford]].")
    edited(table, road, text="Gone.")
    edited(table, ford, name="Bridge")
    Page(table.gm, f"{road}history/").press("Restore this text")
    assert f'To the <a href="{ford}"' in Page(table.player, road).text


def test_half_a_size_is_refused_since_it_can_be_neither_drawn_nor_packed(table):
    page = Page(table.gm, table.url("world/articles/new/"))
    assert "Give both" in page.press("Save", name="Yeti", kind="creature", height=3).text
    assert page.press("Save", name="Yeti", kind="creature", height=3, length=1).status_code == 204


def test_an_npc_keeps_no_creature_of_its_name_out_of_the_bestiary(table):
    table.npc("Dire wolf")
    add_pack(table, world="tioga")
    add_pack(table, world="tioga")
    assert Character.objects.filter(name="Dire wolf").count() == 2
    assert Page(table.gm, table.url("world/bestiary/")).press("To the scene: Dire wolf").status_code == 204
    pack = browser_of(table.gm).get(table.url("world/pack/")).getvalue()
    add_pack(Table.make(), pack=SimpleUploadedFile("tioga.zip", pack))


def test_encounters_of_one_name_in_two_scenarios_are_two_fights(table):
    wolf = table.npc("Wolf", is_template=True)
    scenarios = [written(table, name=name, kind="scenario") for name in ("Hunt", "Flight")]
    for scenario in Article.objects.all():
        dialog = Page(table.gm, table.url(f"world/bestiary/scenarios/{scenario.pk}/foes/"))
        dialog.press("Save", encounter="Ambush", template=wolf.pk)
    fights = [Page(table.gm, path).press("Fight: Ambush")["HX-Redirect"] for path in scenarios * 2]
    assert fights[0] == fights[2] != fights[1] == fights[3]


def test_adding_a_world_again_makes_no_twin_of_a_claimed_character(table):
    add_pack(table, world="tioga")
    Character.objects.filter(name="Thunder Voice").update(owner=table.player)
    add_pack(table, world="tioga")
    assert Character.objects.filter(name="Thunder Voice").count() == 1
