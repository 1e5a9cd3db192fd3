import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection

from campaigns.actions.secrets import set_audience
from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import Audience
from characters import making
from characters.cast import actions
from characters.cast.queries import cast
from characters.models import Character, Effect, Gear, Note, Pool, Trait
from characters.notes.actions import add_note
from characters.sheet.actions import edit_character
from characters.snapshots import sheet_of
from characters.traits.actions import add_trait
from rules.errors import Refused
from rules.sheets import TraitKind
from tests.factories import browser_of


def names_seen(model, member):
    return sorted(row.name for row in model.objects.visible_to(member))


@pytest.mark.parametrize(
    ("preset", "attributes", "pools"),
    [
        ("five-point", {"Strength": 0, "Health": 0}, {"Fudge points": 3}),
        ("corebook", {"Fighter": 0, "Initiative": 6}, {"Fudge points": 0}),
        ("margin", {}, {}),
    ],
)
def test_a_new_character_starts_with_what_the_rules_give(table, preset, attributes, pools):
    table.use_rules(preset)
    made = actions.make_character(table.player, name="Ash")
    assert made.owner == table.player
    assert attributes.items() <= dict(Trait.objects.values_list("name", "level")).items()
    assert dict(Pool.objects.filter(kind="fudge").values_list("name", "amount")) == pools


def test_a_player_cannot_make_a_character_for_someone_else(table):
    assert actions.make_character(table.player, name="Ash", owner=table.other).owner == table.player


def test_a_quick_npcs_level_and_later_traits_are_the_gms(table, logged):
    thug = actions.make_npc(table.gm, name="Thug", level=2)
    add_trait(table.gm, thug.pk, kind=TraitKind.SKILL, name="Club", level=3)
    seen = sheet_of(thug, seen_by=table.player)
    assert (seen.overall_level, seen.traits) == (None, ())
    assert logged(table.player) == ["New in the cast: Thug."]
    actions.set_secret_numbers(table.gm, thug.pk, secret=False)
    assert names_seen(Trait, table.player) == ["Club"]


def test_copies_are_numbered_and_share_nothing(table):
    thug = table.npc("Thug", skills={"Club": 1}, gear=[{"name": "Club", "odf": 1}])
    table.add(Effect, character=thug, name="Drunk")
    copies = actions.copy_character(table.gm, thug.pk, copies=3)
    again = actions.copy_character(table.gm, copies[0].pk)
    assert [copy.name for copy in copies + again] == ["Thug 2", "Thug 3", "Thug 4", "Thug 5"]
    assert (Trait.objects.count(), Gear.objects.count(), Effect.objects.count()) == (5, 5, 1)


@pytest.mark.parametrize(("copies", "names"), [(1, ["Wolf"]), (2, ["Wolf 1", "Wolf 2"])])
def test_copies_of_a_template_come_into_play(table, copies, names):
    wolf = table.npc("Wolf", is_template=True)
    with journal(table.gm, "test") as entry:
        made = making.copy_character(entry, wolf, copies=copies)
    assert [(copy.name, copy.is_template) for copy in made] == [(name, False) for name in names]


def test_one_undo_takes_back_every_copy(table):
    actions.copy_character(table.gm, table.npc(skills={"Club": 1}).pk, copies=4)
    undo(table.gm, table.last_entry().pk)
    assert (Character.objects.count(), Trait.objects.count()) == (1, 1)


def test_a_private_note_does_not_pass_to_whoever_claims_a_copy(table):
    ash = table.character()
    add_note(table.player, ash.pk, text="I stole it.")
    (copy,) = actions.copy_character(table.gm, ash.pk)
    actions.claim_character(table.other, copy.pk)
    assert not Note.objects.visible_to(table.other).exists()


def test_only_the_first_to_claim_a_character_gets_it(table):
    birch = table.character("Birch", owner=None)
    actions.claim_character(table.other, birch.pk)
    with pytest.raises(Refused, match="not free"):
        actions.claim_character(table.player, birch.pk)
    assert Character.objects.get().owner == table.other


