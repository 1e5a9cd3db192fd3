import pytest

from rules import creation
from rules.creation import five_point, slots
from rules.creation.draft import GroupPoints
from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Trait, TraitKind
from tests.rules.creation.drafts import attributes, draft, skills, unrated

RULES = preset("five-point")
FAULTS = unrated(TraitKind.FAULT, 2)


def problems(*traits, groups=()):
    return " ".join(creation.budget(draft(FAULTS, *traits, groups=tuple(groups)), RULES).problems)


@pytest.mark.parametrize(
    ("choice", "levels"),
    [
        (GroupPoints("Combat", 1), [0, 0, 0, -1]),
        (GroupPoints("Combat", 1, narrow=True), [1, -1]),
        (GroupPoints("Combat", 2), [1, 1, 0, 0, 0, 0]),
        (GroupPoints("Combat", 2, narrow=True), [2, 1, 0]),
        (GroupPoints("Combat", 3), [2, 1, 1, 1, 0, 0, 0, 0]),
        (GroupPoints("Combat", 4), [3, 2, 2, 1, 1, 1, 0, 0, 0]),
        (GroupPoints("General", 1), [0, 0, 0]),
    ],
)
def test_points_buy_skills_by_the_table(choice, levels):
    assert list(five_point.bought(choice).elements()) == levels


@pytest.mark.parametrize(
    ("choice", "levels"),
    [(GroupPoints("Combat", 2), [1, 1, 0, 0, 0, -1, -1]), (GroupPoints("General", 1), [-1] * 6)],
)
def test_a_skill_splits_into_two_a_rung_lower(choice, levels):
    assert slots.fit(five_point.bought(choice), levels) == slots.Fit({}, ())


@pytest.mark.parametrize(
    "choice", [GroupPoints("Combat", 5), GroupPoints("Combat", 3, True), GroupPoints("General", 2)]
)
def test_what_the_table_lacks_is_refused(choice):
    with pytest.raises(Refused):
        five_point.bought(choice)


def test_skills_never_merge_upward():
    assert "1 Good too many" in problems(skills(1, group="Combat"), groups=[GroupPoints("Combat", 1)])


def test_a_split_stays_in_its_group_but_general_goes_anywhere():
    traits = (skills(0, 0, 0, 0, group="Combat"), skills(-1, -1, group="Social"))
    assert "No points pay for" in problems(*traits, groups=[GroupPoints("Combat", 2)])
    assert problems(*traits, groups=[GroupPoints("Combat", 1), GroupPoints("General", 1)]) == ""


def test_points_are_limited_and_so_are_narrow_ones():
    assert "More than 5" in problems(groups=[GroupPoints("Combat", 4), GroupPoints("Magic", 2)])
    assert "At most 2" in problems(groups=[GroupPoints("Combat", 2, True), GroupPoints("Magic", 1, True)])


@pytest.mark.parametrize(
    ("levels", "gifts", "extra_faults", "fits"),
    [
        ([2], 2, 0, True),
        ([3], 2, 0, False),
        ([3, -1], 2, 0, True),
        ([3], 1, 0, True),
        ([3], 2, 1, True),
        ([2], 3, 0, False),
        ([2], 3, 1, True),
    ],
)
def test_an_extra_fault_a_gift_and_an_attribute_level_are_worth_the_same(levels, gifts, extra_faults, fits):
    found = problems(
        attributes(*levels), unrated(TraitKind.GIFT, gifts), unrated(TraitKind.FAULT, extra_faults)
    )
    assert (found == "") is fits


def test_two_faults_are_compulsory():
    assert creation.budget(draft(FAULTS[:1]), RULES).problems == ("Faults are compulsory: take at least 2.",)


@pytest.mark.parametrize(
    ("name", "group"), [("Tracking", ""), ("Eel tickling", "Outdoor"), ("Eel tickling", "scouting")]
)
def test_a_skill_from_elsewhere_finds_its_group(name, group):
    assert five_point.group_of(Trait(TraitKind.SKILL, name, 0, group=group), RULES) == "Scouting"
