import pytest

from rules.errors import Refused
from rules.options.tracks import STANDARD_TRACK
from rules.presets import preset
from rules.sheets import Trait, TraitKind
from rules.wounds.health import DAY, Care
from rules.wounds.levels import Level
from tests.rules.wounds.ward import Case, fighter

SCRATCH, HURT, VERY_HURT, INCAPACITATED, NEAR_DEATH = list(Level)[1:]
WEEK = 7 * DAY


@pytest.mark.parametrize(
    ("rules", "levels"),
    [
        ({}, "0 1 1 2 2 3 3 4 4 5 5 5 5 5"),
        ({"double_degree": True}, "0 1 1 1 2 2 2 3 3 3 4 4 4 5"),
        ({"track": "epic"}, "0 1 2 2 3 3 4 5 5 5 5 5 5 5"),
    ],
)
def test_damage_sets_the_wound_level(rules, levels):
    assert [Case(**rules).system.grade_for(points) for points in range(14)] == list(map(int, levels.split()))


@pytest.mark.parametrize(
    ("track", "boxes"),
    [("standard", [3, 1, 1, 1, 1]), ("cinematic", [4, 2, 1, 1, 1]), ("epic", [3, 2, 2, 1, 1])],
)
def test_each_track_has_its_boxes(track, boxes):
    case = Case(track=track)
    assert [len(row.boxes) for row in case.system.chart(case.patient)] == boxes


@pytest.mark.parametrize(
    ("wounds", "highest", "penalty"),
    [
        ([VERY_HURT], "Very Hurt", -2),
        ([VERY_HURT, HURT], "Very Hurt", -2),
        ([VERY_HURT, HURT, HURT], "Incapacitated", None),
        ([VERY_HURT, VERY_HURT], "Incapacitated", None),
        ([SCRATCH] * 3, "Scratch", 0),
        ([SCRATCH] * 4, "Hurt", -1),
    ],
)
def test_a_full_box_overflows_and_only_the_highest_counts(wounds, highest, penalty):
    case = Case().mark(*wounds)
    assert case.system.worst(case.patient) == highest
    assert (case.penalty if case.system.can_act(case.patient) else None) == penalty


def test_a_custom_track_sets_names_thresholds_and_penalties():
    rows = [row.model_dump() for row in STANDARD_TRACK]
    rows[0] |= {"name": "Nick", "penalty": -1}
    rows[4] |= {"damage": 20}
    assert (Case(track="custom", custom_track=rows).hit(1).wounds) == ["Nick"]
    assert (Case(track="custom", custom_track=rows).hit(1).penalty) == -1
    assert (Case(track="custom", custom_track=rows).hit(19).wounds) == ["Incapacitated"]


def test_a_track_whose_thresholds_do_not_rise_is_refused():
    with pytest.raises(Refused, match="more damage than the one before"):
        preset(custom_track=[STANDARD_TRACK[0].model_dump()] * 5)


def test_scratches_can_be_kept_from_felling_anyone():
    assert Case().mark(*[SCRATCH] * 6).conditions == ["Incapacitated"]
    assert Case(scratch_limit=True).mark(*[SCRATCH] * 9).conditions == []


def test_overflow_past_near_death_asks_the_gm_even_about_an_npc():
    case = Case(fighter(is_npc=True)).mark(NEAR_DEATH, NEAR_DEATH)
    assert "At death’s door" in case.conditions
    assert "Dead" not in case.conditions


@pytest.mark.parametrize(
    ("kind", "name", "penalties"),
    [
        (TraitKind.GIFT, "High Pain Threshold", [0, 0, -1]),
        (TraitKind.FAULT, "low pain threshold", [0, -2, -3]),
    ],
)
def test_pain_threshold_changes_a_penalty_by_one(kind, name, penalties):
    sheet = fighter(traits=[Trait(kind, name)])
    assert [Case(sheet).mark(level).penalty for level in (SCRATCH, HURT, VERY_HURT)] == penalties


@pytest.mark.parametrize(
    ("wounds", "state"),
    [
        ([SCRATCH] * 5, ""),
        ([HURT], "Hurt"),
        ([HURT, HURT], "Out"),
        ([VERY_HURT], "Out"),
        ([NEAR_DEATH], "Out"),
    ],
)
def test_a_minor_npc_is_unhurt_hurt_or_out(wounds, state):
    case = Case(fighter(is_npc=True, minor=True)).mark(*wounds)
    assert case.system.worst(case.patient) == state
    assert case.conditions == (["Incapacitated"] if state == "Out" else [])


def test_harm_that_is_not_lethal_stops_at_incapacitated():
    assert Case().hit(*[1] * 12, lethal=False).conditions == ["Incapacitated"]