@pytest.mark.parametrize("fields", [{"is_npc": True}, {"is_template": True}, {"status": "dead"}])
def test_only_an_active_player_character_can_be_claimed(table, fields):
    with pytest.raises(Refused, match="not free"):
        actions.claim_character(table.player, table.character(owner=None, **fields).pk)


def test_a_character_whose_player_left_is_free_again(table):
    ash = table.character()
    table.player.archived = True
    table.player.save()
    actions.claim_character(table.other, ash.pk)
    assert Character.objects.get().owner == table.other


def test_whoever_is_given_a_hidden_npc_can_see_and_play_it(table):
    spy = actions.make_npc(table.gm, name="Spy", level=1, hidden=True)
    add_trait(table.gm, spy.pk, kind=TraitKind.SKILL, name="Lying", level=2)
    actions.assign_character(table.gm, spy.pk, owner=table.other, is_npc=False)
    assert (names_seen(Trait, table.other), names_seen(Pool, table.other)) == (["Lying"], ["Fudge points"])
    assert names_seen(Character, table.player) == []


def test_history_stays_through_a_new_player_and_death(table, logged):
    ash = actions.make_character(table.player, name="Ash")
    actions.assign_character(table.gm, ash.pk, owner=table.other, is_npc=False)
    actions.set_status(table.gm, ash.pk, status="dead")
    assert logged(table.other) == [
        "Ash is now dead.",
        "Second Player now plays Ash.",
        "New in the cast: Ash.",
    ]


def test_a_removed_character_comes_back_by_undo(table):
    actions.remove_character(table.player, table.character(skills={"Spear": 1}).pk)
    assert names_seen(Trait, table.gm) == []
    undo(table.player, table.last_entry().pk)
    assert names_seen(Trait, table.gm) == ["Spear"]


def test_a_player_cannot_remove_an_npc_that_they_run(table):
    with pytest.raises(PermissionDenied):
        actions.remove_character(table.player, table.npc(owner=table.player).pk)


def test_the_cast_is_grouped_by_what_each_is_to_the_viewer(table):
    table.character("Ash")
    table.character("Birch", owner=table.other)
    table.character("Cedar", status="dead")
    table.npc("Thug")
    table.npc("Lurker", audience=Audience.GM)
    table.npc("Wolf", is_template=True)
    groups = {title: [each.name for each in group] for title, group in cast(table.player)["groups"]}
    assert groups == {
        "Yours": ["Ash"],
        "The party": ["Birch"],
        "In the scene": ["Thug"],
        "Retired and dead": ["Cedar"],
    }


def test_the_sheet_link_leads_to_a_players_only_character_or_else_to_the_cast(table):
    client, ash = browser_of(table.player), table.character()
    assert client.get(table.url("characters/")).url == table.url(f"characters/{ash.pk}/")
    table.character("Birch")
    assert client.get(table.url("characters/")).url == table.url("characters/cast/")


def test_revealing_a_character_does_not_reveal_what_it_used_to_be(table, logged):
    npc = actions.make_npc(table.gm, name="The traitor", level=1, hidden=True)
    edit_character(table.gm, npc.pk, name="A kindly trader")
    set_audience(table.gm, Character, npc.pk, audience=Audience.TABLE)
    assert logged(table.player) == ["Revealed: A kindly trader"]


def test_names_are_listed_whatever_their_case_and_with_copies_in_counting_order(table):
    # PostgreSQL places accents by its database's locale, and the tests' one has none.
    accented = ["Éowyn"] if connection.vendor == "sqlite" else []
    names = ["ash", "Birch", *accented, "Wolf", "Wolf 2", "Wolf 10", "Wolfram", "zed"]
    for name in reversed(names):
        table.npc(name)
    [(_title, listed)] = cast(table.gm)["groups"]
    assert [each.name for each in listed] == names == [each.name for each in Character.objects.all()]
