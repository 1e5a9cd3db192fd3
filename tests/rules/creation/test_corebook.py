import pytest

from rules import creation
from rules.presets import preset
from rules.sheets import Trait, TraitKind
from tests.rules.creation.drafts import attributes, draft, skills, unrated

RULES = preset("corebook")
DISTINCTIONS = unrated(TraitKind.GIFT, 2)


@pytest.mark.parametrize(
    ("trait", "worth"),
    [
        (Trait(TraitKind.ATTRIBUTE, "Mage", 2), 4),
        (Trait(TraitKind.ATTRIBUTE, "Mage", -1), -2),
        (Trait(TraitKind.ATTRIBUTE, "Initiative", 6), 0),
        (Trait(TraitKind.SKILL, "Craft", 2), 3),
        (Trait(TraitKind.SKILL, "Craft/Masonry", 2), 4),
        (Trait(TraitKind.GIFT, "Lucky"), 3),
        (Trait(TraitKind.GIFT, "Loyal", weight=0), 0),
        (Trait(TraitKind.FAULT, "Vain"), -3),
    ],
)
def test_worth_adds_up_from_each_traits_starting_level(trait, worth):
    budget = creation.budget(draft([trait]), RULES.but(starting_worth=20))
    assert (budget.balance, budget.problems) == (20 - worth, ())


def test_the_starting_professional_fits():
    budget = creation.budget(draft(attributes(2, 1, 0), skills(2, 1, 1, 0, 0, 0), DISTINCTIONS), RULES)
    assert (budget.headline, budget.problems) == ("Worth 22", ())


@pytest.mark.parametrize(
    ("traits", "problem"),
    [
        (attributes(2, 2), "1 Great too many"),
        (skills(2, 1, 1, 1), "1 High too many"),
        (unrated(TraitKind.FAULT, 4), "2 to 5 distinctions"),
        ([Trait(TraitKind.POWER, "Bionic Arm", requires=("Power Cell",))], "Bionic Arm requires Power Cell"),
    ],
)
def test_straying_from_the_professional_is_flagged(traits, problem):
    (found,) = creation.budget(draft(traits, DISTINCTIONS), RULES).problems
    assert problem in found


def test_strength_is_worth_half_at_half_a_humans_height():
    small = draft([Trait(TraitKind.ATTRIBUTE, "Fighter", 2)], height=0.5)
    assert creation.budget(small, RULES).headline == "Worth 2"
