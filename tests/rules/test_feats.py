from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice.parts import Throw
from rules.feats import TERRIBLE, feat_for, invented_level
from rules.ladder import STANDARD
from rules.presets import preset
from rules.sheets import Effect, Sheet, SkillDifficulty, Trait, TraitKind

RULES = preset()
APTITUDE = Trait(TraitKind.GIFT, "Aptitude (Swimming)")


def succeeds(feat, natural):
    return feat.check.read(Throw(natural)).success


def swimmer(level, *gifts, **details):
    skill = Trait(TraitKind.SKILL, "Swimming", STANDARD.parse(level), **details)
    return Sheet("Ash", traits=(skill, *gifts))


@pytest.mark.parametrize(
    ("level", "needs", "usual", "difficult", "apt"),
    [
        ("Terrible", -1, 66, 50, 76),
        ("Poor", 0, 50, 31, 66),
        ("Mediocre", 1, 31, 15, 50),
        ("Fair", 2, 15, 5, 31),
        ("Good", 3, 5, 1, 15),
        ("Great", 4, 1, 0, 5),
        ("Superb", 5, 0, 0, 1),
    ],
)
def test_the_chance_of_a_feat_falls_as_the_skill_rises(level, needs, usual, difficult, apt):
    sheets = (swimmer(level), swimmer(level, difficulty=SkillDifficulty.HARD), swimmer(level, APTITUDE))
    feats = [feat_for(sheet, "Swimming", RULES) for sheet in sheets]
    assert feats[0].needs == needs
    assert [feat.chance * 81 for feat in feats] == [usual, difficult, apt]


def test_a_natural_four_can_always_succeed():
    assert feat_for(swimmer("Superb"), "Swimming", preset(feat_natural_four=True)).chance == Fraction(1, 81)


def test_fair_swimming_needs_a_natural_two():
    feat = feat_for(swimmer("Fair"), "swimming", RULES)
    assert (succeeds(feat, 2), succeeds(feat, 1), STANDARD.name(feat.new_level)) == (True, False, "Good")


def test_an_unknown_skill_is_learnt_one_above_its_default():
    feat = feat_for(Sheet("Ash"), "Pilot", RULES)
    assert (succeeds(feat, 0), STANDARD.name(feat.new_level)) == (True, "Mediocre")


def test_an_invented_skill_starts_from_the_known_one_less_the_penalty():
    feat = feat_for(Sheet("Ash"), "Vaulting kick", RULES, starts_at=invented_level(known=1, penalty=-2))
    assert (succeeds(feat, 1), succeeds(feat, 0), STANDARD.name(feat.new_level)) == (True, False, "Fair")


def test_a_narrow_skill_is_learnt_from_the_level_that_its_broad_skill_lends_it():
    smith = Sheet("Ash", traits=(Trait(TraitKind.SKILL, "Craft", 2),))
    assert feat_for(smith, "Craft/Armour", preset("corebook")).new_level == 2


def test_a_skill_with_no_default_counts_as_terrible():
    assert feat_for(Sheet("Ash"), "Latin", RULES, starts_at=TERRIBLE).chance == Fraction(66, 81)


def test_effects_thirds_and_house_dice_do_not_touch_a_feat():
    cursed = Sheet("Ash", traits=swimmer("Fair", third=1).traits, effects=(Effect("Bad Luck", modifier=-2),))
    assert feat_for(cursed, "Swimming", preset(dice="4dF padded")).chance == Fraction(15, 81)


@pytest.mark.parametrize(
    ("gift", "helps"),
    [
        (Trait(TraitKind.GIFT, "Athletic aptitude"), True),
        (Trait(TraitKind.GIFT, "Aptitude", applies_to="diving, swimming"), True),
        (Trait(TraitKind.GIFT, "Aptitude for swimmingly good talk"), False),
        (Trait(TraitKind.GIFT, "Swimming medal"), False),
    ],
)
def test_an_aptitude_covers_the_skills_and_groups_that_it_names(gift, helps):
    feat = feat_for(swimmer("Fair", gift, group="Athletic"), "Swimming", RULES)
    assert feat.needs == (1 if helps else 2)


@given(st.integers(-5, 6), st.integers(-4, 2), st.booleans())
def test_the_stated_chance_is_that_of_every_possible_throw(level, learning, natural_four):
    feat = feat_for(swimmer(level), "Swimming", preset(learning=learning, feat_natural_four=natural_four))
    assert feat.chance * 81 == sum(succeeds(feat, sum(faces)) for faces in product((-1, 0, 1), repeat=4))
