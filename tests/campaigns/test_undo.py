import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import Http404

from campaigns.actions.undo import undo
from campaigns.batches import BATCH
from campaigns.journal import journal
from campaigns.models import Audience, Entry, UndoBy
from characters.models import Character, Trait
from rules.errors import Refused
from tests.factories import api_of


def change(member, row, *, undo_by=UndoBy.ACTOR, **values):
    with journal(member, "test.changed", undo_by=undo_by) as entry:
        row.refresh_from_db()
        entry.update(row, **values)
        entry.describe(f"Changed {', '.join(values)}.", about=row)
    return entry.id


def make(member, model, **values):
    with journal(member, "test.made") as entry:
        row = entry.create(model, **values)
        entry.describe(f"Made {row}.", about=row)
    return entry.id, row


def test_undo_reverses_one_action_and_leaves_later_ones(table):
    ash = table.character()
    renamed = change(table.player, ash, name="Ember")
    change(table.player, ash, concept="Hunter")
    undo(table.player, renamed)

    ash.refresh_from_db()
    assert (ash.name, ash.concept) == ("Ash", "Hunter")
    assert table.log(table.other)[:3] == ["Undone: Changed name.", "Changed concept.", "Changed name."]


def test_undo_refuses_a_field_that_has_moved_on_and_offers_correct(table):
    ash = table.character()
    first = change(table.gm, ash, name="Ember")
    second = change(table.gm, ash, name="Cinder")
    with pytest.raises(Refused, match="Correct"):
        undo(table.gm, first)

    undo(table.gm, second)
    undo(table.gm, first)
    ash.refresh_from_db()
    assert ash.name == "Ash"


def test_undo_refuses_to_unmake_what_a_later_row_points_at(table):
    made, thug = make(table.gm, Character, name="Thug")
    trained, _trait = make(table.gm, Trait, character=thug, kind="skill", name="Club")
    with pytest.raises(Refused):
        undo(table.gm, made)

    undo(table.gm, trained)
    undo(table.gm, made)
    assert not Character.objects.exists()


def test_a_refusal_names_the_newest_action_in_the_way(table):
    made, thug = make(table.gm, Character, name="Thug")
    make(table.gm, Trait, character=thug, kind="skill", name="Club")
    change(table.gm, thug, concept="Bruiser")
    change(table.gm, table.character(), concept="Bystander")

    for in_the_way in ("Changed concept.", "Made Club."):
        with pytest.raises(Refused, match=f"“{in_the_way}”"):
            undo(table.gm, made)
        standing = Entry.objects.about(thug.pk).filter(undone=False, kind__startswith="test.")
        undo(table.gm, standing.latest("number").pk)
    undo(table.gm, made)
    assert not Character.objects.filter(pk=thug.pk).exists()


@pytest.mark.parametrize(
    ("who", "audience", "undo_by"),
    [("player", Audience.GM, UndoBy.GM), ("gm", Audience.TABLE, UndoBy.NOBODY)],
)
def test_a_refusal_names_no_action_that_the_reader_cannot_take_back(table, who, audience, undo_by):
    ash = table.character()
    renamed = change(table.player, ash, name="Ember")
    with journal(table.gm, "test.changed", undo_by=undo_by) as entry:
        entry.update(ash, name="Cinder")
        entry.describe("Zebra.", about=ash, audience=audience)
    with pytest.raises(Refused) as refusal:
        undo(getattr(table, who), renamed)
    assert "Zebra" not in str(refusal.value)


def test_undoing_an_undo_brings_the_action_back(table):
    made, thug = make(table.gm, Character, name="Thug")
    undo(table.gm, undo(table.gm, made).pk)
    assert list(Character.objects.all()) == [thug]


def test_an_action_is_undone_only_once(table):
    renamed = change(table.gm, table.character(), name="Ember")
    undo(table.gm, renamed)
    with pytest.raises(Refused, match="already"):
        undo(table.gm, renamed)


@pytest.mark.parametrize(
    ("who", "undo_by", "error"),
    [
        ("other", UndoBy.ACTOR, PermissionDenied),
        ("player", UndoBy.GM, PermissionDenied),
        ("gm", UndoBy.NOBODY, Refused),
    ],
)
def test_not_everything_is_everyones_to_undo(table, who, undo_by, error):
    renamed = change(table.player, table.character(), name="Ember", undo_by=undo_by)
    with pytest.raises(error):
        undo(getattr(table, who), renamed)


def test_a_player_cannot_reach_back_into_a_character_that_is_no_longer_theirs(table):
    ash = table.character()
    renamed = change(table.player, ash, name="Ember")
    for owner in (table.other, None):
        change(table.gm, ash, owner=owner)
        with pytest.raises(Refused):
            undo(table.player, renamed)


def test_a_hidden_entry_looks_missing_and_its_undo_is_hidden_too(table):
    made, _lurker = make(table.gm, Character, name="Lurker", audience=Audience.GM)
    with pytest.raises(Http404):
        undo(table.player, made)
    undo(table.gm, made)
    assert table.log(table.player) == ["The Long Thaw begins."]


def test_the_api_replies_with_the_new_entry(table):
    renamed = change(table.gm, table.character(), name="Ember")
    reply = api_of(table.gm).post(f"/api/v1/log/{renamed}/undo").json()
    assert (reply["id"], reply["text"]) == (str(table.last_entry().pk), "Undone: Changed name.")


def test_undoing_many_rows_names_only_a_batch_of_them_at_a_time(table):
    with journal(table.gm, "test.made") as entry:
        entry.create_all(Character(name="Thug") for _each in range(2 * BATCH))
        entry.describe("A crowd arrives.")
    sizes = []

    def note(execute, sql, parameters, many, context):
        sizes.append(len(parameters or ()))
        return execute(sql, parameters, many, context)

    with connection.execute_wrapper(note):
        undo(table.gm, entry.id)
    assert not Character.objects.exists()
    assert BATCH <= max(sizes) < 2 * BATCH
