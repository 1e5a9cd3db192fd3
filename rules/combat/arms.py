"""What a fighter holds and rolls when their orders don't say."""

from rules.damage.factors import weapons
from rules.ruleset import Ruleset
from rules.sheets import Gear, Sheet, TraitKind, name_key
from rules.text import pgettext

#: The name by which orders put every weapon down.
UNARMED = "-"

_UNARMED_SKILLS = ("brawl", "unarmed", "martial art", "boxing", "wrestl", "karate", "fist")
_FIGHTING_SKILLS = ("combat", "fight", "melee", "weapon")
_BEAST_SKILLS = {
    "jaw": "bite",
    "fang": "bite",
    "teeth": "bite",
    "talon": "claw",
    "horn": "gore",
    "tusk": "gore",
}
_HAND_WEAPONS = ("sword", "spear", "axe", "knife", "dagger", "club", "mace", "staff", "fencing")
_WEAPON_SKILLS = (*_HAND_WEAPONS, *_BEAST_SKILLS.values())


def weapon_for(sheet: Sheet, name: str = "", *, melee: bool = False) -> Gear | None:
    """The named weapon, or else the heaviest in use, a hand weapon for choice."""
    if name == UNARMED:
        return None
    held = [weapon for weapon in weapons(sheet) if not (melee and weapon.ranged)]
    named = next((weapon for weapon in held if weapon.name == name), None)
    ready = [weapon for weapon in held if weapon.in_use]
    return named or max(ready, key=lambda weapon: (not weapon.ranged, weapon.odf or 0), default=None)


def shield_of(sheet: Sheet) -> int:
    return max((gear.shield for gear in sheet.gear if gear.in_use), default=0)


def skill_for(rules: Ruleset, sheet: Sheet, weapon: Gear | None) -> str:
    if weapon and weapon.skill:
        return weapon.skill
    if weapon and (named := _skill_named_like(sheet, weapon.name)):
        return named
    # A world's gear keeps its English names, while its traits take the table's.
    if weapon and (named := _skill_named_like(sheet, name_key(weapon.name))):
        return named
    if weapon and (natural := _beast_skill(sheet, weapon.name)):
        return natural
    if not weapon and (unarmed := _best_skill(sheet, _unarmed_skills())):
        return unarmed
    if sheet.find(rules.fighting_trait):
        return rules.fighting_trait
    # Many sheets list a weapon skill and never the weapon. One that is listed, but not in hand, is no use.
    listed = " ".join(each.name.casefold() for each in weapons(sheet))
    unlisted = () if weapon else tuple(word for word in _weapon_skills() if word not in listed)
    return _best_skill(sheet, _fighting_skills() + _unarmed_skills() + unlisted) or rules.fighting_trait


def dodge_for(rules: Ruleset, sheet: Sheet) -> str:
    return rules.dodge_trait if sheet.find(rules.dodge_trait) else rules.agility_trait


def _unarmed_skills() -> tuple[str, ...]:
    # Translators: parts of the names of such skills, in lower case. Give as many as the language needs.
    return _with(_UNARMED_SKILLS, pgettext("parts of names", "brawl|unarmed|boxing|wrestl|fist"))


def _fighting_skills() -> tuple[str, ...]:
    return _with(_FIGHTING_SKILLS, pgettext("parts of names", "combat|fight|melee|weapon"))


def _weapon_skills() -> tuple[str, ...]:
    return _with(
        _WEAPON_SKILLS, pgettext("parts of names", "sword|spear|axe|knife|dagger|club|bite|claw|gore")
    )


def _with(english: tuple[str, ...], local: str) -> tuple[str, ...]:
    return (*english, *local.split("|"))


def _skill_named_like(sheet: Sheet, weapon: str) -> str:
    """Sword wields a broadsword, and Combat/Axe a battle axe."""
    wanted = weapon.casefold()
    names = {
        trait.name.casefold().rpartition("/")[2].removesuffix("s"): trait.name
        for trait in sheet.of_kind(TraitKind.SKILL, TraitKind.POWER)
        if trait.level is not None
    }
    alike = [name for name in names if name and (name in wanted or wanted in name)]
    return names[min(alike, key=lambda name: abs(len(name) - len(wanted)))] if alike else ""


def _beast_skill(sheet: Sheet, weapon: str) -> str:
    """Jaws are rolled with Bite."""
    uses = [use for part, use in _BEAST_SKILLS.items() if part in weapon.casefold()]
    return _best_skill(sheet, (*uses, *map(name_key, uses)))


def _best_skill(sheet: Sheet, words: tuple[str, ...]) -> str:
    fitting = [
        trait
        for trait in sheet.of_kind(TraitKind.SKILL)
        if any(word in trait.name.casefold() for word in words)
    ]
    return max(fitting, key=lambda trait: trait.level or 0).name if fitting else ""
