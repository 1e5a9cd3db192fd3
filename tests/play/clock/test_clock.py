from random import Random

import pytest

from campaigns.models import Audience
from characters.models import Effect
from characters.wounds.snapshots import patient_of
from play.clock import actions, alarms, passing
from play.clock.alarms import Alarm
from play.clock.passing import Rolling
from play.harm import injuries
from play.harm.actions import conditions, damage, wounds
from play.rolls import owed, recording
from play.rolls.attempts import Attempt
from rules.chance import RandomFaces
from rules.clock import WEEK
from rules.errors import Refused
from rules.wounds.health import DAY, HOUR, Care, State
from rules.wounds.systems import SYSTEMS
from tests.factories import Table, api_of
from tests.play.harm.infirmary import BEST, WORST, answer, deal, seen, state_of, undo_last, waiting
from tests.rules.wounds.chance_rules import random_rules


def advance(table, minutes, **more):
    return api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/clock", {"minutes": minutes} | more)


def seed_dice(monkeypatch, seed):
    monkeypatch.setattr(recording, "server_dice", RandomFaces(Random(seed)))


def test_a_week_heals_a_level_and_the_log_reports_it(table):
    ash = table.character()
    deal(table, ash, 7)
    assert advance(table, WEEK).json() == {"minutes": WEEK, "time": "Day 8, 00:00", "passed": WEEK, "left": 0}
    assert seen(table, ash).wounds == ("Very Hurt",)
    assert "Incapacitated heals to Very Hurt." in table.log(table.other)[0]


def test_a_report_names_the_non_linear_wounds_that_are_left(table):
    table.use_rules(wounds="non-linear")
    ash = table.character()
    deal(table, ash, 1)
    table.add(Effect, character=ash, name="Blessed", ends_at=30)
    advance(table, HOUR)
    assert "Ash is now: Healthy (Flesh)." in table.log(table.other)[0]


@pytest.mark.parametrize("minutes", [-1, 10**12, "soon", 1.5])
def test_a_bad_span_is_refused(table, minutes):
    assert advance(table, minutes).status_code == 422


def test_timed_effects_end_and_a_hidden_one_ends_unseen(table):
    ash = table.character()
    table.add(Effect, character=ash, name="Blessed", ends_at=30)
    table.add(Effect, character=ash, name="Jinxed", ends_at=40, audience=Audience.GM)
    table.add(Effect, character=ash, name="Tired", ends_at=61)
    advance(table, HOUR)
    assert [effect.name for effect in Effect.objects.all()] == ["Tired"]
    assert "Jinxed ends" in table.log()[0] and "Jinxed" not in table.log(table.player)[0]


def test_a_dying_player_waits_for_the_gm_unless_nursed(table):
    ash, birch = table.character(), table.character("Birch")
    damage.hurt(table.gm, [ash.pk, birch.pk], points=9)
    actions.set_care(table.gm, {birch.pk: (Care.HOSPITAL, None)})
    advance(table, DAY)
    assert (seen(table, ash).headline, seen(table, birch).headline) == ("At death’s door", "Dying")


class TestInfection:
    @pytest.fixture
    def ash(self, table):
        table.use_rules(wounds="non-linear")
        ash = table.character(attributes={"Damage Capacity": 1})
        deal(table, ash, 5, 5)
        answer(table, ash, BEST, BEST)
        return ash

    def test_the_clock_stops_at_the_rolls_and_the_gm_goes_on(self, table, ash):
        assert advance(table, 2 * DAY + 5).json()["left"] == DAY + 5
        answer(table, ash, WORST)
        assert [roll.modifiers[0]["amount"] for roll in waiting(ash) if roll.modifiers] == [-2]
        assert [actions.go_on(table.gm), actions.go_on(table.gm)] == [DAY, 5]
        with pytest.raises(Refused, match="got there already"):
            actions.go_on(table.gm)

    def test_a_roll_that_was_owed_before_does_not_hold_it_up(self, table, ash):
        deal(table, ash, 9)
        assert advance(table, HOUR).json()["passed"] == HOUR

    def test_three_weeks_pass_in_one_action_that_undoes_as_one(self, table, ash):
        actions.set_care(table.gm, {ash.pk: (Care.HOSPITAL, -9)})
        deal(table, ash, 4)
        before = state_of(table)
        assert advance(table, 3 * WEEK, rolling="all").json()["left"] == 0
        assert (seen(table, ash).wounds, waiting(ash)) == ((), [])
        undo_last(table)
        assert state_of(table) == before

    def test_npcs_can_be_rolled_for_while_players_are_asked(self, table, ash):
        thug = table.npc()
        deal(table, thug, 1)
        actions.advance_clock(table.gm, WEEK, rolling=Rolling.NPCS)
        assert (len(waiting(ash)), waiting(thug)) == (2, [])

    def test_poison_falls_due_at_its_own_interval(self, table, ash):
        wounds.nurse_wound(table.gm, ash.pk, 1, first_aid=False, poison_every=HOUR, poison_difficulty=2)
        assert advance(table, DAY).json()["passed"] == HOUR
        assert [(roll.reason, roll.difficulty) for roll in waiting(ash)] == [("Poison: Severe wound 1", 2)]


