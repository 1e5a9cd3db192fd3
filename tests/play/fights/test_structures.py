import pytest
from django.urls import reverse

from campaigns.journal import journal
from play.fights.actions import rolling, roster, rounds, turns
from play.fights.models import FightPhase
from play.rolls import owed
from rules.combat.points import Manoeuvre
from rules.errors import Refused
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


def duel(table, structure, **settings):
    return Brawl.started(
        table, [armed(table, "Ash", 1)], [armed(table, "Thug", npc=True)], structure=structure, **settings
    )


def act(brawl, name, move=Manoeuvre.PASS):
    turns.take_turn(brawl.controller(name), brawl[name].pk, beat=brawl.beat, move=move)


def test_turns_alternate_from_the_winner_of_initiative(table):
    fight = duel(table, "alternating")
    fight.initiative(Ash=0, Thug=1)
    assert fight.status == "Thug is up."
    fight.roll("Thug", 2)
    assert fight.status == "Waiting for Ash."
    assert fight.board(table.player)["moves"][0].verb == "Defend against Thug"
    fight.roll("Ash", -1)
    fight.go_on()
    assert (fight.status, fight.wounds("Ash")) == ("Ash is up.", ["Hurt"])
    act(fight, "Ash")
    assert (fight.fight.round, fight.status) == (2, "Thug is up.")


def test_nobody_acts_out_of_turn(table):
    fight = duel(table, "alternating")
    fight.initiative(Ash=0, Thug=1)
    with pytest.raises(Refused, match="nothing to roll"):
        fight.roll("Ash")
    with pytest.raises(Refused, match="turn"):
        act(fight, "Ash")


def test_the_gm_can_skip_a_turn_or_a_defence(table):
    fight = duel(table, "alternating")
    fight.initiative(Ash=1, Thug=0)
    turns.skip(table.gm, fight["Ash"].pk, beat=fight.beat)
    fight.roll("Thug", 3)
    turns.skip(table.gm, fight["Ash"].pk, beat=fight.beat)
    assert [(strike.attack, strike.defence) for strike in fight.proposed] == [(3, 1)]


@pytest.mark.parametrize(("tactic", "defence"), [("all_out_defence", 3), ("all_out_offence", -1)])
def test_a_tactic_binds_until_the_next_turn(table, tactic, defence):
    table.use_rules(all_out=True)
    fight = duel(table, "alternating", npcs_answer=False)
    fight.initiative(Ash=1, Thug=0)
    fight.order("Ash", tactic=tactic)
    if tactic == "all_out_defence":
        act(fight, "Ash")
    else:
        fight.exchange(Ash=-4, Thug=0)
    fight.order("Ash", tactic="normal")
    assert fight.exchange(Thug=0, Ash=0)[0].defence == defence


def test_haste_costs_one_for_that_round_only(table):
    table.use_rules(haste=True)
    fight = duel(table, "alternating")
    fight.order("Ash", haste=True)
    fight.initiative(Ash=0, Thug=0)
    assert fight.board(table.player)["moves"][0].steps == [("Spear", 1), ("Haste", -1)]
    act(fight, "Ash")
    act(fight, "Thug")
    assert fight.board(table.player)["moves"][0].level == 1


@pytest.mark.parametrize(
    ("thug", "want_story", "structure"),
    [(0, (), "simultaneous"), (1, ("Foes",), "alternating"), (1, ("Party", "Foes"), "story")],
)
def test_initiative_can_choose_how_the_fight_runs(table, thug, want_story, structure):
    fight = duel(table, "initiative")
    fight.initiative(want_story, Ash=0, Thug=thug)
    assert (fight.fight.structure, fight.fight.stage) == (structure, FightPhase.ROLLING)


def test_points_are_spent_by_whoever_has_the_most(table):
    table.use_rules("corebook")
    fight = duel(table, "points", npcs_answer=False)
    fight.initiative(Ash=2, Thug=1)
    act(fight, "Ash", Manoeuvre.MOVE)
    assert (fight["Ash"].points, fight.status) == (3, "Thug is up.")
    fight.exchange(Thug=0, Ash=0)
    assert (fight["Thug"].points, fight.status) == (3, "Ash is up.")
    act(fight, "Ash", Manoeuvre.USE)
    act(fight, "Thug")
    with pytest.raises(Refused, match="costs 2"):
        act(fight, "Ash", Manoeuvre.MOVE)
    act(fight, "Ash")
    assert fight.fight.round == 2


def test_someone_who_joins_a_round_on_points_gets_some(table):
    table.use_rules("corebook")
    fight = duel(table, "points")
    fight.initiative(Ash=0, Thug=0)
    (wolf,) = roster.add(table.gm, fight.id, name="Wolf")
    assert fight["Wolf"].points in range(7)
    assert str(wolf) in str(fight.board()["order"])


def test_a_story_element_takes_the_median_of_three_and_is_narrated(table):
    fight = duel(table, "story")
    turns.set_segment(table.gm, fight.id, trait="Spear", modifier=1, rolls=3)
    fight.roll("Ash", -1)
    fight.roll("Ash", -3)
    (result,) = fight.exchange(Ash=1)
    assert (result.attack, result.remark) == (1, "The median of Good, Mediocre, Superb.")
    turns.narrate(table.gm, fight.id, beat=fight.beat, text="She drives him into the river.")
    assert table.log(table.player)[0] == "She drives him into the river.\nSegment 2"


def test_the_structure_can_change_in_mid_fight(table):
    fight = duel(table, "story")
    rounds.change_fight(table.gm, fight.id, structure="alternating")
    assert (fight.fight.round, fight.fight.stage) == (1, FightPhase.INITIATIVE)


@pytest.mark.parametrize(
    ("preset", "structure"),
    [
        ("classic", "simultaneous"),
        ("classic", "alternating"),
        ("gritty", "initiative"),
        ("corebook", "points"),
        ("margin", "simultaneous"),
    ],
)
def test_the_gms_one_button_carries_any_fight_to_its_end(table, preset, structure):
    table.use_rules(preset)
    fight = Brawl.started(
        table, [armed(table, "Ash", 30, odf=30)], [armed(table, "Thug", npc=True)], structure=structure
    )
    for _tap in range(200):
        board = fight.board()
        if fight.fight.stage == FightPhase.OVER:
            break
        for waiting in owed.waiting(table.campaign):
            with journal(table.gm, "test.rolled") as entry:
                owed.roll_owed(entry, waiting, typed=-4)
        url = reverse(board["next"].route, args=[table.campaign.pk, fight.id]) if board["next"] else None
        if url:
            assert browser_of(table.gm, htmx=True).post(url, {"beat": fight.beat}).status_code == 204
        elif (move := board["moves"][0]).verb:
            rolling.roll(table.gm, move.id, beat=fight.beat)
        else:
            act(fight, move.name)
    assert fight.status == "Left standing: Party."
