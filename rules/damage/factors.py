"""Offensive and defensive damage factors, read off the two sheets."""

from __future__ import annotations

from rules.errors import Refused
from rules.explained import Step
from rules.options.wounds import uses_locations
from rules.ruleset import Ruleset
from rules.sheets import Gear, Sheet, TraitKind, name_key
from rules.text import gettext as _
from rules.wounds import locations
from rules.wounds.roles import role
from rules.wounds.systems import SYSTEMS


def weapons(sheet: Sheet) -> tuple[Gear, ...]:
    """Gear that does damage, then claws, martial arts and attack powers."""
    natural = (
        Gear(trait.name, trait.odf, powered=trait.kind is TraitKind.POWER, secret=trait.secret, id=trait.id)
        for trait in sheet.traits
        if trait.odf is not None
    )
    return (*(gear for gear in sheet.gear if gear.odf is not None or gear.wound_rating is not None), *natural)


def find_weapon(sheet: Sheet, name: str) -> Gear:
    """Anything carried can be swung, so gear without a damage factor is found too."""
    wanted = name_key(name)
    for weapon in (*weapons(sheet), *sheet.gear):
        if wanted in (name_key(weapon.name), weapon.id):
            return weapon
    raise Refused(
        _("%(name)s has no weapon called “%(weapon)s”.") % {"name": sheet.name, "weapon": name[:40]}
    )


def scale_behind(attacker: Sheet, weapon: Gear | None) -> int:
    if weapon and weapon.powered and weapon.made_for is not None:
        return weapon.made_for
    return attacker.strength_scale


def offence(attacker: Sheet, weapon: Gear | None, rules: Ruleset) -> list[Step]:
    steps = [] if weapon and weapon.powered else [role(attacker, rules.strength_trait)]
    if scale := scale_behind(attacker, weapon):
        steps.append(Step(_("Attacker’s Scale"), scale))
    if weapon is None:
        return [*steps, Step(_("Unarmed"), rules.unarmed_odf)]
    steps.append(Step(weapon.name, weapon.odf or 0, weapon.secret))
    if rules.gentle_weapons and not weapon.powered:
        steps.append(Step(_("Gentler weapons"), -1))
    return steps


def defence(target: Sheet, rules: Ruleset, *, location: str = "", weapon: Gear | None = None) -> list[Step]:
    """Each step is what the target has, so a blow subtracts it."""
    steps = []
    if rules.capacity_defends and SYSTEMS[rules.wounds].uses_levels:
        steps.append(role(target, rules.capacity_trait))
    steps += _armour(target, location, weapon, rules)
    steps += [Step(trait.name, trait.ddf, trait.secret) for trait in target.traits if trait.ddf]
    if target.mass_scale:
        steps.append(Step(_("Target’s Scale"), target.mass_scale))
    return steps


def outweighed_by(attacker: Sheet, target: Sheet, weapon: Gear | None) -> int:
    return max(0, target.mass_scale - scale_behind(attacker, weapon))


def pierced(attacker: Sheet, target: Sheet, weapon: Gear | None, rules: Ruleset) -> int:
    """How much of a larger target's advantage in Scale the weapon takes away."""
    if not (rules.scale_piercing and weapon and weapon.pierces_scale):
        return 0
    gap = outweighed_by(attacker, target, weapon)
    return gap if weapon.pierces_scale == "ignore" else gap - gap // 2


def damage_factor(
    attacker: Sheet, target: Sheet, weapon: Gear | None, location: str, rules: Ruleset
) -> list[Step]:
    steps = offence(attacker, weapon, rules)
    held = defence(target, rules, location=location, weapon=weapon)
    steps += [Step(step.label, -step.amount, step.secret) for step in held]
    if weapon and (amount := pierced(attacker, target, weapon, rules)):
        steps.append(Step(_("Pierces Scale"), amount, weapon.secret))
    return steps


def _armour(target: Sheet, location: str, weapon: Gear | None, rules: Ruleset) -> list[Step]:
    worn = [gear for gear in target.gear if gear.ddf and gear.in_use]
    if any(gear.covers for gear in worn) and uses_locations(rules):
        part = location or locations.body(rules)
        worn = [gear for gear in worn if locations.covers(gear.covers, part)]
    steps = [Step(gear.name, gear.ddf, gear.secret) for gear in worn]
    if weapon and weapon.heavy_blunt and rules.blunt_halves_armour:
        total = sum(gear.ddf for gear in worn)
        if total > 0:
            secret = weapon.secret or any(gear.secret for gear in worn)
            steps.append(Step(_("Blunt weapon halves armour"), total // 2 - total, secret))
    return steps