class TestDeathGuards:
    @pytest.mark.parametrize(("before", "worst"), [([], "Very Hurt"), ([HURT], "Near Death")])
    def test_one_blow_worsens_by_three_levels_at_most(self, before, worst):
        assert Case(guard_three_levels=True).mark(*before).hit(20).wounds[-1] == worst

    def test_near_death_needs_the_character_to_be_down_already(self):
        case = Case(guard_near_death=True).hit(20)
        assert case.wounds == ["Incapacitated"]
        assert case.hit(20).wounds[-1] == "Near Death"

    def test_npcs_have_no_guard(self):
        assert Case(fighter(is_npc=True), guard_three_levels=True).hit(20).wounds == ["Near Death"]

    def test_a_spared_character_is_incapacitated_instead(self):
        case = Case().hit(9)
        case.become(case.system.spare(case.patient))
        assert (case.wounds, case.conditions) == (["Incapacitated"], ["Incapacitated"])


class TestStun:
    def test_the_mark_stays_so_that_a_second_stun_is_worse(self):
        case = Case(stun_blows=True).hit(3, stun=True)
        assert (case.effects, case.penalty) == ([("Stunned", -1, 1)], 0)
        assert case.hit(3, stun=True).effects == [("Very Stunned", -2, 2)]

    def test_anything_worse_knocks_out_until_time_cures_it(self):
        case = Case(stun_blows=True).hit(9, stun=True)
        case.apply(case.system.end_fight(case.patient))
        assert (case.wounds, case.wait(29).conditions) == ([], ["Incapacitated"])
        assert case.wait(1).conditions == []

    def test_a_table_without_the_rule_takes_an_ordinary_wound(self):
        assert Case().hit(3, stun=True).wounds == ["Hurt"]


class TestHealing:
    def test_a_good_roll_lowers_every_wound_by_its_original_severity(self):
        case = Case().mark(HURT, HURT, VERY_HURT).treat("healing")
        assert (case.wounds, case.penalty) == (["Hurt"], -1)

    @pytest.mark.parametrize(
        ("margin", "left"), [(0, "Incapacitated"), (1, "Very Hurt"), (2, "Hurt"), (5, "Hurt")]
    )
    def test_a_better_roll_heals_up_to_three_levels(self, margin, left):
        assert Case().mark(NEAR_DEATH).treat("healing", margin=margin).wounds == [left]

    def test_a_treatment_takes_the_time_that_the_gm_sets(self):
        case = Case().mark(VERY_HURT).treat("healing", delay=DAY)
        assert case.wait(DAY - 1).wounds == ["Very Hurt"]
        assert case.wait(1).wounds == ["Hurt"]

    def test_a_week_of_rest_heals_a_level(self):
        case = Case().mark(INCAPACITATED)
        assert [case.wait(WEEK).wounds for _week in range(3)] == [["Very Hurt"], ["Hurt"], []]

    def test_only_scratches_heal_without_rest(self):
        assert Case().mark(SCRATCH, HURT).set(care=Care.ACTIVE).wait(9 * WEEK).wounds == ["Hurt"]

    def test_scratches_clear_in_ten_minutes_wherever_they_were_marked(self):
        case = Case().mark(*[SCRATCH] * 4)
        assert (case.wait(9).penalty, case.wait(1).wounds) == (-1, [])

    @pytest.mark.parametrize(("level", "difficulty"), [(HURT, 0), (VERY_HURT, 1), (INCAPACITATED, 2)])
    def test_recovery_can_need_a_roll(self, level, difficulty):
        case = Case(recovery_roll=True).mark(level).wait(3 * WEEK)
        assert (case.now, [demand.difficulty for demand in case.owed]) == (WEEK, [difficulty])

    def test_a_failed_recovery_costs_another_week(self):
        case = Case(recovery_roll=True).mark(HURT).wait(WEEK).roll(False)
        assert (case.wounds, case.wait(WEEK).roll(True).wounds) == (["Hurt"], [])

    @pytest.mark.parametrize(("is_npc", "end"), [(True, "Dead"), (False, "At death’s door")])
    def test_near_death_kills_within_the_hour_unaided(self, is_npc, end):
        case = Case(fighter(is_npc=is_npc)).hit(9)
        assert case.wait(59).conditions == ["Incapacitated", "Dying"]
        assert case.wait(1).conditions[-1] == end

    def test_aid_brings_a_long_convalescence(self):
        case = Case().hit(9).treat("first-aid")
        assert (case.wait(29 * DAY).wounds, case.wait(DAY).wounds) == (["Near Death"], ["Incapacitated"])

    def test_dying_stops_when_the_near_death_box_is_freed(self):
        case = Case().mark(INCAPACITATED, INCAPACITATED)
        assert case.become(case.health.without(1)).conditions == ["Incapacitated"]

    def test_a_fudge_point_drops_every_wound_without_skipping_scratch(self):
        case = Case().mark(SCRATCH, HURT, VERY_HURT)
        assert case.become(case.system.lower_all(case.patient, 1)).wounds == ["Scratch", "Hurt"]


def test_the_scratches_of_someone_who_is_down_take_a_week_or_nursing():
    assert len(Case().hit(*[1] * 6).wait(7 * DAY - 1).health.wounds) == 6
    assert not Case().hit(*[1] * 6).wait(7 * DAY).health.wounds
    assert not Case().hit(*[1] * 6).set(care=Care.HOSPITAL).wait(10).health.wounds
