"""People, and what the GM makes up."""

from random import Random

import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import Audience
from characters.cast.actions import make_npc
from characters.models import Character
from settings.lore.links import links_in
from settings.lore.queries import source
from settings.lore.rendering import to_plain
from settings.models import Article, RandomTable
from settings.tables.actions import roll_table
from story.scenes.actions import improvising, people, playing
from story.scenes.models import Jotting
from story.scenes.queries.improvising import PLAIN_NAMES, fitting_name, jottings


def rename(table, character, name):
    with journal(table.gm, "character.edited") as entry:
        entry.update(Character.objects.get(pk=character.pk), name=name)


def test_a_link_reaches_any_character_that_the_reader_can_see(table, ash):
    table.npc("Lurker", audience=Audience.GM)
    text = "[[ash]] and [[Lurker]]"
    assert set(links_in([text], table.gm).targets) == {"ash", "lurker"}
    assert to_plain(text, links_in([text], table.other)) == "ash and something unknown"


def test_bringing_a_person_in_gives_one_sheet_and_tells_only_the_name(table, write):
    widow = write("Widow", "She did it.", "person")
    npc = people.bring_in(table.gm, article_id=widow.pk)
    assert people.bring_in(table.gm, article_id=widow.pk) == npc
    assert table.log(table.player) == ["Widow enters the scene.", "The Long Thaw begins."]
    assert not Article.objects.visible_to(table.player).exists()
    undo(table.gm, table.last_entry().pk)
    assert not Character.objects.exists()


@pytest.mark.parametrize("article_first", [True, False])
def test_an_article_and_a_sheet_of_one_name_find_each_other(table, write, article_first):
    steps = [lambda: write("Widow", kind="person"), lambda: make_npc(table.gm, name="widow", level=0)]
    for make in steps if article_first else reversed(steps):
        make()
    assert Article.objects.get().sheet == Character.objects.get()


def test_renaming_either_renames_both_and_their_links(table, write, edit):
    widow, note = write("Widow", kind="person"), write("Note", "Ask [[Widow]].")
    npc = people.give_sheet(table.gm, widow.pk)
    rename(table, npc, "Hester")
    assert (Article.objects.get(sheet=npc).name, source(table.gm, note)) == ("Hester", "Ask [[Hester]].")
    edit(widow, name="Hester Vane")
    assert Character.objects.get().name == "Hester Vane"


def test_links_follow_a_character_who_has_no_article(table, write):
    npc, note = table.npc("Thug"), write("Note", "Ask [[Thug|him]].")
    rename(table, npc, "Bruno")
    assert source(table.gm, note) == "Ask [[Bruno|him]]."


def test_a_name_comes_from_the_worlds_list_and_is_nobodys_yet(table):
    assert fitting_name(table.gm) in PLAIN_NAMES
    table.add(RandomTable, name="Enamels", rows="Red")
    table.add(RandomTable, name="River names", rows="Reed\nOtter")
    table.npc("Reed")
    assert {fitting_name(table.gm, generator=Random(seed)) for seed in range(4)} == {"Otter"}


def test_what_is_made_up_is_filed_under_the_scene_and_becomes_an_article(table):
    playing.name_scene(table.gm, "The inn")
    npc = make_npc(table.gm, name="Odo", level=0)
    roll_table(table.gm, table.add(RandomTable, name="Rumour", rows="Wolves").pk)
    improvising.jot(table.gm, "Odo owes [[Ash]] a favour, and knows it well")
    ((scene, filed),) = jottings(table.gm)
    made = [improvising.write_up(table.gm, each["id"]) for each in filed]
    assert scene == "The inn"
    assert [each.name for each in made] == ["Odo owes Ash a favour, and", "Rumour", "Odo"]
    assert (made[2].sheet, improvising.write_up(table.gm, filed[0]["id"])) == (npc, made[0])
    assert not Article.objects.visible_to(table.player).exists()


def test_undoing_an_npc_takes_it_off_the_list(table):
    make_npc(table.gm, name="Odo", level=0)
    undo(table.gm, table.last_entry().pk)
    assert not Jotting.objects.exists()
