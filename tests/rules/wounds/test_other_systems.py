import pytest

from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Effect, Trait, TraitKind
from rules.wounds import locations
from rules.wounds.health import DAY
from rules.wounds.systems.margin import DEAD, HEAVILY_WOUNDED, MAIMED, TAKEN_OUT, choices_for
from tests.rules.wounds.ward import Case, dice, fighter


class TestHitPoints:
    def case(self, capacity=0, **facts):
        return Case(fighter(capacity=capacity, **facts), wounds="hit-points")

    @pytest.mark.parametrize(
        ("capacity", "width", "size"),
        [
            (-5, 1, 1),
            (-3, 1, 1),
            (-2, 2, 4),
            (-1, 2, 6),
            (0, 3, 12),
            (1, 3, 15),
            (2, 4, 24),
            (3, 4, 28),
            (4, 5, 40),
        ],
    )
    def test_capacity_sets_the_boxes(self, capacity, width, size):
        case = self.case(capacity)
        rows = case.system.chart(case.patient)
        assert ({len(row.boxes) for row in rows}, len(rows) * width) == ({width}, size)

    def test_a_higher_row_stuns_and_a_skipped_row_incapacitates(self):
        case = self.case().hit(2)
        assert (case.wounds, case.effects) == (["Terrible"], [("Stunned", -1, 1)])
        assert (case.hit(2).wounds, case.effects, case.penalty) == (["Poor"], [("Stunned", -1, 2)], 0)
        assert (case.hit(6).wounds, case.conditions, case.penalty) == (["Fair"], ["Incapacitated"], -2)

    def test_the_row_before_the_last_adds_to_the_stun(self):
        case = self.case().hit(3, 2, 2)
        assert (case.wounds, case.penalty, case.effects) == (["Mediocre"], -1, [("Stunned", -1, 3)])

    def test_a_hit_within_the_row_does_not_stun_again(self):
        assert self.case().hit(1).wait(1).hit(1).effects == []

    def test_a_row_heals_each_week_and_ends_incapacitation(self):
        case = self.case().hit(7)
        assert case.wait(7 * DAY - 1).conditions == ["Incapacitated"]
        assert (case.wait(1).conditions, case.wounds) == ([], ["Poor"])
        assert (case.wait(7 * DAY).wounds, case.wait(7 * DAY).wounds) == (["Terrible"], [])

    def test_damage_past_the_last_box_kills(self):
        assert "Dead" not in self.case(is_npc=True).hit(12).conditions
        assert "Dead" in self.case(is_npc=True).hit(13).conditions

    def test_harm_that_is_not_lethal_fills_the_track_and_no_more(self):
        assert self.case(-2, is_npc=True).hit(*[1] * 9, lethal=False).conditions == ["Incapacitated"]

    def test_a_spared_character_has_a_full_track(self):
        case = self.case().hit(40)
        assert case.become(case.system.spare(case.patient)).conditions == ["Incapacitated"]
        assert sum(wound.points for wound in case.health.wounds) == 12


class TestBodyParts:
    def case(self, level=0):
        return Case(fighter(traits=[Trait(TraitKind.ATTRIBUTE, "Fighter", level)]), wounds="body-parts")

    @pytest.mark.parametrize(
        ("level", "points", "state", "wounds", "scratches"),
        [
            (0, 1, "Scratched", 0, 1),
            (0, 2, "Wounded", 1, 0),
            (0, 7, "Wounded", 3, 1),
            (0, 8, "Crippled", 4, 0),
            (-2, 1, "Wounded", 1, 0),
            (-2, 2, "Crippled", 2, 0),
            (4, 31, "Wounded", 7, 3),
        ],
    )
    def test_scratches_add_up_to_wounds(self, level, points, state, wounds, scratches):
        for case in (self.case(level).hit(points), self.case(level).hit(*[1] * points)):
            (part,) = case.system.hurt_parts(case.patient)
            assert (part.name, part.state, part.wounds, part.scratches) == ("torso", state, wounds, scratches)

    @pytest.mark.parametrize(
        ("part", "state"),
        [("head", "Incapacitated"), ("torso", "Incapacitated"), ("left leg", "Useless left leg")],
    )
    def test_a_crippled_head_or_body_incapacitates_and_a_limb_is_useless(self, part, state):
        assert self.case().hit(8, location=part).conditions == [state]

    def test_a_wounded_limb_hinders_only_what_uses_it(self):
        case = self.case().hit(2, location="right arm")
        assert (case.penalty, [step.amount for step in case.system.offers(case.patient)]) == (0, [-1])
        assert case.hit(2).penalty == -1

    def test_scratches_clear_when_the_fight_ends(self):
        case = self.case().hit(3).hit(1, location="head")
        case.apply(case.system.end_fight(case.patient))
        assert [
            (part.name, part.wounds, part.scratches) for part in case.system.hurt_parts(case.patient)
        ] == [("torso", 1, 0)]

    def test_a_treatment_removes_one_wound_however_badly_the_part_was_crippled(self):
        case = self.case().hit(50).treat("treatment")
        assert [part.wounds for part in case.system.hurt_parts(case.patient)] == [3]

    def test_an_untreated_part_is_flagged_each_day(self):
        case = self.case().hit(4).wait(2 * DAY)
        assert sum("untreated" in note for note in case.notes) == 2
        assert sum("untreated" in note for note in case.treat("treatment").wait(2 * DAY).notes) == 2


