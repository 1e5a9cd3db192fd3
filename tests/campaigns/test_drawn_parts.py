from contextlib import suppress

import pytest
from django.db import transaction
from django.utils import translation

from campaigns.caches import drawn_parts
from campaigns.caches.drawn_parts import unless_changed
from campaigns.models import Audience, Member, Role
from campaigns.prepared import prepared
from characters.models import Character, Note, Trait
from play.rolls.actions.rolling import roll_trait
from tests.factories import browser_of


@prepared
def names(viewer):
    return Character.objects.visible_to(viewer).values_list("name", flat=True)


@pytest.fixture
def drawings():
    return []


@pytest.fixture
def cast(drawings):
    def cast(member, name="cast"):
        member = Member.objects.select_related("campaign").get(pk=member.pk)

        def draw():
            drawings.append(name)
            return names(member.viewer)

        return unless_changed(member, name, draw)

    return cast


def test_a_roll_leaves_it_drawn(table, cast, drawings):
    table.character(skills={"Spear": 1})
    cast(table.player)
    roll_trait(table.player, Trait.objects.get().pk)
    assert (cast(table.player), len(drawings)) == (["Ash"], 1)


def test_it_follows_a_write_of_which_this_process_was_never_told(table, cast):
    """As when another worker makes it, or a backup is restored."""
    table.character()
    cast(table.player)
    Character.objects.update(name="Birch")
    assert cast(table.player) == ["Birch"]


def test_it_does_not_outlive_a_rollback(table, cast):
    with suppress(ZeroDivisionError), transaction.atomic():
        table.character()
        assert cast(table.player) == ["Ash"]
        raise ZeroDivisionError
    assert cast(table.player) == []


def test_each_member_has_their_own_and_loses_it_with_their_role(table, cast):
    table.character(audience=Audience.OWNER)
    assert [cast(each) for each in (table.gm, table.player, table.other)] == [["Ash"], ["Ash"], []]
    Member.objects.filter(pk=table.gm.pk).update(role=Role.PLAYER)
    assert cast(table.gm) == []


def test_other_rules_or_another_language_draw_it_again(table, cast, drawings):
    cast(table.gm)
    table.use_rules("gritty")
    cast(table.gm)
    with translation.override("de"):
        cast(table.gm)
    assert len(drawings) == 3


def test_what_makes_a_plain_query_is_never_kept(table):
    assert unless_changed(table.gm, "count", Character.objects.count) == 0
    table.character()
    assert unless_changed(table.gm, "count", Character.objects.count) == 1


def test_a_change_costs_no_extra_query(table, django_assert_num_queries):
    def twice():
        return names(table.gm.viewer), names(table.gm.viewer)

    unless_changed(table.gm, "twice", twice)
    table.character()
    with django_assert_num_queries(1):
        assert unless_changed(table.gm, "twice", twice) == (["Ash"], ["Ash"])


def test_the_least_used_is_forgotten(table):
    first = unless_changed(table.gm, "first", object)
    assert unless_changed(table.gm, "first", object) is first
    for number in range(drawn_parts.MOST_KEPT):
        unless_changed(table.gm, number, object)
    assert unless_changed(table.gm, "first", object) is not first


@pytest.mark.parametrize("preset", ["classic", "gritty"])
def test_a_second_look_at_a_sheet_or_the_table_draws_no_panel_but_hides_what_is_now_secret(table, preset):
    table.use_rules(preset)
    ash = table.character(skills={"Spear": 1, "Poisons": 2})
    table.add(Note, character=ash, text="Afraid of wolves")
    for person in (table.gm, player := table.player):
        client = browser_of(person)
        for path, panel in ((f"characters/{ash.pk}/", "harm/panel.html"), ("table/", "table/cast.html")):
            first, second = (client.get(table.url(path)) for _ in range(2))
            drawn = {each.name for each in second.templates}
            assert panel in {each.name for each in first.templates} - drawn
            assert "rolls/box.html" not in drawn
            assert "Poisons" in second.text
    Trait.objects.filter(name="Poisons").update(audience=Audience.GM)
    for path in (f"characters/{ash.pk}/", "table/"):
        assert "Poisons" not in browser_of(player).get(table.url(path)).text
    Character.objects.update(audience=Audience.GM)
    assert browser_of(player).get(table.url(f"characters/{ash.pk}/")).status_code == 404
