import pytest

from campaigns.access import visible
from campaigns.actions.secrets import set_audience
from campaigns.actions.undo import undo
from campaigns.models import Audience
from campaigns.texts import version_of
from rules.errors import Refused
from settings.lore import actions, queries
from settings.lore.contents import contents
from settings.lore.forms import ArticleForm
from settings.lore.timeline import timeline
from settings.models import Article, Passage, Revision
from tests.factories import browser_of
from tests.pressing import Page

TWO_SECRETS = "Open.\n:::secret\nFirst.\n:::\n:::secret\nSecond.\n:::\nMore."


def page(member, article):
    return queries.article_page(member, visible(Article, member, article.pk))


def html(member, article):
    return "".join(part["html"] for block in page(member, article)["blocks"] for part in block["parts"])


def backlinks(member, article):
    return [each.name for each in page(member, article)["backlinks"]]


def test_links_follow_a_rename_and_its_undo(table, write, edit):
    road = write("Road", "To the [[Ford]], or [[ford|across]].")
    ford = write("Ford")
    edit(ford, name="Bridge")
    assert html(table.player, road).count(str(ford.pk)) == 2
    assert ">Bridge</a>" in html(table.player, road)
    assert backlinks(table.player, ford) == ["Road"]
    undo(table.gm, table.last_entry().pk)
    assert ">Ford</a>" in html(table.player, road)
    assert backlinks(table.player, ford) == ["Road"]


def test_a_new_article_under_an_old_name_takes_no_links(table, write, edit):
    road, ford = write("Road", "[[Ford]]"), write("Ford")
    edit(ford, name="Old Ford")
    assert backlinks(table.gm, write("Ford")) == []
    assert str(ford.pk) in html(table.gm, road)


def test_a_link_finds_an_article_by_another_of_its_names(table, write):
    road, ford = write("Road", "[[crossing]]"), write("Ford", aliases=["Crossing"])
    assert str(ford.pk) in html(table.player, road)
    assert backlinks(table.player, ford) == ["Road"]


def test_a_link_to_something_hidden_reads_like_a_link_to_nothing(table, write):
    road = write("Road", "Beware [[Cult]].")
    before = html(table.player, road)
    write("Cult", audience=Audience.GM)
    assert html(table.player, road) == before
    assert "Cult" not in before


def test_a_player_cannot_probe_for_a_hidden_name_with_a_note(table, write, edit):
    cult, road = write("Cult", audience=Audience.GM), write("Road", "[[Cult]]")
    before = html(table.player, road)
    note = write("Cult", "[[Cult]]", by=table.player)
    assert html(table.player, road) == before
    edit(cult, name="Order of the Eel")
    assert queries.source(table.player, note) == "[[Cult]]"


def test_no_seam_shows_where_a_secret_was_left_out(table, write):
    split = page(table.player, write("A", TWO_SECRETS))["blocks"]
    assert split == page(table.player, write("B", "Open.\n\nMore."))["blocks"]


def test_a_secret_stays_revealed_to_its_player_through_an_edit(table, write, edit):
    ford = write("Ford", TWO_SECRETS)
    second = Passage.objects.get(text="Second.")
    set_audience(table.gm, Passage, second.pk, audience=Audience.CHOSEN, chosen=[table.player])
    edit(
        ford,
        text=":::secret\nNew.\n:::\n:::secret #2\nSecond, reworded.\n:::\n:::secret #2\nA copy.\n:::\nOpen.",
    )
    assert html(table.player, ford) == "<p>Second, reworded.</p>\n<p>Open.</p>\n"
    assert html(table.other, ford) == "<p>Open.</p>\n"


def test_editing_only_a_secret_tells_the_players_nothing(table, write, edit):
    ford = write("Ford", TWO_SECRETS)
    edit(ford, text=queries.source(table.gm, ford).replace("First", "Third"))
    assert not table.last_entry().is_visible_to(table.player)


