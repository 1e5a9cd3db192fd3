import pytest

from campaigns.actions.undo import undo
from campaigns.models import Audience, Campaign
from campaigns.texts import version_of
from campaigns.tray.queries import tray_of
from play.sessions import texts
from play.sessions.actions import end_session, start_session
from play.sessions.models import GameSession
from play.sessions.recap import as_text, draft_recap
from settings.lore.actions import edit_article, write_article
from settings.lore.queries import source
from story.knowledge.actions.learning import take_back
from story.knowledge.actions.notebook import set_objective, write_note
from story.knowledge.actions.showing import show
from story.knowledge.models import Discovery
from story.knowledge.queries.notebook import notebook
from story.knowledge.queries.sources import Source
from story.scenes.actions.playing import begin_scene
from story.scenes.outline import Kind
from story.scenes.queries.scenarios import outline_of
from tests.access.area import AreaTable, area_called
from tests.factories import browser_of
from tests.pressing import Page


@pytest.fixture
def widow(table):
    return write_article(table.gm, name="The Widow", text="She did it.", kind="person", audience=Audience.GM)


@pytest.fixture
def plot(table, widow):
    text = "## The mill\n\n- [ ] [[The Widow]] is lying\n- [ ] The wheel was jammed"
    plot = write_article(table.gm, name="Drowned", text=text, kind="scenario", audience=Audience.GM)
    begin_scene(table.gm, plot.pk)
    return plot


def find(table, plot, number, **arguments):
    key = outline_of(table.gm, plot).of_kind(Kind.CLUE)[number].key
    return show(table.gm, Source("part", plot.pk, key), **arguments)


def unfound(table):
    return [clue["words"] for each in notebook(table.gm)["unfound"] for clue in each["clues"]]


def test_a_table_that_knows_nothing_has_no_link_to_the_page(table, widow):
    assert "What we know" not in browser_of(table.player).get(table.url()).text
    show(table.gm, Source("person", widow.pk))
    assert "What we know" in browser_of(table.player).get(table.url()).text


def test_the_gm_sees_who_knows_a_clue_and_what_is_unfound(table, plot):
    clue = find(table, plot, 1, to=[table.player.pk])
    [for_gm], [for_player] = notebook(table.gm)["clues"], notebook(table.player)["clues"]
    assert (for_gm.known_by, for_player.known_by, for_player.origin.scene) == ("First Player", "", "The mill")
    assert notebook(table.other)["clues"] == []
    assert unfound(table) == ["The Widow is lying"]
    take_back(table.gm, clue.pk)
    assert (len(unfound(table)), notebook(table.player)["clues"]) == (2, [])


def test_a_clue_names_a_hidden_person_only_to_those_who_have_met_them(table, plot, widow):
    find(table, plot, 0)
    show(table.gm, Source("person", widow.pk), to=[table.player.pk])
    names = [notebook(each)["clues"][0].name for each in (table.player, table.other)]
    assert names == ["The Widow is lying", "something unknown is lying"]
    assert [(each.name, each.url) for each in notebook(table.player)["people"]] == [("The Widow", "")]


def test_only_the_latest_clue_for_everyone_waits_in_a_tray_and_the_first_still_undoes(table, plot):
    find(table, plot, 0)
    first = table.last_entry()
    find(table, plot, 1)
    assert [each.item.text for each in tray_of(table.player).own] == ["Clue: The wheel was jammed"]
    undo(table.gm, first.pk)
    assert unfound(table) == ["The Widow is lying"]


def test_a_clue_leaves_the_tray_shut_on_what_we_know_and_goes_with_its_session(table, plot):
    session = start_session(table.gm)
    find(table, plot, 1)
    found, [shown] = table.last_entry(), tray_of(table.player).own
    assert f'id="{shown.item.twin}"' in Page(table.player, table.url("known/")).text
    end_session(table.gm, session.pk)
    assert tray_of(table.player).own == []
    undo(table.gm, table.last_entry().pk)
    assert len(tray_of(table.player).own) == 1
    end_session(table.gm, session.pk)
    undo(table.gm, found.pk)
    assert len(unfound(table)) == 2


def test_a_found_clue_stays_found_when_its_words_are_mended(table, plot):
    find(table, plot, 1)
    text = source(table.gm, plot)
    edit_article(
        table.gm, plot.pk, text=text.replace("was jammed", "was jammed fast"), version=version_of(text)
    )
    assert unfound(table) == ["The Widow is lying"]


def test_an_npc_is_met_from_their_sheet_and_stays_hidden(table):
    thief = table.npc("Thief", audience=Audience.GM)
    Page(table.gm, table.url(f"characters/{thief.pk}/")).press("Mark as met").press("Everyone")
    assert [(each.name, each.url) for each in notebook(table.player)["people"]] == [("Thief", "")]


def test_a_clue_keeps_the_game_time_at_which_it_was_found(table, plot):
    Campaign.objects.update(clock=1500)
    find(table, plot, 1)
    assert notebook(table.player)["clues"][0].origin.game_time == "Day 2, 01:00"


def test_a_quest_lists_its_open_objectives(table):
    text = "- [x] Hear the story\n- [ ] Find the boy\n\n:::secret\n- [ ] Fail\n:::"
    quest = write_article(table.gm, name="The boy", kind="quest", text=text)

    def done():
        return [each.is_done for each in notebook(table.player)["quests"][0].objectives]

    assert done() == [True, False]
    set_objective(table.gm, quest.pk, outline_of(table.gm, quest).of_kind(Kind.CLUE)[1].key, done=True)
    assert (done(), table.log(table.player)[0]) == ([True, True], "Done: Find the boy")
    undo(table.gm, table.last_entry().pk)
    assert done() == [True, False]


def test_a_note_from_two_devices_keeps_both_and_its_writer_can_undo_it(table, plot):
    clue = find(table, plot, 1)
    for text in ("By whom?", "With an oar"):
        write_note(table.player, Discovery, clue.pk, text=text, version=version_of(""))
    [note] = notebook(table.player)["clues"][0].notes
    assert note.text.startswith("By whom?")
    assert note.text.endswith("With an oar")
    assert notebook(table.other)["clues"][0].notes == []
    undo(table.player, table.last_entry().pk)
    assert notebook(table.player)["clues"][0].notes == [("", "By whom?")]


def test_the_recap_tells_the_sessions_story(table, plot, widow):
    session = start_session(table.gm)
    letter = write_article(table.gm, name="A letter", audience=Audience.GM)
    for each in (Source("person", widow.pk), Source("article", letter.pk)):
        show(table.gm, each)
    find(table, plot, 0)
    end_session(table.gm, session.pk)
    find(table, plot, 1)
    assert draft_recap(table.gm, GameSession.objects.get()).split("\n\n") == [
        "### Scenes\n- The mill",
        "### People met\n- The Widow",
        "### Clues found\n- The Widow is lying",
        "### Handouts\n- [[A letter]]",
    ]


def test_the_recap_holds_nothing_that_only_some_know(db):
    table = AreaTable.for_area(area_called("knowledge"))
    draft = draft_recap(table.gm, GameSession.objects.get())
    assert "did it" in draft
    assert [word for word in table.markers if word in draft] == []


@pytest.mark.parametrize(
    "words", ["[[The Widow]] *did* it", ":::secret", "# a_b_c <b> &amp; `x` \\", "> [!secret]"]
)
def test_words_in_a_recap_read_as_they_were_said(table, words):
    assert texts.read(table.player, "recap", f"- {as_text(words)}").plain == words
