from importlib import import_module
from uuid import UUID

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.secrets import set_audience
from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import Audience, Campaign, Role
from characters.documents.reading import create_character
from play.sessions.actions import start_session, write_text
from play.sessions.models import Purpose
from settings.lore.actions import archive_article
from settings.lore.writing import make_article
from settings.models import Article, Mention, SearchRow
from settings.search.index import rebuild
from settings.search.queries import Search, first
from tests.factories import api_of, browser_of, seat


def found(member, query):
    return [hit.name for hit in Search(member, query).articles()]


@pytest.mark.parametrize(
    "query",
    [
        "elan",
        "ÉLAN",
        "ela",
        "soren STRASSE",
        "strasse sør",
        "elan bakes",
        "москв",
        "東京",
        "pastry",
        "'elan*\"",
    ],
)
def test_search_ignores_case_and_accents_and_matches_the_starts_of_words(table, write, query):
    write("Élan", "Søren bakes in the Straße. Москва 東京", tags=["Pastry"])
    write("Other", "Nothing here.")
    assert found(table.player, query) == ["Élan"]


@pytest.mark.parametrize("query", ["lan", "elan zebra", "***", "a OR b", "x" * 5000, "\\':* & !"], ids=len)
def test_other_queries_find_nothing_and_break_nothing(table, write, query):
    write("Élan")
    assert "Nothing was found" in browser_of(table.player).get(table.url("search/"), {"q": f"{query} ."}).text


def test_the_article_of_that_name_comes_first(table, write):
    for name, text in {"Wolf": "", "A den": "A wolf lives here.", "Dire wolf": ""}.items():
        write(name, text)
    assert found(table.player, "wolf") == ["Wolf", "Dire wolf", "A den"]


def test_search_follows_edits_removals_and_their_undoing(table, write, edit):
    ford = write("Ford", "Shallow")
    edit(ford, name="Bridge", text="Stone")
    assert [found(table.gm, word) for word in ("shallow", "ford", "bridge stone")] == [[], [], ["Bridge"]]
    undo(table.gm, table.last_entry().pk)
    assert [found(table.gm, word) for word in ("ford shallow", "stone")] == [["Ford"], []]
    archive_article(table.gm, ford.pk)
    assert found(table.gm, "shallow") == []
    undo(table.gm, table.last_entry().pk)
    assert found(table.gm, "shallow") == ["Ford"]


def test_a_hidden_name_cannot_be_found_through_a_link_to_it(table, write):
    cult = write("Cult", audience=Audience.GM)
    write("Road", "Beware [[Cult]] and [[Cult|them]].\n:::secret\nEels\n:::")
    assert [found(table.player, query) for query in ("cult", "beware cult", "eels", "road eels")] == [[]] * 4
    set_audience(table.gm, Article, cult.pk, audience=Audience.TABLE)
    assert found(table.player, "cult") == ["Cult", "Road"]


def test_hidden_matches_do_not_crowd_out_a_visible_one(table, write):
    write("Pond", "eels")
    with journal(table.gm, "test") as entry:
        for number in range(45):
            make_article(entry, name=f"Plot {number}", text="eels", audience=Audience.GM)
    assert first(Search(table.player, "eels").articles(), 1)[1] is False
    assert found(table.player, "eels") == ["Pond"]


def test_characters_and_the_log_are_searched_as_their_reader_sees_them(table):
    with journal(table.gm, "test") as entry:
        create_character(entry, {"name": "Ash", "skills": {"Knapping": 1}, "gm_notes": "Traitor"})
        entry.describe("The herd turns.")
        entry.describe("A traitor grins.", audience=Audience.GM)

    def hits(member, query):
        search = Search(member, query)
        return [hit.kind for hit in (*search.characters(), *search.log())]

    assert [hits(table.player, query) for query in ("knap", "herd", "traitor")] == [
        ["character"],
        ["log"],
        [],
    ]
    assert hits(table.gm, "traitor") == ["character", "log"]


def test_search_stays_inside_its_campaign_even_when_two_ids_begin_alike(table, write):
    write("Ford")
    twin = Campaign.objects.create(pk=UUID(int=table.campaign.pk.int ^ 1), name="Twin")
    search = Search(seat(twin, "Their GM", Role.GM), "ford")
    assert [*search.articles(), *search.log()] == []


