"""Fighters and fields for the tests of the combat rules."""

from rules.combat import bouts, clashes
from rules.combat.clashes import Effort, Verdict
from rules.combat.field import Field, Fighter
from rules.combat.orders import Orders
from rules.combat.structures import Structure
from rules.presets import preset
from rules.sheets import Gear, Sheet, Trait, TraitKind


def sheet(name, skill=0, *, weapon=2, shield=0, armour=0, ranged=False, scale=0, traits=None, **more):
    rated = {"Arms": skill, **(traits or {})}
    return Sheet(
        name,
        mass_scale=scale,
        strength_scale=scale,
        traits=tuple(Trait(TraitKind.SKILL, trait, level) for trait, level in rated.items()),
        gear=(
            Gear("Weapon", odf=weapon, skill="Arms", ranged=ranged),
            Gear("Kit", ddf=armour, shield=shield),
        ),
        id=name,
        **more,
    )


def fighter(name, skill=0, *, side=None, orders=None, state=None, **more):
    """Names that start with the same letter are on the same side."""
    return Fighter(name, side or name[0], sheet(name, skill, **more), Orders(**orders or {}), **state or {})


def field(*fighters, structure=Structure.SIMULTANEOUS, room=6, base="classic", **options):
    return Field(preset(base, **options), structure, fighters, room)


def fought(field, **dice):
    efforts = {name: Effort(total, total) for name, total in dice.items()}
    return clashes.simultaneous(field, bouts.round_of(field), efforts)


def hits(field, **dice):
    return {
        (clash.bout.attacker.id, clash.bout.defender.id): clash.degree
        for clash in fought(field, **dice)
        if clash.verdict == Verdict.HIT
    }


def bout(field, attacker, defender):
    return bouts.bout(field, field[attacker], field[defender])
