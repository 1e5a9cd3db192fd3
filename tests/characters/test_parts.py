"""Gear, pools, effects, notes and the head of a sheet."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.texts import version_of
from characters.effects.queries import effect_line
from characters.models import Character, Effect, Gear, Note, Pool
from characters.pools.queries import pools_on_sheet
from tests.access.areas.log import png


@pytest.fixture
def ash(table):
    return table.character()


def amounts(member, character):
    return {pool["name"]: pool["amount"] for pool in pools_on_sheet(member, character)}


def test_listed_gear_brings_the_numbers_that_were_left_alone(table, send, ash):
    table.use_rules(gear=[{"name": "Bow", "odf": 2, "ranged": True, "skill": "Archery"}])
    send(table.player, f"{ash.pk}/gear/", name="bow", skill="Hunting", in_use="on")
    assert Gear.objects.values_list("odf", "ranged", "skill").get() == (2, True, "Hunting")


def test_gear_is_put_away_with_one_tap(table, logged, send, ash):
    spear = table.add(Gear, character=ash, name="Spear", odf=3)
    send(table.player, f"gear/{spear.pk}/?only=in_use")
    assert (Gear.objects.get().in_use, logged()) == (False, ["Ash puts away Spear."])


def test_scale_is_typed_from_the_campaigns_zero_and_stored_from_a_humans(table, send, ash):
    table.use_rules(scale_zero=-9)
    send(table.player, f"{ash.pk}/head/?only=scale", scale=1)
    send(table.player, f"{ash.pk}/gear/", name="Human boot", made_for=9)
    assert Character.objects.values_list("mass_scale", "strength_scale").get() == (-8, -8)
    assert Gear.objects.get().made_for == 0


def test_split_scale_saves_each_alone(table, send, ash):
    table.use_rules(split_scale=True)
    send(table.player, f"{ash.pk}/head/?only=strength_scale", strength_scale=2)
    assert Character.objects.values_list("mass_scale", "strength_scale").get() == (0, 2)


@pytest.mark.parametrize(
    ("field", "value"), [("scale", 10**20), ("scale", "big"), ("name", ""), ("concept", "x" * 201)]
)
def test_a_bad_value_for_the_head_is_refused(table, logged, send, ash, field, value):
    assert send(table.player, f"{ash.pk}/head/?only={field}", **{field: value}).status_code == 422
    assert logged() == []


def test_an_npcs_overall_level_changes_without_a_word_to_the_players(table, logged, send):
    send(table.gm, f"{table.npc().pk}/head/?only=overall_level", overall_level="Superb")
    assert (Character.objects.get().overall_level, logged(table.player)) == (3, [])


def test_a_portrait_must_be_a_picture(table, send, ash):
    path = f"{ash.pk}/portrait/"
    assert "not a picture" in send(table.player, path, picture=SimpleUploadedFile("a.png", b"words")).text
    send(table.player, path, picture=SimpleUploadedFile("a.png", png((2000, 1000)).read()))
    assert Character.objects.get().portrait.width == 640


def test_a_pool_never_goes_below_nothing_and_refills_to_its_capacity(table, logged, send, ash):
    arrows = table.add(Pool, character=ash, name="Arrows", amount=1, capacity=12)
    assert "only 1 in Arrows" in send(table.player, f"pools/{arrows.pk}/adjust/", by=-2).text
    send(table.player, f"pools/{arrows.pk}/refill/")
    assert logged() == ["Ash: Arrows +11, now 12."]


def test_a_rule_that_comes_late_still_gives_its_pool_and_one_that_goes_keeps_it(table, send, ash):
    table.use_rules(grace=True)
    assert amounts(table.player, ash) == {"Fudge points": 0, "Grace": 0}
    send(table.gm, f"{ash.pk}/award/fudge/", by=2)
    send(table.gm, "award/grace/", by=5)
    table.use_rules(grace=False, fudge_points=False)
    assert amounts(table.player, ash) == {}
    assert send(table.gm, "award/grace/", by=5).status_code == 404
    table.use_rules(grace=True, fudge_points=True)
    assert amounts(table.player, ash) == {"Fudge points": 2, "Grace": 5}


def test_anyone_spends_from_the_partys_pool_but_only_the_gm_fills_it(table, send, ash):
    send(table.gm, f"{ash.pk}/pools/", name="Food", amount=4, of_party="on")
    path = f"pools/{Pool.objects.get(character=None).pk}/adjust/"
    assert [send(table.other, path, by=by).status_code for by in (-1, 1)] == [204, 403]
    assert amounts(table.player, ash)["Food"] == 3


@pytest.mark.parametrize(
    ("lasts", "ending"),
    [
        ("hours", {"ends_at": 100 + 180}),
        ("rounds", {"rounds": 3}),
        ("roll", {"ends_with_roll": True, "rounds": None}),
        ("fight", {"ends_with_fight": True, "ends_at": None}),
    ],
)
def test_an_effect_is_given_the_end_that_the_gm_chose(table, send, ash, lasts, ending):
    table.campaign.clock = 100
    table.campaign.save()
    send(table.gm, f"{ash.pk}/effects/", name="Drunk", modifier=-1, scope="all", lasts=lasts, count=3)
    assert Effect.objects.values(*ending).get() == ending


@pytest.mark.parametrize(
    ("stops", "fact"),
    [
        ("stops_healing", "wounds don't heal"),
        ("stops_attacks", "can't attack"),
        ("stops_actions", "can't act"),
    ],
)
def test_an_effect_says_what_it_stops(table, send, ash, stops, fact):
    send(table.gm, f"{ash.pk}/effects/", name="Fever", scope="all", lasts="open", **{stops: "on"})
    effect = Effect.objects.get()
    assert getattr(effect.snapshot(), stops)
    assert effect_line(effect)["facts"] == [fact]


def test_a_counted_effect_needs_its_count(table, send, ash):
    assert "how many" in send(table.gm, f"{ash.pk}/effects/", name="Drunk", scope="all", lasts="days").text


def test_a_hidden_effect_begins_and_ends_unseen(table, logged, send, ash):
    send(table.gm, f"{ash.pk}/effects/", name="Hexed", scope="all", lasts="open", hidden="on")
    send(table.gm, f"effects/{Effect.objects.get().pk}/end/")
    assert (logged(), logged(table.player)) == (["Ash: Hexed ends.", "Ash: Hexed begins."], [])


def test_two_editors_of_one_note_both_keep_their_words(table, send, ash):
    note = table.add(Note, character=ash, text="Born in winter.")
    path, version = f"notes/{note.pk}/text/", version_of(note.text)
    send(table.gm, path, text="Born in a blizzard.", version=version)
    reply = send(table.player, path, text="Born in spring.", version=version)
    assert all(words in Note.objects.get().text for words in ("blizzard", "spring"))
    assert "Both" in reply["X-Toast"]


def test_a_player_cannot_write_a_note_that_only_the_gm_reads(table, send, ash):
    assert send(table.player, f"{ash.pk}/notes/", text="Psst.", audience="gm").status_code == 422
