import pytest

from rules.chance import GivenFaces
from rules.damage import damage_rolls, factors, min_mid_max
from rules.damage.blows import Blow
from rules.damage.proposals import propose, propose_points
from rules.errors import Refused
from rules.explained import Step
from rules.presets import preset
from rules.sheets import Gear, Trait, TraitKind
from rules.wounds.health import Patient
from tests.rules.wounds.ward import dice, fighter


def strike(degree, *, odf=0, weapon=None, by=None, on=None, faces=(), rules=None, **how):
    blow = Blow(by or fighter(), Patient(on or fighter()), degree, weapon or Gear("Weapon", odf), **how)
    faces = faces if isinstance(faces, GivenFaces) else GivenFaces(faces)
    proposal = propose(blow, preset(**(rules or {})), faces)
    assert not faces.left
    return proposal


def total(steps):
    return sum(step.amount for step in steps)


@pytest.mark.parametrize(
    ("strength", "weapon", "capacity", "armour", "odf", "ddf"),
    [
        (1, 3, 0, 2, 4, 2),
        (3, 4, 1, 3, 7, 4),
        (0, 2, 0, 2, 2, 2),
        (2, 4, 1, 1, 6, 2),
        (1, 4, 0, 2, 5, 2),
        (2, 3, 1, 2, 5, 3),
    ],
)
def test_factors_come_from_the_sheets(strength, weapon, capacity, armour, odf, ddf):
    attacker, target, sword = (
        fighter(strength=strength),
        fighter(capacity=capacity, armour=armour),
        Gear("S", weapon),
    )
    assert total(factors.offence(attacker, sword, preset())) == odf
    assert total(factors.defence(target, preset())) == ddf
    assert total(factors.damage_factor(attacker, target, sword, "", preset())) == odf - ddf


def test_damage_is_the_factor_and_the_relative_degree():
    proposal = strike(2, odf=3, by=fighter(strength=1), on=fighter(armour=2))
    assert (proposal.working.value, proposal.name) == (4, "Hurt")


def test_bare_hands_take_one_off():
    assert total(factors.offence(fighter(strength=2), None, preset())) == 1


@pytest.mark.parametrize(("made_for", "odf"), [(None, 7), (0, 4)])
def test_a_gun_uses_its_own_strength_and_the_scale_it_was_built_to(made_for, odf):
    gun = Gear("Gun", 4, powered=True, made_for=made_for)
    assert total(factors.offence(fighter(strength=2, scale=3), gun, preset())) == odf


def test_claws_and_hide_count_as_weapon_and_armour():
    bear = fighter(traits=[Trait(TraitKind.GIFT, "Claws", odf=2), Trait(TraitKind.GIFT, "Tough Hide", ddf=1)])
    assert total(factors.offence(bear, factors.find_weapon(bear, "claws"), preset())) == 2
    assert total(factors.defence(bear, preset())) == 1


@pytest.mark.parametrize(
    ("attacker", "target", "edge"), [(3, 0, 3), (3, 3, 0), (8, 3, 5), (8, 0, 8), (0, 3, -3)]
)
def test_only_the_difference_in_scale_counts(attacker, target, edge):
    assert strike(2, by=fighter(scale=attacker), on=fighter(scale=target)).working.value == 2 + edge


@pytest.mark.parametrize(
    ("pierces", "allowed", "damage"), [("halve", True, 2), ("ignore", True, 8), ("ignore", False, -4)]
)
def test_a_weapon_can_pierce_scale(pierces, allowed, damage):
    harpoon = Gear("Harpoon", 5, pierces_scale=pierces)
    assert (
        strike(3, weapon=harpoon, on=fighter(scale=12), rules={"scale_piercing": allowed}).working.value
        == damage
    )


def test_a_critical_lets_a_small_attacker_through():
    how = {"on": fighter(scale=12), "rules": {"critical_scale_points": 2}}
    assert (strike(4, critical=True, **how).name, strike(4, **how).name) == ("Scratch", "No harm")


