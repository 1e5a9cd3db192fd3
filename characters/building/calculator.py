"""The Scale calculator's answers, in words and counted from the campaign's own zero."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from rules import scale
from rules.ruleset import Ruleset

KILOGRAMS_IN = {"kg": 1, "g": 0.001, "t": 1000, "lb": 0.45359237}
_CHARTED = range(-11, 21)


def chart(rules: Ruleset) -> list[dict[str, Any]]:
    return [row(level + rules.scale_zero, rules) for level in _CHARTED]


def row(level: int, rules: Ruleset) -> dict[str, Any]:
    shown = scale.shown(level, rules)
    speed = scale.speed_multiplier(shown)
    return {
        "scale": shown,
        "size": scale.describe(level, rules) if rules.sizes_in_words else "",
        "weight": weight(level),
        "strength": figure(scale.strength_multiplier(shown)),
        "speed": figure(speed),
        "kmh": figure(speed * scale.HUMAN_KMH),
        "metres": figure(speed * scale.HUMAN_METRES_A_ROUND),
    }


def creature(rules: Ruleset, *, amount: float, unit: str) -> dict[str, Any]:
    match unit:
        case "scale":
            level = scale.stored(round(amount), rules)
        case "strength":
            level = scale.stored(scale.scale_for_strength(amount), rules)
        case "speed":
            level = scale.stored(scale.scale_for_speed(amount), rules)
        case _:
            level = scale.mass_for(amount * KILOGRAMS_IN[unit])
    return row(level, rules)


def thing(rules: Ruleset, *, kilograms: float, made_for: int) -> dict[str, Any]:
    relative = scale.mass_for(kilograms)
    mass = scale.object_mass(relative_mass=relative, made_for=scale.stored(made_for, rules))
    return {
        "relative": relative,
        "mass": scale.shown(mass, rules),
        "weight": weight(mass),
        "made_for": made_for,
    }


def match_up(rules: Ruleset, *, one: int, other: int, strength: int) -> dict[str, Any]:
    felt = scale.strength_at_zero(strength=strength, scale=one - other)
    return {
        "bonus": scale.advantage(max(one, other), min(one, other)),
        "strength": rules.ladder.name(strength),
        "felt": rules.ladder.name(felt),
    }


def weight(mass: int) -> str:
    kilograms = scale.kilograms(mass)
    if kilograms < 1:
        return _("%(n)s g") % {"n": figure(kilograms * 1000)}
    if kilograms < 1000:
        return _("%(n)s kg") % {"n": figure(kilograms)}
    return _("%(n)s t") % {"n": figure(kilograms / 1000)}


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{Decimal(f'{number:.2g}'):f}"
