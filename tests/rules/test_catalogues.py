import pytest

from rules import catalogues
from rules.presets import preset
from rules.sheets import TraitKind

KINDS = [TraitKind.SKILL, TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER]
EVERYTHING = [entry for kind in KINDS for entry in catalogues.entries(kind)]


@pytest.mark.parametrize(("kind", "fewest"), [*zip(KINDS, [200, 60, 90, 20], strict=True)])
def test_there_is_plenty_to_pick_from(kind, fewest):
    names = [entry.name.casefold() for entry in catalogues.entries(kind)]
    assert len(set(names)) == len(names) >= fewest


def test_every_entry_has_a_line_of_its_own():
    assert len({entry.line for entry in EVERYTHING if entry.line}) == len(EVERYTHING)


def test_a_modifier_says_what_it_applies_to_and_points_the_right_way():
    assert any(entry.modifier for entry in EVERYTHING)
    for entry in EVERYTHING:
        assert bool(entry.modifier) == bool(entry.applies_to)
        assert entry.modifier <= 0 if entry.kind is TraitKind.FAULT else entry.modifier >= 0


def test_a_required_power_is_in_the_catalogue():
    required = [name for entry in EVERYTHING for name in entry.requires]
    assert required
    assert [name for name in required if not catalogues.find(TraitKind.POWER, name)] == []


def test_every_skill_has_a_five_point_group_and_a_broad_skill():
    groups = {catalogues.five_point_group(entry.group) for entry in catalogues.entries(TraitKind.SKILL)}
    assert groups == set(preset("five-point").skill_groups)
    broad = {entry.name for entry in catalogues.broad_skills()}
    assert {entry.name.split("/")[0] for entry in catalogues.narrow_skills()} <= broad


def test_a_distinction_is_a_boon_a_bane_or_neither():
    found = {entry.name: (entry.kind, entry.weight) for entry in catalogues.distinctions()}
    assert len(found) == 95
    assert found["Lucky"] == (TraitKind.GIFT, 1)
    assert found["Finicky"] == (TraitKind.FAULT, 1)
    assert found["Famous or Infamous"] == (TraitKind.GIFT, 0)