def test_a_hit_stopped_only_by_scale_still_gets_a_roll():
    rules = {"scale_roll": True}
    assert strike(3, on=fighter(scale=12), faces=dice(3), rules=rules).name == "Scratch"
    assert strike(3, on=fighter(scale=12, armour=3), rules=rules).name == "No harm"


@pytest.mark.parametrize(("armour", "left"), [(4, 2), (3, 1)])
def test_a_heavy_blunt_weapon_halves_armour(armour, left):
    mace = Gear("Mace", 2, heavy_blunt=True)
    assert (
        total(factors.defence(fighter(armour=armour), preset(blunt_halves_armour=True), weapon=mace)) == left
    )


def test_options_change_the_sum():
    assert strike(3, odf=2, rules={"gentle_weapons": True}).working.value == 4
    assert strike(3, odf=2, rules={"double_degree": True}).working.value == 8
    assert strike(3, on=fighter(capacity=2), rules={"capacity_defends": False}).working.value == 3
    assert strike(3, all_out=True, extra=(Step("Foe all-out", 2),)).working.value == 6


@pytest.mark.parametrize(
    ("location", "armour"), [("head", 3), ("left arm", 1), ("", 1), ("right foot", 2), ("left hand", 0)]
)
def test_armour_protects_only_what_it_covers(location, armour):
    gear = [
        Gear("Helm", ddf=3, covers=("Head",)),
        Gear("Coat", ddf=1, covers=("torso", "arms")),
        Gear("Boots", ddf=2, covers=("feet",)),
        Gear("Spare mail", ddf=4, in_use=False),
    ]
    assert total(factors.defence(fighter(gear=gear), preset(hit_locations=True), location=location)) == armour


@pytest.mark.parametrize("system", ["non-linear", "hit-points", "body-parts"])
def test_the_other_systems_have_no_grazes_and_leave_capacity_out(system):
    assert strike(1, odf=6, on=fighter(capacity=3), rules={"wounds": system}).injury.points == 7


def test_margin_wounds_go_by_the_margin_alone():
    assert strike(3, odf=6, rules={"wounds": "margin"}).name == "Wounded"


@pytest.mark.parametrize(
    ("factor", "wound"), [(-1, "No harm"), (0, "Scratch"), (4, "Scratch"), (5, "Hurt"), (20, "Hurt")]
)
def test_a_graze_reads_the_factor_alone(factor, wound):
    assert strike(1, odf=factor).name == wound


def test_all_out_offence_raises_a_graze_one_level():
    assert strike(1, odf=2, all_out=True).name == "Hurt"


@pytest.mark.parametrize(("roll", "wound"), [(0, "Scratch"), (2, "Hurt"), (-4, "No harm")])
def test_a_damage_roll_shifts_a_graze_one_level_at_most(roll, wound):
    assert strike(1, odf=3, faces=dice(roll), rules={"damage_roll": "4dF", "graze_roll": True}).name == wound


@pytest.mark.parametrize(
    ("kind", "faces", "wound"),
    [
        ("1dF-points", [1], "Very Hurt"),
        ("1dF-points", [-1], "Hurt"),
        ("1dF-level", [-1], "Scratch"),
        ("4dF", [-1] * 4, "No harm"),
        ("4dF-limited", [-1] * 4, "Scratch"),
    ],
)
def test_a_damage_roll_moves_four_points(kind, faces, wound):
    assert strike(2, odf=2, faces=faces, rules={"damage_roll": kind}).name == wound


@pytest.mark.parametrize(
    ("damage", "final"), [(-2, [0, 0, 0, 0, 0, 0, 0, 1, 1]), (2, [1, 1, 1, 1, 2, 3, 4, 4, 4])]
)
def test_the_limited_roll_keeps_damage_near_what_it_was(damage, final):
    assert [damage_rolls.limited(damage, roll) for roll in range(-4, 5)] == final