def test_rebuilding_gives_what_the_journal_kept(table, write, edit):
    edit(write("Ford", "[[Road]]"), name="Bridge", text="[[Mill]]")

    def derived():
        return set(SearchRow.objects.values_list("source", "words")), set(
            Mention.objects.values_list("folded")
        )

    kept = derived()
    SearchRow.objects.all().delete()
    rebuild(table.campaign.pk)
    assert derived() == kept
    assert found(table.player, "bridge") == ["Bridge"]


def test_a_search_makes_no_more_queries_in_a_world_ten_times_the_size(table):
    def queries_with(numbers):
        with journal(table.gm, "test") as entry:
            for number in numbers:
                make_article(entry, name=f"Pond {number}", text="Full of eels, near [[Pond 0]].")
        with CaptureQueriesContext(connection) as made:
            assert len(first(Search(table.player, "eels").articles(), 6)[0]) == 6
        return len(made)

    assert queries_with(range(10)) == queries_with(range(10, 100))


def test_the_api_lists_and_searches_the_world(table, write):
    write("Ford", "**Shallow** water.\n:::secret\nEels\n:::")
    write("Mill")
    url, api = f"/api/v1/campaigns/{table.campaign.pk}/world", api_of(table.player)
    assert [each["name"] for each in api.get(url).json()["items"]] == ["Ford", "Mill"]
    assert [each["text"] for each in api.get(url, {"q": "shal"}).json()["items"]] == ["Shallow water."]


def test_recaps_are_found_and_the_gms_notes_only_by_the_gm(table):
    session = start_session(table.gm)
    for purpose, text in {Purpose.RECAP: "We crossed the ford.", Purpose.PRIVATE: "Eels next time."}.items():
        write_text(table.gm, session.pk, purpose, text=text, version="")
    asked = [(table.player, "crossed"), (table.player, "eels"), (table.gm, "eels")]
    assert [[hit.name for hit in Search(*each).log()] for each in asked] == [["Session 1"], [], ["Session 1"]]


def test_a_player_finds_the_party_s_skill_past_any_number_of_secret_ones(table):
    skills = {f"Spear {number}": 1 for number in range(25)}
    with journal(table.gm, "test") as entry:
        for name in ("Ash", "Birch"):
            create_character(entry, {"name": name, "skills": skills}, owner=table.player)
        for number in range(3):
            create_character(entry, {"name": f"Guard {number}", "skills": skills}, is_npc=True)
    assert [hit.name for hit in Search(table.player, "spear").characters()] == ["Birch", "Ash"]


@pytest.mark.parametrize(
    "query", ["公會", "不道德", "道", "會", "洞窟", "竜の洞窟に住む", "住む 公會", "ドラゴン", "ﾄﾞﾗ", "smaug"]
)
def test_search_finds_words_inside_chinese_and_japanese(table, write, query):
    write("不道德公會", "竜の洞窟に住む。レッドドラゴンSmaugだ。\n:::secret\n黄金\n:::")
    write("公園", "窟洞")
    assert found(table.player, query) == ["不道德公會"]
    assert (found(table.player, "黄金"), found(table.gm, "黄金")) == ([], ["不道德公會"])


def test_an_excerpt_of_japanese_marks_only_the_word(table, write):
    write("Cave", "あ" * 100 + "竜の洞窟に住む")
    (hit,) = Search(table.player, "洞窟").articles()
    assert hit.excerpt == (("…", False), ("あ" * 10 + "竜の", False), ("洞窟", True), ("に住む", False))


def test_an_index_made_before_words_were_paired_is_mended(table, write):
    write("不道德公會", "あ" * 50 + "洞窟")
    for row in SearchRow.objects.all():
        SearchRow.objects.filter(pk=row.pk).delete()
        row.words = " ".join(
            row.words[:5] + word for word in ["不道德公會", "あ" * 40][: 1 + (row.words[0] == "p")]
        )
        row.save(force_insert=True)
    assert found(table.player, "洞窟") == []
    import_module("settings.migrations.0009_words_in_pairs").pair_words(apps, None)
    assert found(table.player, "洞窟") == found(table.player, "公會") == ["不道德公會"]