def test_two_editors_both_keep_their_words_and_their_secrets(table, write, edit):
    ford = write("Ford", TWO_SECRETS)
    opened = queries.source(table.gm, ford)
    edit(ford, text=opened.replace("Open.", "Deep."))
    edit(ford, text=opened.replace("First.", "Eels.") + " Cold.", version=version_of(opened))
    assert all(word in html(table.gm, ford) for word in ("Deep.", "Eels.", "Cold.", "First."))
    assert "Eels." not in html(table.player, ford)


def test_an_earlier_text_can_be_restored(table, write, edit):
    ford = write("Ford", TWO_SECRETS)
    edit(ford, text="Gone.")
    actions.restore_revision(table.gm, Revision.objects.get().pk)
    assert "Second." in html(table.gm, ford)
    assert html(table.player, ford) == "<p>Open.</p>\n<p>More.</p>\n"
    assert queries.history(table.gm, ford.pk)["revisions"][0]["text"] == "Gone."


def test_counts_tags_and_suggestions_leave_out_what_is_hidden(table, write):
    write("Ford", kind="place", tags=["river"])
    before = contents(table.player), queries.suggestions(table.player, "FO")
    write("Fort", kind="place", tags=["river", "cult"], audience=Audience.GM)
    assert (contents(table.player), queries.suggestions(table.player, "FO")) == before
    assert queries.suggestions(table.gm, "or") == ["Ford", "Fort"]


def test_a_note_is_private_until_its_writer_shares_it(table, edit):
    browser_of(table.player).post(table.url("world/articles/new/"), {"name": "Suspects", "text": "Ash"})
    note = Article.objects.get()
    assert (note.owner, note.is_visible_to(table.other)) == (table.player, False)
    edit(note, by=table.player, audience=Audience.TABLE)
    assert note.is_visible_to(table.other)
    undo(table.player, table.last_entry().pk)
    assert not Article.objects.visible_to(table.other).exists()


def test_events_are_ordered_by_the_last_number_in_their_date(table):
    client = browser_of(table.gm)
    for name, when in {
        "Someday": "soon",
        "Late": "17 April 2341",
        "Early": "-1,200",
        "Middle": "in 980",
    }.items():
        client.post(table.url("world/articles/new/"), {"name": name, "kind": "event", "when": when})
    assert [each["article"].name for each in timeline(table.gm)] == ["Early", "Middle", "Late", "Someday"]


def test_saving_the_form_does_not_undo_what_another_gm_changed_meanwhile(table, write, edit):
    ford = write("Ford", "Wet.", kind="place", tags=["river"])
    page = Page(table.gm, table.url(f"world/articles/{ford.pk}/edit/"))
    edit(ford, name="Bridge", tags=["stone"], era="Thaw", kind="power", colour="#112233")
    assert page.press("Save", text="Dry.").status_code == 204
    ford.refresh_from_db()
    assert (ford.name, ford.tags, queries.source(table.gm, ford)) == ("Bridge", ["stone"], "Dry.")
    assert (ford.era, ford.kind, ford.colour) == ("Thaw", "power", "#112233")