def test_the_three_wounds_of_the_worked_duel():
    rules = {"damage_roll": "4dF-limited", "graze_roll": True}
    snorri, brynhild = fighter(strength=1, capacity=1, armour=2), fighter(strength=2, armour=2)
    first = strike(2, odf=4, by=snorri, on=brynhild, faces=dice(-2), rules=rules)
    assert (first.working.value, first.name) == (3, "Hurt")
    assert strike(1, odf=4, by=snorri, on=brynhild, faces=dice(0), rules=rules).name == "Scratch"
    assert strike(1, odf=3, by=brynhild, on=snorri, faces=dice(0), rules=rules, all_out=True).name == "Hurt"


def test_a_pulled_punch_deals_no_more_than_was_declared():
    assert strike(8, odf=3, pulled_to=1, rules={"pulled_punches": True}).name == "Scratch"


@pytest.mark.parametrize(
    ("location", "result", "wound"),
    [("head", 1, "Knocked out"), ("head", 0, "Stunned"), ("torso", 3, "Stunned")],
)
def test_a_good_stunning_blow_to_the_head_knocks_out(location, result, wound):
    rules = {"stun_blows": True, "head_knockout": True}
    assert strike(3, stun=True, location=location, result=result, rules=rules).name == wound


def test_no_guard_protects_the_helpless():
    rules = {"guard_three_levels": True}
    assert (strike(9, rules=rules).name, strike(9, helpless=True, rules=rules).name) == (
        "Very Hurt",
        "Near Death",
    )


def test_a_hidden_trait_makes_the_working_secret():
    assert strike(2, on=fighter(traits=[Trait(TraitKind.GIFT, "Ward", ddf=1, secret=True)])).secret
    assert not strike(2).secret


@pytest.mark.parametrize("points", [-1, 1001])
def test_damage_is_bounded(points):
    with pytest.raises(Refused, match="0 to 1000"):
        propose_points(Patient(fighter()), points, preset())


class TestMinMidMax:
    RULES = {"damage_method": "min-mid-max"}

    @pytest.mark.parametrize(
        ("factor", "degree", "bonus"), [(3, 3, 1), (3, 5, 2), (-9, 2, -1), (2, 4, 1), (5, 6, 3), (6, 9, 4)]
    )
    def test_factor_and_degree_each_give_a_bonus(self, factor, degree, bonus):
        assert min_mid_max.factor_bonus(factor) + min_mid_max.degree_bonus(degree) == bonus

    @pytest.mark.parametrize(
        ("faces", "read"), [([2, 4, 4], [0, 2, 4, 4, 6, 10]), ([5, 1, 3], [0, 1, 3, 5, 6, 9])]
    )
    def test_the_bonus_picks_the_dice(self, faces, read):
        assert [min_mid_max.read(faces, bonus) for bonus in range(-1, 5)] == read

    @pytest.mark.parametrize(
        ("factor", "degree", "faces", "all_out", "damage", "wound"),
        [
            (0, 2, [3, 5, 6], False, 3, "Hurt"),
            (4, 4, [1, 2, 3], False, 3, "Hurt"),
            (0, 6, [1, 4, 6], True, 7, "Incapacitated"),
            (0, 2, [1, 3, 5], False, 1, "Scratch"),
            (3, 2, [1, 3, 5], False, 3, "Hurt"),
            (6, 2, [1, 3, 5], False, 5, "Very Hurt"),
        ],
    )
    def test_the_worked_fight(self, factor, degree, faces, all_out, damage, wound):
        proposal = strike(degree, odf=factor, faces=faces, all_out=all_out, rules=self.RULES)
        assert (proposal.working.value, proposal.name) == (damage, wound)

    def test_a_graze_is_unchanged(self):
        assert strike(1, odf=4, rules=self.RULES).name == "Scratch"

    def test_a_feeble_blow_can_count_for_less(self):
        assert strike(4, odf=-5, rules=self.RULES | {"feeble_blows": True}).name == "No harm"


def test_a_hurt_rated_knife_under_padded_damage():
    knife, counts = Gear("Knife", wound_rating=2), [0] * 6
    for natural, ways in zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True):
        counts[
            strike(1, weapon=knife, faces=dice(natural), rules={"damage_method": "padded"}).injury.grade
        ] += ways
    assert counts == [5, 16, 39, 16, 4, 1]
