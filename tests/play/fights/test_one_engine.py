"""Given the same dice, the table and the forecast fight the same fight."""

from random import Random

import pytest

from characters.models import Effect
from play.fights.actions import rolling, roster, rounds, turns, wounding
from play.fights.models import FightPhase
from play.fights.queries.forecasts import encounter_of
from play.fights.state import FightState
from play.rolls import recording
from play.rolls.actions import asking
from rules.combat import points
from rules.combat.clashes import Effort
from rules.combat.forecast import arena
from rules.combat.forecast.draws import CountedFaces
from rules.combat.forecast.run import Simulation
from rules.wounds.systems import wound_system
from tests.factories import Table
from tests.play.fights.arena import Brawl, armed

GRITTY = {"wounds": "non-linear", "damage_roll": "4dF-limited", "hit_locations": True}


class Thrown:
    """A lottery's stand-in, which throws each die as the table does."""

    def __init__(self, check, prize):
        self.check, self.prize = check, prize

    def draw(self, generator):
        return self.prize(self.check.roll(CountedFaces(generator)))


@pytest.fixture(autouse=True)
def die_by_die(monkeypatch):
    def efforts_of(check):
        return Thrown(check, lambda rolled: Effort(rolled.result - check.steps[0].amount, rolled.natural))

    def points_of(field, fighter):
        check = points.check_for(field, fighter)
        return Thrown(check, lambda rolled: points.points_from(field, fighter, rolled).value)

    monkeypatch.setattr(arena, "efforts_of", efforts_of)
    monkeypatch.setattr(arena, "points_of", points_of)


def skirmish(structure, rules, **settings):
    """With an NPC whom a player runs, a latecomer, and effects that last two rounds and one roll."""
    table = Table.make(**rules)
    ash, hound = armed(table, "Ash", 4, odf=7), armed(table, "Hound", 2, odf=4, npc=True, owner=table.other)
    foes = [armed(table, name, 1, odf=4, npc=True) for name in ("Thug", "Brute")]
    table.add(Effect, character=ash, name="Dazzled", modifier=-1, rounds=2)
    table.add(Effect, character=hound, name="Blessed", modifier=2, ends_with_roll=True)
    fight = Brawl.prepared(table, [ash, hound], foes, structure=structure, **settings)
    roster.add(table.gm, fight.id, name="Wolf", level=-1, arrives=2)
    return fight


def state_of(fight):
    return FightState(fight.fight, fight.table.gm.rules)


def tap(fight):
    """The GM's next step, or False when the fight is decided."""
    gm, state = fight.table.gm, state_of(fight)
    beat = state.fight.beat
    if state.owed_resistance:
        asking.roll_owed(gm, state.owed_resistance[0][1].pk)
    elif state.proposed:
        wounding.accept(gm, state.proposed[0].pk)
    elif state.is_decided:
        return False
    elif state.fight.stage == FightPhase.PREPARED:
        rounds.start_fight(gm, fight.id)
    elif state.fight.stage == FightPhase.INITIATIVE:
        rounds.roll_initiative(gm, fight.id, beat=beat, typed={})
    elif state.awaited:
        rolling.roll_the_rest(gm, fight.id, beat=beat)
    elif state.up:
        turns.take_turn(gm, state.combatants[state.up.id].pk, beat=beat)
    else:
        rounds.advance(gm, fight.id, beat=beat)
    return True


def hurts(rules, patients):
    system = wound_system(rules)
    return {
        patient.sheet.name: (sorted(wound.grade for wound in patient.health.wounds), system.states(patient))
        for patient in patients
    }


def forecast_of(fight, seed):
    """How it ends: the rounds still to come, everyone's wounds, and the next die."""
    ground = arena.Arena(encounter_of(state_of(fight)), Random(seed))
    ground.rolls_locations = True
    run = Simulation(ground)
    assert run.fight() in ("Party", "Foes")
    return (
        run.round,
        hurts(ground.rules, [each.patient for each in run.bodies.values()]),
        ground.generator.random(),
    )


def played_out(fight, seed, monkeypatch):
    generator, first = Random(seed), max(fight.fight.round, 1)
    monkeypatch.setattr(recording, "server_dice", CountedFaces(generator))
    while tap(fight):
        pass
    state = state_of(fight)
    return state.fight.round - first + 1, hurts(state.rules, state.patients.values()), generator.random()


@pytest.mark.parametrize(
    ("structure", "rules", "settings"),
    [
        ("simultaneous", {}, {"npc_dice": "shared"}),
        ("simultaneous", GRITTY, {"room": 1}),
        ("alternating", GRITTY, {"npc_dice": "shared", "initiative_each_round": True}),
        ("alternating", {}, {"npc_dice": "unrolled", "by_side": True}),
        ("points", GRITTY, {}),
        ("initiative", {"npc_dice": "2dF"}, {}),
    ],
)
def test_the_same_dice_give_the_same_fight(db, monkeypatch, structure, rules, settings):
    fight = skirmish(structure, rules, **settings)
    assert forecast_of(fight, 1) == played_out(fight, 1, monkeypatch)


def test_story_elements_are_forecast_as_the_simultaneous_rounds_that_the_gm_could_change_to(db, monkeypatch):
    fight = skirmish("story", {})
    tap(fight)
    foreseen = forecast_of(fight, 1)
    rounds.change_fight(fight.table.gm, fight.id, structure="simultaneous")
    assert foreseen == played_out(fight, 1, monkeypatch)


def one_has_rolled(fight):
    fight.roll("Thug", 2)
    turns.skip(fight.table.gm, fight["Hound"].pk, beat=fight.beat)


def a_wound_waits(fight):
    fight.exchange(Thug=-1, Brute=-1, Ash=3, Hound=0)
    assert fight.proposed


def one_has_points(fight):
    fight.roll("Ash", 3)


def an_attack_is_rolled(fight):
    fight.initiative(Ash=1, Hound=-2, Thug=2, Brute=3)
    fight.roll("Brute", -2)
    rolling.roll_the_rest(fight.table.gm, fight.id, beat=fight.beat)
    fight.roll("Thug", 2)
    assert state_of(fight).progress.attacker


@pytest.mark.parametrize(
    ("structure", "so_far"),
    [
        ("simultaneous", one_has_rolled),
        ("simultaneous", a_wound_waits),
        ("points", one_has_points),
        ("points", an_attack_is_rolled),
        ("alternating", an_attack_is_rolled),
    ],
)
def test_a_forecast_from_mid_round_goes_on_as_the_table_does(db, monkeypatch, structure, so_far):
    fight = skirmish(structure, {}, npc_dice="shared")
    tap(fight)
    so_far(fight)
    assert forecast_of(fight, 2) == played_out(fight, 2, monkeypatch)
