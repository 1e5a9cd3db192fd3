from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from rules.options.base import AllOptions, Name, Option, OptionGroup
from rules.options.wound_systems import KINDS
from rules.text import gettext_noop as _


def method_of(rules: AllOptions) -> str:
    system = KINDS[rules.wounds]
    if not system.uses_factors:
        return "margin"
    return rules.damage_method if system.uses_levels else "factors"


def _levels(rules: AllOptions) -> bool:
    return KINDS[rules.wounds].uses_levels


def _factors(rules: AllOptions) -> bool:
    return method_of(rules) in ("factors", "min-mid-max")


def _summed(rules: AllOptions) -> bool:
    return method_of(rules) == "factors"


def _grazes(rules: AllOptions) -> bool:
    return _levels(rules) and _factors(rules)


def _capacity(rules: AllOptions) -> bool:
    return KINDS[rules.wounds].uses_capacity or (_grazes(rules) and rules.capacity_defends)


class DamageOptions(OptionGroup):
    group_title = _("Damage")

    damage_method: Annotated[
        Literal["factors", "min-mid-max", "padded"],
        Option(
            _("How damage is found"),
            _("Add up damage factors, read three six-sided dice, or roll from a weapon’s rating."),
            choices={
                "factors": _("Damage factors"),
                "min-mid-max": _("Min-Mid-Max"),
                "padded": _("Padded roll"),
            },
            when=_levels,
        ),
    ] = "factors"
    strength_trait: Annotated[
        Name,
        Option(_("Strength trait"), _("It adds to the damage of muscle-powered weapons."), when=_factors),
    ] = "Strength"
    capacity_trait: Annotated[
        Name,
        Option(
            _("Damage capacity trait"),
            _("It says how much harm a body can take, and is rolled to resist a wound."),
            when=_capacity,
        ),
    ] = "Damage Capacity"
    capacity_defends: Annotated[
        bool, Option(_("Damage capacity lessens damage"), _("It counts like armour."), when=_grazes)
    ] = True
    unarmed_odf: Annotated[
        int,
        Field(ge=-5, le=5),
        Option(_("Unarmed damage"), _("What bare hands add, without a martial art."), when=_factors),
    ] = -1
    gentle_weapons: Annotated[
        bool, Option(_("Gentler weapons"), _("Every muscle-powered weapon does 1 less."), when=_factors)
    ] = False
    blunt_halves_armour: Annotated[
        bool,
        Option(_("Heavy blunt weapons"), _("A mace or hammer halves armour, rounding down."), when=_factors),
    ] = False
    double_degree: Annotated[
        bool,
        Option(
            _("Skill counts double"),
            _("Damage takes twice the relative degree, and the ready-made tracks widen to suit."),
            when=lambda rules: _levels(rules) and _summed(rules),
        ),
    ] = False
    grazes: Annotated[
        bool, Option(_("Grazes"), _("A win by 1 is a Scratch, or at worst Hurt."), when=_grazes)
    ] = True
    damage_roll: Annotated[
        Literal["none", "1dF-points", "1dF-level", "4dF", "4dF-limited"],
        Option(
            _("Damage roll"),
            _("A further roll makes each hit a little better or worse."),
            choices={
                "none": _("None"),
                "1dF-points": _("1dF on the points"),
                "1dF-level": _("1dF on the wound level"),
                "4dF": _("4dF on the points"),
                "4dF-limited": _("4dF, limited: never to nothing, never more than double"),
            },
            when=_summed,
        ),
    ] = "none"
    graze_roll: Annotated[
        bool,
        Option(
            _("Damage roll on a graze"),
            _("It shifts the graze by one level at most."),
            when=lambda rules: (
                _grazes(rules) and _summed(rules) and rules.grazes and rules.damage_roll != "none"
            ),
        ),
    ] = False
    feeble_blows: Annotated[
        bool,
        Option(
            _("Feeble blows"),
            _("A damage factor of −5 or less gives a bonus of −2."),
            when=lambda rules: method_of(rules) == "min-mid-max",
        ),
    ] = False

    scale_piercing: Annotated[
        bool,
        Option(
            _("Scale-piercing weapons"), _("A harpoon halves or ignores a larger foe’s Scale."), when=_factors
        ),
    ] = False
    critical_scale_points: Annotated[
        int,
        Field(ge=0, le=2),
        Option(_("Criticals against larger foes"), _("They deal at least this many points."), when=_factors),
    ] = 0
    scale_roll: Annotated[
        bool,
        Option(
            _("A chance against Scale"),
            _("A hit that only Scale stopped still gets a damage roll, counted from 0."),
            when=_summed,
        ),
    ] = False

    stun_blows: Annotated[
        bool,
        Option(_("Stunning blows"), _("An attacker may strike to stun instead of to wound."), when=_levels),
    ] = False
    head_knockout: Annotated[
        bool,
        Option(
            _("Knockout blows"),
            _("A stunning blow to the head, with a result of +1 or better, knocks out."),
            when=lambda rules: _levels(rules) and rules.stun_blows,
        ),
    ] = False
    knockout_minutes: Annotated[
        int,
        Field(ge=1, le=100_000),
        Option(
            _("Minutes knocked out"),
            _("Time alone brings a character round."),
            when=lambda rules: _levels(rules) and rules.stun_blows,
        ),
    ] = 30
    pulled_punches: Annotated[
        bool,
        Option(_("Pulled punches"), _("An attacker may name the worst wound they will deal."), when=_levels),
    ] = False

    guard_three_levels: Annotated[
        bool,
        Option(
            _("Death guard: three levels"),
            _("One blow makes a player’s character three levels worse at most."),
            when=_levels,
        ),
    ] = False
    guard_near_death: Annotated[
        bool,
        Option(
            _("Death guard: down first"),
            _("A player’s character reaches Near Death only after starting the round Incapacitated."),
            when=_levels,
        ),
    ] = False
    guard_fudge_point: Annotated[
        bool,
        Option(_("Death guard: a Fudge point"), _("One point turns a fatal wound into one that is not.")),
    ] = False
