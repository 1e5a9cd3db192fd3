import pytest

from campaigns.actions.secrets import set_audience
from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import Audience, Member
from campaigns.tray.queries import tray_of
from characters.models import Gear
from play.sessions.actions import end_session, start_session
from play.sessions.lending.actions import lend
from rules.errors import Refused
from settings.lore.actions import write_article
from settings.models import Article, Passage
from story.knowledge.actions.learning import share
from story.knowledge.actions.notebook import write_note
from story.knowledge.actions.showing import clear_screens, show
from story.knowledge.models import Discovery
from story.knowledge.queries import learners
from story.knowledge.queries.contents import contents_of, on_screen
from story.knowledge.queries.sources import Source
from story.scenes.actions.playing import name_scene
from story.scenes.models import Group, Placement
from tests.factories import api_of, browser_of


@pytest.fixture
def letter(table):
    text = "Come at once.\n\n:::secret\nIt is forged.\n:::"
    return write_article(table.gm, name="Letter", text=text, audience=Audience.GM)


def show_it(table, article, *members):
    return show(table.gm, Source("article", article.pk), to=[each.pk for each in members] or None)


def handouts(member):
    return [str(each) for each in Discovery.objects.visible_to(member)]


def waiting(member):
    return [each.item.text for each in tray_of(member).own]


def can_read(member, article):
    return Article.objects.visible_to(member).filter(pk=article.pk).exists()


def test_the_api_shows_an_article_to_one_player_without_its_secrets(table, letter):
    reply = api_of(table.gm).post(f"/api/v1/articles/{letter.pk}/show", {"to": [str(table.player.pk)]})
    [item] = api_of(table.player).get(f"/api/v1/campaigns/{table.campaign.pk}/waiting").json()["items"]
    assert (item["kind"], item["text"], item["id"]) == ("handout", "Letter", reply.json()["id"])
    seen = browser_of(table.player).get(table.url(f"known/{item['id']}/")).text
    assert "Come at once." in seen
    assert "forged" not in seen
    assert (can_read(table.player, letter), can_read(table.other, letter)) == (True, False)
    assert [each.awaiting for each in tray_of(table.gm).awaited] == [["First Player"]]


def test_the_api_takes_no_body_for_everyone(table, letter):
    assert api_of(table.gm).post(f"/api/v1/articles/{letter.pk}/show", b"").status_code == 200
    assert on_screen(Member.spectator(table.campaign))


@pytest.mark.parametrize("to", [[], ["00000000-0000-0000-0000-000000000001"]])
def test_naming_nobody_at_the_table_shows_it_to_nobody(table, letter, to):
    assert api_of(table.gm).post(f"/api/v1/articles/{letter.pk}/show", {"to": to}).status_code == 422
    assert not can_read(table.player, letter)


def test_showing_to_one_never_hides_from_another(table, letter):
    show_it(table, letter, table.player)
    show_it(table, letter, table.other)
    assert handouts(table.player) == handouts(table.other) == ["Letter"]
    assert can_read(table.player, letter)
    assert on_screen(Member.spectator(table.campaign)) is None


def test_a_second_tap_adds_nothing(table, letter):
    show_it(table, letter)
    entry = table.last_entry()
    show_it(table, letter)
    assert table.last_entry() == entry


@pytest.mark.parametrize("clear", [clear_screens, lambda gm: name_scene(gm, "The road")])
def test_a_cleared_handout_is_kept(table, letter, clear):
    show_it(table, letter)
    clear(table.gm)
    assert on_screen(table.player) is None
    assert handouts(table.player) == waiting(table.player) == ["Letter"]
    undo(table.gm, table.last_entry().pk)
    assert on_screen(table.player)


def test_undo_hides_it_again_even_once_the_screens_are_cleared(table, letter):
    show_it(table, letter)
    shown = table.last_entry()
    clear_screens(table.gm)
    undo(table.gm, shown.pk)
    assert handouts(table.player) == waiting(table.player) == []
    assert not can_read(table.player, letter)


