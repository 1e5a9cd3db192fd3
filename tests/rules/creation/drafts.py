"""Drafts written as bare levels, the way the rulebook's examples give them."""

from rules.creation.draft import Draft
from rules.sheets import Sheet, Trait, TraitKind


def draft(*traits, **choices):
    return Draft(Sheet("Ash", traits=tuple(trait for some in traits for trait in some)), **choices)


def attributes(*levels):
    return [Trait(TraitKind.ATTRIBUTE, f"Attribute {n}", level) for n, level in enumerate(levels)]


def skills(*levels, **fields):
    return [Trait(TraitKind.SKILL, f"Skill {n}", level, **fields) for n, level in enumerate(levels)]


def unrated(kind, count):
    return [Trait(kind, f"{kind} {n}") for n in range(count)]