class TestMargin:
    @pytest.mark.parametrize(
        ("margin", "wounds", "effects"),
        [
            (0, [], []),
            (2, [], [("Fatigued", -1, None)]),
            (3, ["Wounded"], []),
            (4, ["Wounded"], []),
            (5, ["Heavily wounded"], []),
            (9, ["Maimed"], []),
        ],
    )
    def test_the_margin_sets_the_harm(self, margin, wounds, effects):
        case = Case(wounds="margin").hit(margin)
        assert (case.wounds, case.effects) == (wounds, effects)

    def test_each_wound_costs_one_until_the_gm_clears_it(self):
        assert Case(wounds="margin").hit(3, 4, 3).wait(99 * DAY).penalty == -3

    def test_the_gm_chooses_for_a_margin_of_five_or_more(self):
        assert (choices_for(6), choices_for(7)) == ((HEAVILY_WOUNDED, TAKEN_OUT), (MAIMED, DEAD))
        assert Case(wounds="margin").mark(TAKEN_OUT).conditions == ["Incapacitated"]
        assert "Dead" in Case(fighter(is_npc=True), wounds="margin").mark(DEAD).conditions


class TestLocations:
    def test_each_total_has_its_part_and_its_called_degree(self):
        rows = [locations.at_total(preset(), total) for total in range(-4, 5)]
        assert [row.name for row in rows] == ["foot", "hand", "leg", *["torso"] * 3, "arm", "head", "head"]
        assert [row.called for row in rows] == [3, 3, 2, 1, 1, 1, 2, 3, 3]

    def test_a_coin_picks_the_side(self):
        found = [locations.random_location(preset(), dice(2), sides=dice(coin)) for coin in (0, 1)]
        assert found == ["left arm", "right arm"]

    def test_a_table_with_a_gap_is_refused(self):
        with pytest.raises(Refused, match="exactly one hit location"):
            preset(locations=[{"name": "shell", "lowest": -4, "highest": 3}])

    def test_an_unknown_part_is_refused_with_the_known_ones(self):
        with pytest.raises(Refused, match="left arm"):
            locations.parse_part(preset(), "tail")


@pytest.mark.parametrize(
    ("name", "system", "located"),
    [("gritty", "non-linear", True), ("corebook", "body-parts", False), ("margin", "margin", False)],
)
def test_presets_choose_their_wound_system(name, system, located):
    assert (preset(name).wounds, preset(name).hit_locations) == (system, located)


@pytest.mark.parametrize(
    ("system", "minutes"),
    [("track", 10), ("non-linear", 14 * DAY), ("hit-points", 7 * DAY), ("body-parts", 10)],
)
def test_healing_waits_for_an_effect_that_stops_it(system, minutes):
    dance = Effect("Dancing", stops_healing=True, ends_at=20 * DAY)
    case = Case(fighter(effects=(dance,)), wounds=system, infection=False).hit(1)
    assert case.wait(20 * DAY + minutes - 1).health.wounds
    assert not case.wait(1).health.wounds
