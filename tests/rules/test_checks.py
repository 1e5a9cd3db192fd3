import pytest

from rules.checks import Check, critical, succeeds
from rules.dice.method import PLAIN
from rules.dice.notation import parse_method
from rules.dice.parts import Throw
from rules.dice.reactions import reaction
from rules.errors import Refused
from rules.explained import Step
from rules.presets import preset
from rules.sheets import Effect, Scope, Sheet, SkillDifficulty, Trait, TraitKind
from rules.trait_checks import check_for, rating, refuse_set_dice

CLASSIC = preset()


def skilled(**more):
    skills = more.pop("skills", {"Sword": 1})
    return Sheet("Ash", traits=tuple(Trait(TraitKind.SKILL, *skill) for skill in skills.items()), **more)


@pytest.mark.parametrize(
    ("amounts", "natural", "difficulty", "result", "success"),
    [
        ([0], 3, None, 3, None),
        ([0], -1, None, -1, None),
        ([1], 0, None, 1, None),
        ([1], 1, None, 2, None),
        ([1], -3, None, -2, None),
        ([0], 2, None, 2, None),
        ([2], 2, 2, 4, True),
        ([2], 1, 1, 3, True),
        ([1], -1, 1, 0, False),
        ([1, -1], 0, 0, 0, True),
        ([-1, 1], 0, None, 0, None),
        ([1, 1], 0, None, 2, None),
        ([-1, 1], -1, 0, -1, False),
        ([3, 3], 4, None, 10, None),
    ],
)
def test_the_result_is_trait_plus_modifiers_plus_dice(amounts, natural, difficulty, result, success):
    outcome = Check(tuple(Step("", amount) for amount in amounts), difficulty=difficulty).read(Throw(natural))
    assert (outcome.result, outcome.success) == (result, success)


@pytest.mark.parametrize(
    ("own", "other", "minimum", "success"),
    [(1, -1, None, True), (2, 2, None, False), (2, 3, None, False), (-1, -2, 0, False), (0, -2, 0, True)],
)
def test_an_opponent_must_be_beaten_and_any_minimum_reached(own, other, minimum, success):
    assert succeeds(own, difficulty=minimum, opposed_by=other) is success


@pytest.mark.parametrize(
    ("kind", "natural", "margin", "expected"),
    [
        ("off", 4, 9, 0),
        ("natural", 4, -1, 1),
        ("natural", -5, None, -1),
        ("natural", 3, 4, 0),
        ("margin", 0, -4, -1),
    ],
)
def test_criticals_follow_the_campaigns_choice(kind, natural, margin, expected):
    assert critical(kind, natural=natural, margin=margin) == expected


def test_a_critical_can_outrun_the_trait_in_the_roll_and_in_the_odds():
    check = check_for(skilled(), "Pilot", CLASSIC.but(criticals="natural", criticals_decide=True))
    outcome = check.read(Throw(4))
    assert (outcome.result, outcome.steps[-1]) == (4, Step("Critical", 2))
    assert check.chance(4) * 81 == 1


def test_a_reaction_of_fair_gives_easy_help():
    outcome = Check((Step("", 1), Step("", 1), Step("", -2))).read(Throw(0))
    assert [reaction(result) for result in (-1, outcome.result, 1)] == [
        "Gives no help",
        "Helps, if it takes little effort",
        "Favourable",
    ]


@pytest.mark.parametrize(("difficulty", "level"), [("easy", -1), ("most", -2), ("hard", -3)])
def test_an_untrained_skill_rolls_at_its_default(difficulty, level):
    assert rating(skilled(), "Pilot", CLASSIC, difficulty=SkillDifficulty(difficulty)).level == level


def test_a_missing_attribute_is_the_baseline_and_a_quick_npc_has_one_level_in_everything():
    assert rating(skilled(), "strength", CLASSIC).level == 0
    assert rating(skilled(overall_level=2), "Pilot", CLASSIC).level == 2


@pytest.mark.parametrize(
    ("skills", "name", "level"),
    [
        ({"Craft": 2}, "Craft/Armour", 1),
        ({"Craft": 2, "Craft/Armour": -1}, "craft/armour", -1),
        ({"Craft": 0, "Craft/Masonry": 3}, "Craft/Armour", -1),
        ({"Craft/Masonry": 3, "Craft/Pottery": 0}, "Craft/Armour", 2),
        ({"Craft/Masonry": -2}, "Craft/Armour", -2),
        ({"Medical/Surgery": 2}, "Surgery/Neuro", 1),
        ({"Craft": 2}, "Medical/Surgery", -2),
    ],
)
def test_a_narrow_skill_falls_back_on_the_broad_one_and_then_on_a_sibling(skills, name, level):
    assert rating(skilled(skills=skills), name, preset("corebook", skill_default=-2)).level == level


def test_broad_skills_are_off_in_classic():
    assert rating(skilled(skills={"Craft": 2}), "Craft/Armour", CLASSIC).level == -2


def test_wounds_and_the_effects_in_scope_are_listed():
    effects = (Effect("Tired", modifier=-1), Effect("Stun", modifier=-2, scope=Scope.DEFENCE))
    check = check_for(skilled(effects=effects), "Sword", CLASSIC, penalty=-1, scope=Scope.ATTACK)
    assert check.steps == (Step("Sword", 1), Step("Wounds", -1), Step("Tired", -1))


@pytest.mark.parametrize(("stronger", "dice"), [(False, "4dF v+"), (True, "4dF vd+")])
def test_a_third_rolls_with_a_virtual_sign(stronger, dice):
    sheet = Sheet("Ash", traits=(Trait(TraitKind.SKILL, "Sword", 1, third=1),))
    assert str(check_for(sheet, "Sword", CLASSIC.but(signs_cancel_dice=stronger)).method) == dice


@pytest.mark.parametrize(("is_npc", "dice"), [(True, "2dF"), (False, "3d6")])
def test_npcs_can_throw_fewer_dice_than_players(is_npc, dice):
    rules = CLASSIC.but(dice="3D6", npc_dice="2dF")
    assert str(check_for(skilled(is_npc=is_npc), "Sword", rules).method) == dice


@pytest.mark.parametrize(("dice", "blanks"), [("4dF set+", True), ("4dF set0", False), ("4dF set+-", True)])
def test_a_player_sets_no_dice_without_leave(dice, blanks):
    rules = CLASSIC.but(players_set_blanks=blanks)
    with pytest.raises(Refused, match="GM sets"):
        refuse_set_dice(parse_method(dice), rules, PLAIN)
    refuse_set_dice(parse_method(dice), rules.but(roll_kinds=[{"name": "Routine", "dice": dice}]), PLAIN)


@pytest.mark.parametrize("dice", ["2d6", "4dG"])
def test_a_campaigns_dice_must_give_a_level(dice):
    with pytest.raises(Refused, match=r"Dice \(dice\)"):
        CLASSIC.but(dice=dice)
