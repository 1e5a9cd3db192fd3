"""An audience widens only by an act that says so, and the GM is told who really sees."""

from urllib.parse import unquote

import pytest
from django.apps import apps

from campaigns.actions import secrets
from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import Audience, CampaignRow, SecretRow, choose
from characters.models import Gear, Note, Trait
from characters.notes.actions import add_note, edit_note
from settings.lore.actions import write_article
from settings.models import Passage
from tests.factories import browser_of
from tests.pressing import Page


def seeing(table, row):
    """Whether each player sees it, by the database's judgement."""
    rows = type(row).objects
    return [rows.visible_to(each).filter(pk=row.pk).exists() for each in (table.player, table.other)]


@pytest.mark.parametrize(
    ("audience", "for_other", "seen"),
    [
        ("table", False, [True, True]),
        ("owner", False, [True, False]),
        ("chosen", True, [True, True]),
        ("gm", False, [False, False]),
    ],
)
def test_a_row_made_from_a_secret_is_as_secret(table, audience, for_other, seen):
    chosen = choose([table.other.pk] * for_other)
    source = table.add(Note, character=table.character(), audience=audience, chosen=chosen)
    with journal(table.gm, "test") as entry:
        made = entry.create_from([source, None], Note, character=table.npc())
    assert seeing(table, made) == seen


def test_a_row_made_from_anothers_secret_does_not_reach_its_own_owner(table):
    source = table.add(Note, character=table.character(), audience=Audience.OWNER)
    with journal(table.gm, "test") as entry:
        made = entry.create_from([source], Note, character=table.character("Birch", owner=table.other))
    assert seeing(table, made) == [False, False]


def test_a_row_moved_from_under_a_hidden_parent_stays_hidden(table):
    lurker = table.npc("Lurker", audience=Audience.GM)
    note = table.add(Note, character=lurker)
    with journal(table.gm, "test") as entry:
        entry.update(note, character=table.npc())
        entry.describe("Moved.", about=note)
    assert seeing(table, note) == [False, False]
    undo(table.gm, table.last_entry().pk)
    note.refresh_from_db()
    assert (note.character, note.audience) == (lurker, Audience.TABLE)


@pytest.mark.parametrize("shared_by", ["gm", "writer"])
def test_hiding_a_private_note_again_gives_it_back_to_its_writer(table, shared_by):
    ash = table.character()
    note = add_note(table.player, ash.pk, title="Plans", text="Flee.")
    sheet = table.url(f"characters/{ash.pk}/")
    if shared_by == "gm":
        Page(table.gm, sheet).press("Reveal Plans")
    else:
        edit_note(table.player, note.pk, audience=Audience.TABLE)
    assert seeing(table, note) == [True, True]
    reply = Page(table.gm, sheet).press("Hide Plans")
    assert seeing(table, note) == [True, False]
    assert unquote(reply["X-Toast"]) == "Seen only by the GM and First Player."


def test_hiding_again_restores_chosen_players_and_otherwise_hides_from_all(table):
    thug = table.npc(gifts=["Werewolf", "Rich"])
    werewolf, rich = (Trait.objects.get(character=thug, name=name) for name in ("Werewolf", "Rich"))
    secrets.set_audience(table.gm, Trait, werewolf.pk, audience="chosen", chosen=[table.other])
    secrets.set_audience(table.gm, Trait, werewolf.pk, audience="table")
    for gift in (werewolf, werewolf, rich):
        secrets.hide(table.gm, Trait, gift.pk)
    assert (seeing(table, werewolf), seeing(table, rich)) == ([False, True], [False, False])


def test_a_reveal_names_whose_trait_it_is(table):
    gift = table.add(Trait, character=table.npc("Bandit 2"), kind="gift", name="Werewolf", audience="gm")
    secrets.set_audience(table.gm, Trait, gift.pk, audience="table")
    assert table.log(table.player)[0] == "Revealed: Werewolf (Bandit 2)"


def test_revealing_a_passage_of_a_hidden_article_says_so_and_offers_the_way(table):
    text = ":::secret\nEels.\n:::\n:::secret\nGold.\n:::"
    ford = write_article(table.gm, name="Ford", text=text, audience=Audience.GM)
    eels, gold = Passage.objects.all()
    address, gm = table.url(f"audience/settings.passage/{eels.pk}/"), browser_of(table.gm, htmx=True)

    offer = gm.post(address, {"audience": "chosen", "chosen": table.player.pk})
    assert "No player sees it. It is for First Player, but “Ford” is hidden." in offer.text
    assert not any("Ford" in line for line in table.log(table.player))

    reply = Page(table.gm, f"{address}way/").press("Reveal that too")
    assert unquote(reply["X-Toast"]) == "Seen only by the GM and First Player."
    assert [seeing(table, each) for each in (ford, eels, gold)] == [[True, False]] * 2 + [[False, False]]


def test_armour_is_hidden_like_anything_else(table):
    helmet = table.add(Gear, character=table.character(), name="Helmet", covers=["head"])
    reply = browser_of(table.gm, htmx=True).post(table.url(f"audience/characters.gear/{helmet.pk}/hide/"))
    assert (reply.status_code, seeing(table, helmet)) == (204, [False, False])


def test_no_column_takes_the_name_of_a_method_that_every_row_needs():
    for model in apps.get_models():
        for base in {CampaignRow, SecretRow} & set(model.__mro__):
            methods = {name for name in dir(base) if callable(getattr(base, name, None))}
            assert not methods & {field.name for field in model._meta.fields}, model