def test_the_second_of_two_gms_to_rename_an_article_is_shown_the_other_name(table, write, edit):
    ford = write("Ford", "Wet.")
    page = Page(table.gm, table.url(f"world/articles/{ford.pk}/edit/"))
    edit(ford, name="Bridge")
    assert "someone changed this to “Bridge”" in page.press("Save", name="Weir").text
    assert page.press("Save", name="Weir", insist="name").status_code == 204
    assert Article.objects.get().name == "Weir"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "FÖRD"}, "already an article"),
        ({"name": "a|b"}, "links are written"),
        ({"name": "\u0301"}, "needs a name"),
        ({"name": "A", "text": "x" * 100_001}, "longer than"),
        ({"name": "A", "text": ":::secret x :::\n" * 101}, "secret passages"),
        ({"name": "A", "tags": list(map(str, range(21)))}, "20 tags"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_article_is_refused_with_its_cause(write, fields, cause):
    write("Ford")
    with pytest.raises(Refused, match=cause):
        write(**fields)


def test_a_name_that_was_changed_before_the_reveal_stays_out_of_the_players_log(table, write, edit):
    miller = write("The traitor", audience=Audience.GM)
    edit(miller, name="The miller")
    set_audience(table.gm, Article, miller.pk, audience=Audience.TABLE)
    assert table.log(table.player) == ["Revealed: The miller", "The Long Thaw begins."]


def test_undo_cannot_leave_two_articles_with_one_name(table, write):
    actions.archive_article(table.gm, write("Ford").pk)
    removal = table.last_entry()
    write("Ford")
    with pytest.raises(Refused):
        undo(table.gm, removal.pk)


def test_renaming_a_hidden_article_refreshes_no_players_page(table, write, edit):
    write("Road", "To the [[Lair]].")
    edit(write("Lair", audience=Audience.GM), name="Den")
    entry = table.last_entry()
    assert (entry.told_all, bool(entry.told)) == (False, False)


def test_a_scenario_calls_for_rolls_that_only_the_gm_can_tap(table, write):
    hunt = write(
        "Hunt", "**Stealth or <x>, Good**, **Agility & Co or Wits, Poor**, **Well, now**", kind="scenario"
    )
    address = table.url(f"world/articles/{hunt.pk}/")
    page = browser_of(table.gm).get(address).text
    assert page.count('class="roll-call"') == 2
    assert "&quot;Agility &amp; Co or Wits&quot;, &quot;difficulty&quot;: -2" in page
    assert "<x>" not in page
    assert "roll-call" not in browser_of(table.player).get(address).text


KNOWN = ":::secret #1\nThe ford is deep. It is cold.\n:::"
NEW = ":::secret #1\nThe miller drowned her.\n:::"


@pytest.fixture
def revealed(table, write):
    ford = write("Ford", KNOWN)
    set_audience(table.gm, Passage, Passage.objects.get().pk, audience="chosen", chosen=[table.player])
    return ford


@pytest.mark.parametrize(
    "typed",
    [
        f"{NEW}\n{KNOWN}",
        f"{KNOWN}\n{NEW}",
        f"{NEW}\n{KNOWN.replace('cold.', 'cold, too.')}",
        KNOWN.replace(" It is", "\n:::secret\nThe miller drowned her.\n:::\nIt is"),
        KNOWN.replace("The ford", "\n:::secret\nThe miller drowned her.\n:::\nThe ford"),
    ],
)
def test_a_new_secret_beside_or_inside_a_revealed_one_starts_hidden(table, edit, revealed, typed):
    edit(revealed, text=typed)
    read = html(table.player, revealed)
    assert ["miller" in read, "deep" in read, "cold" in read] == [False, True, True]
    assert "miller" in html(table.gm, revealed)
    assert html(table.other, revealed) == ""


def test_an_earlier_wording_of_a_revealed_secret_comes_back_hidden(table, write, edit):
    ford = write("Ford", NEW)
    edit(ford, text=KNOWN)
    set_audience(table.gm, Passage, Passage.objects.get().pk, audience="table")
    actions.restore_revision(table.gm, Revision.objects.get().pk)
    assert (html(table.player, ford), "miller" in html(table.gm, ford)) == ("", True)


def test_the_editor_and_the_page_say_who_really_has_a_passage(table, revealed):
    address, gm = table.url(f"world/articles/{revealed.pk}/"), browser_of(table.gm)
    assert "Revealed to First Player" in gm.get(f"{address}edit/").text
    set_audience(table.gm, Article, revealed.pk, audience="gm")
    for text in (gm.get(address).text, gm.get(f"{address}edit/").text):
        assert ("Revealed to First Player" in text, "No player sees it." in text) == (False, True)


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("> [!secret]\n> She did it.", True),
        ("```ad-gm\nShe did it.\n```", True),
        (":::secret\n> [!secret]\n> She did it.\n:::", False),
        ("> [!note]\n> Type `[!secret]` in Obsidian.", False),
    ],
)
def test_a_secret_pasted_from_obsidian_is_not_saved_in_the_open(table, text, refused):
    form = ArticleForm({"name": "Widow", "text": text}, member=table.gm, is_new=True)
    assert ("hides nothing" in str(form.errors.get("text"))) is refused
