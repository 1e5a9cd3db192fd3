"""Moves and tracks where they meet fights, owed rolls and undo."""

import pytest

from campaigns.actions.undo import undo
from play.moves.forms import AskForm
from play.moves.models import Move, Use
from play.rolls.models import OwedRoll, Roll
from story.scenes.actions import facts, playing
from story.stage.actions import make_link
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed
from tests.play.own_rules.seance import WARD, always

CAST = WARD | {
    "name": "Cast",
    "options": [{"name": "Strain", "modifier": 1, "cost": {"Sanity": 2}, "most": 5}],
}


def owed_cast(seance, table, **changes):
    seance.move(**CAST | changes)
    asked = {"move": Move.objects.get(name="Cast").pk, "characters": [seance.ash.pk]}
    assert browser_of(table.gm, htmx=True).post(table.url("moves/ask/"), asked).status_code == 204
    return table.url(f"rolls/owed/{OwedRoll.objects.get().pk}/")


def test_asking_for_a_move_leaves_unclaimed_characters_unticked(seance, table):
    table.character("Spare", owner=None)
    ticked = [each.name for each in AskForm(member=table.gm).fields["characters"].initial]
    assert ("Ash" in ticked, "Spare" in ticked) == (True, False)


def test_an_owed_move_takes_options(seance, table):
    path, phone = owed_cast(seance, table), browser_of(table.player, htmx=True)
    assert "Strain" in phone.get(path).text
    assert "It costs 11 Sanity" in phone.post(path, {"option0": "5"}).text
    assert phone.post(path, {"option0": "2", "total": "0"}).status_code == 204
    assert (seance.value(), Roll.objects.get().result, Use.objects.get().options) == (3, 2, {"Strain": 2})
    undo(table.gm, table.last_entry().pk)
    assert phone.post(path, {"total": "0"}).status_code == 204
    assert (seance.value(), Roll.objects.get().result) == (7, 0)


def test_a_hidden_owed_move_keeps_its_options_from_the_player(seance, table):
    path, phone = owed_cast(seance, table, hidden=True), browser_of(table.player, htmx=True)
    assert "Strain" not in phone.get(path).text
    assert phone.post(path, {"option0": "2"}).status_code == 204
    assert Use.objects.get().options == {}


def test_a_move_takes_the_place_of_an_attack_in_a_round(seance, table):
    brawl = Brawl.started(table, [seance.ash], [armed(table, "Thug", npc=True)])
    seance.use(total=0)
    assert brawl["Ash"].skipped
    assert brawl.fight.stage == "wounds"
    undo(table.gm, table.last_entry().pk)
    assert (brawl["Ash"].skipped, brawl.fight.stage, seance.value()) == (False, "rolling", 8)


@pytest.mark.parametrize(
    ("move", "chosen", "acted"),
    [("Ward of Salt", None, 1), ("Ward of Salt", False, 0), ("Brace", None, 0), ("Brace", True, 1)],
)
def test_a_move_that_rolls_uses_the_turn_unless_its_user_says_otherwise(seance, table, move, chosen, acted):
    seance.move(name="Brace", outcomes=always())
    brawl = Brawl.started(table, [seance.ash], [armed(table, "Thug", npc=True)], structure="alternating")
    brawl.initiative(Ash=4, Thug=-4)
    seance.use(move, takes_turn=chosen)
    assert len(brawl.fight.acted) == acted


def test_a_tracks_first_change_is_undone_after_later_ones(seance, table):
    seance.mark(-2)
    first = table.last_entry()
    seance.mark(-1)
    second = table.last_entry()
    undone = undo(table.gm, first.pk)
    assert seance.value() == 7
    undo(table.gm, undone.pk)
    assert seance.value() == 5
    undo(table.gm, second.pk)
    assert seance.value() == 6


def test_a_stake_is_asked_for_before_the_roll(seance, table):
    seance.move(**CAST | {"outcomes": always({"track": "Sanity", "change": 3, "per": "Strain"})})
    assert "Cast…" in browser_of(table.player).get(table.url(f"characters/{seance.ash.pk}/")).text


def test_a_moves_panel_offers_the_scenes_facts(seance, table):
    playing.name_scene(table.gm, "The crypt")
    facts.add_fact(table.gm, name="Thick smoke", modifier=-1)
    path, phone = (
        table.url(f"moves/{Move.objects.get().pk}/{seance.ash.pk}/"),
        browser_of(table.player, htmx=True),
    )
    assert "Thick smoke −1" in phone.get(path).text
    assert phone.post(path, {"offers": "scene:Thick smoke:-1", "total": "0"}).status_code == 204
    assert Roll.objects.get().result == -1


def test_the_stage_draws_the_partys_track_without_buttons(seance, table):
    seance.track(name="Torchlight", who="party", max=6)
    shown = browser_of(None).get(f"/stage/{make_link(table.gm).code}/").text
    assert "Torchlight" in shown
    assert "one less" not in shown


@pytest.mark.parametrize(("text", "left"), [("It works.", 0), ("My own words.", 1)])
def test_a_move_that_rolls_nothing_drops_only_the_starting_outcomes(table, text, left):
    typed = {"change": "fit", "rolls": "nothing", "outcomes-0-text": text, "outcomes-1-text": "It fails."}
    drawn = browser_of(table.gm, htmx=True).post(table.url("rules/own/moves/new/reshape/"), typed).text
    assert (drawn.count('name="outcomes-0-text"'), drawn.count('name="outcomes-1-text"')) == (1, left)