def test_hiding_the_article_takes_it_off_every_screen(table, letter):
    show_it(table, letter)
    set_audience(table.gm, Article, letter.pk, audience=Audience.GM)
    assert (on_screen(table.player), handouts(table.player), waiting(table.player)) == (None, [], [])


def test_a_passage_or_an_item_is_shown_without_what_holds_it(table, letter):
    thief = table.npc("Thief", audience=Audience.GM, gear=[{"name": "Key", "description": "Cold iron"}])
    passage = Passage.objects.get(article=letter, audience=Audience.GM)
    for source, words in (
        (Source("passage", passage.pk), "forged"),
        (Source("gear", Gear.objects.get().pk), "iron"),
    ):
        show(table.gm, source)
        assert words in contents_of(table.player, on_screen(table.player).discovery).html
    assert not can_read(table.player, letter)
    assert thief.name not in " ".join(table.log(table.player))


def test_a_split_party_is_shown_things_by_scene(table, letter):
    table.character("Ash")
    table.add(
        Placement,
        group=table.add(Group, is_apart=True),
        character=table.character("Birch", owner=table.other),
    )
    show_it(table, letter)
    assert (handouts(table.player), handouts(table.other)) == (["Letter"], [])


def test_what_a_character_learned_goes_to_their_next_player_and_back_on_undo(table, letter):
    ash = table.character("Ash")
    show_it(table, letter, table.player)
    with journal(table.gm, "test.given") as entry:
        entry.update(ash, owner=table.other)
        entry.describe("Given")
    assert handouts(table.player) == handouts(table.other) == ["Letter"]
    assert can_read(table.other, letter)
    undo(table.gm, table.last_entry().pk)
    assert (handouts(table.other), can_read(table.other, letter)) == ([], False)


def test_what_a_borrower_is_shown_returns_with_the_character(table, letter):
    ash, session = table.character("Ash"), start_session(table.gm)
    lend(table.gm, ash.pk, to=table.other.pk)
    show_it(table, letter, table.other)
    assert waiting(table.other) == ["Letter"]
    end_session(table.gm, session.pk)
    assert (handouts(table.player), handouts(table.other), waiting(table.other)) == (["Letter"], [], [])
    assert (can_read(table.player, letter), can_read(table.other, letter)) == (True, False)


def test_a_borrower_knows_what_the_character_knew_but_not_the_owners_notes(table, letter):
    ash, session = table.character("Ash"), start_session(table.gm)
    handout = show_it(table, letter, table.player)
    write_note(table.player, Discovery, handout.pk, text="I doubt it", version="")
    lend(table.gm, ash.pk, to=table.other.pk)
    page = browser_of(table.other).get(table.url("known/")).text
    assert ("Letter" in page, "I doubt it" in page, can_read(table.other, letter)) == (True, False, True)
    end_session(table.gm, session.pk)
    assert (handouts(table.other), can_read(table.other, letter)) == ([], False)


def test_a_borrower_can_be_shown_something_as_their_own_character(table, letter):
    ash, birch = table.character("Ash"), table.character("Birch", owner=table.other)
    start_session(table.gm)
    lend(table.gm, ash.pk, to=table.other.pk)
    assert dict(learners.choices(table.gm))[birch.pk] == "Second Player (Birch)"
    show_it(table, letter, birch)
    assert (handouts(table.player), handouts(table.other)) == ([], ["Letter"])


def test_a_player_shares_what_only_they_know(table, letter):
    handout = show_it(table, letter, table.player)
    with pytest.raises(Refused):
        share(table.player, handout.pk, to=[])
    share(table.player, handout.pk)
    assert waiting(table.other) == ["Letter"]
    assert table.log(table.other)[0] == "First Player shares: Letter"
    assert "From First Player" in browser_of(table.other).get(table.url("known/")).text
    undo(table.gm, table.last_entry().pk)
    assert (handouts(table.other), can_read(table.other, letter)) == ([], False)
