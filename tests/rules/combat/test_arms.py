import pytest

from rules.combat import arms
from rules.presets import preset
from rules.sheets import Gear, Sheet, Trait, TraitKind


@pytest.mark.parametrize(
    ("skills", "weapon", "expected"),
    [
        (["Sword", "Iai"], Gear("Sword", odf=2, skill="Iai"), "Iai"),
        (["Combat/Claw", "Combat/Bite"], Gear("Jaws", odf=2), "Combat/Bite"),
        (["Riding", "Swords"], Gear("Broadsword", odf=3), "Swords"),
        (["Combat/Axe", "Combat"], Gear("Battle axe", odf=3), "Combat/Axe"),
        (["Sword", "Brawling"], None, "Brawling"),
        (["Riding", "Spear"], None, "Spear"),
        (["Melee weapons"], Gear("Flail", odf=2), "Melee weapons"),
        (["Sword"], Gear("Crossbow", odf=3), "Fighting"),
    ],
)
def test_a_weapon_is_rolled_with_the_skill_that_fits_it(skills, weapon, expected):
    sheet = Sheet("Ash", traits=tuple(Trait(TraitKind.SKILL, name, 1) for name in skills))
    assert arms.skill_for(preset(), sheet, weapon) == expected


@pytest.mark.parametrize(
    ("named", "held"), [("", "Knife"), ("Bow", "Bow"), ("Lost", "Knife"), (arms.UNARMED, None)]
)
def test_a_fighter_holds_the_named_weapon_or_the_best_hand_weapon_in_use(named, held):
    gear = (Gear("Bow", odf=3, ranged=True), Gear("Knife", odf=1), Gear("Axe", odf=4, in_use=False))
    weapon = arms.weapon_for(Sheet("Ash", gear=gear), named)
    assert (weapon and weapon.name) == held