class TestAlarms:
    def every_half_hour(self, monkeypatch, act):
        due = [30]

        def ring(entry):
            due[0] += 30
            act(entry)

        monkeypatch.setattr(
            passing, "on_time_passing", [*alarms.on_time_passing, Alarm(lambda campaign: due[0], ring)]
        )

    def test_an_alarm_rings_in_step_with_wounds(self, table, monkeypatch):
        table.use_rules(wounds="hit-points")
        ash = table.character()
        self.every_half_hour(monkeypatch, lambda entry: injuries.deal_points(entry, ash, 1, lethal=False))
        assert advance(table, 2 * HOUR + 10).json()["left"] == 0
        assert sum(wound.points for wound in patient_of(ash, table.campaign.rules).health.wounds) == 4

    @pytest.mark.parametrize(("rolling", "passed", "owing"), [("nobody", 30, 1), ("all", 90, 0)])
    def test_time_stops_at_a_roll_that_an_alarm_owes(self, table, monkeypatch, rolling, passed, owing):
        ash = table.character()
        self.every_half_hour(monkeypatch, lambda entry: owed.owe(entry, Attempt(ash, "Meditation")))
        assert (advance(table, 90, rolling=rolling).json()["passed"], len(waiting(ash))) == (passed, owing)


def random_table(seed, system):
    table = Table.make()
    table.use_rules(**random_rules(Random(seed), system).stored())
    return table, [table.character(attributes={"Damage Capacity": 2}), table.npc()]


@pytest.mark.parametrize("system", SYSTEMS)
def test_undo_restores_the_state_exactly(db, monkeypatch, system):
    for seed in range(2):
        random, (table, cast) = Random(seed), random_table(seed, system)
        seed_dice(monkeypatch, seed)
        ids = [each.pk for each in cast]
        moves = [
            (damage.hurt, [ids], {"points": random.randint(3, 9)}),
            (damage.strike, [ids[0]], {"attacker_id": ids[1], "relative_degree": random.randint(2, 9)}),
            (actions.set_care, [{ids[0]: (Care.HOSPITAL, -2)}], {}),
            (actions.advance_clock, [random.randint(1, 9 * DAY)], {"rolling": random.choice(list(Rolling))}),
            (conditions.set_conditions, [ids[0]], {"states": [State.DYING], "stunned": True}),
            (wounds.heal_fully, [ids[1]], {}),
        ]
        for action, arguments, keywords in moves:
            before = state_of(table)
            action(table.gm, *arguments, **keywords)
            undo_last(table)
            assert state_of(table) == before, (seed, action.__name__)
            action(table.gm, *arguments, **keywords)


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_stored_step_equals_many(db, monkeypatch, system):
    ends = []
    for spans in ([9 * DAY], [5, DAY - 5, 3 * DAY + 7, 5 * DAY - 7]):
        table, cast = random_table(1, system)
        seed_dice(monkeypatch, 1)
        for points in (1, 3, 5):
            damage.hurt(table.gm, [each.pk for each in cast], points=points)
        for minutes in spans:
            actions.advance_clock(table.gm, minutes, rolling=Rolling.ALL)
        for each in cast:
            each.refresh_from_db()
        ends.append([patient_of(each, table.gm.rules).health for each in cast])
    assert ends[0] == ends[1]
