"""What Fudge points can do to a roll."""

from dataclasses import replace
from enum import StrEnum

from rules.checks import Check
from rules.dice.method import NO_DICE
from rules.errors import Refused
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.text import gettext as _

#: Above this difficulty, Superb, the GM has a veto on buying a success.
VETO_ABOVE = 3


class Use(StrEnum):
    SUCCEED = "succeed"
    SHIFT = "shift"
    TAKE_FOUR = "four"

    @property
    def reason(self) -> str:
        return {
            "succeed": _("a sure success"),
            "shift": _("a shift of one level"),
            "four": _("+4 without rolling"),
        }[self]


def uses(rules: Ruleset, *, opposed: bool) -> list[Use]:
    allowed = {
        Use.SHIFT: rules.points_shift,
        Use.TAKE_FOUR: rules.points_take_four and (rules.take_four_opposed or not opposed),
        Use.SUCCEED: rules.points_succeed and not opposed,
    }
    return [use for use, on in allowed.items() if on and rules.fudge_points]


def cost_of(use: Use, rules: Ruleset) -> int:
    return rules.take_four_cost if use is Use.TAKE_FOUR else 1


def refuse_unless_allowed(
    use: Use, rules: Ruleset, *, opposed: bool, difficulty: int | None, by_gm: bool
) -> None:
    if use not in uses(rules, opposed=opposed):
        raise Refused(_not_against_an_opponent(use) if use in uses(rules, opposed=False) else _not_here(use))
    if use is Use.SUCCEED and not by_gm and (difficulty or 0) > VETO_ABOVE:
        raise Refused(
            _("Past %(level)s difficulty a bought success needs the GM's leave. Ask them to spend the point.")
            % {"level": rules.ladder.name(VETO_ABOVE)}
        )


def point(amount: int) -> Step:
    return Step(_("Fudge point"), amount)


def before_the_dice(
    use: Use, check: Check, rules: Ruleset, *, opposed: bool, by_gm: bool
) -> tuple[Check, int]:
    """The check that the points buy, and how many it takes."""
    refuse_unless_allowed(use, rules, opposed=opposed, difficulty=check.difficulty, by_gm=by_gm)
    if use is Use.SHIFT:
        return check.plus(point(1)), cost_of(use, rules)
    unrolled = replace(check, method=replace(NO_DICE, shift=check.method.shift))
    # Secrets stay out of the gap that the point closes, since its size is shown.
    known = unrolled.result_of(0) - sum(step.amount for step in check.steps[1:] if step.secret)
    gap = 0 if check.difficulty is None else max(check.difficulty - known, 0)
    return unrolled.plus(point(4 if use is Use.TAKE_FOUR else gap)), cost_of(use, rules)


def _not_here(use: Use) -> str:
    return {
        Use.SUCCEED: _("At this table, Fudge points can't buy a sure success."),
        Use.SHIFT: _("At this table, Fudge points can't buy a shift of one level."),
        Use.TAKE_FOUR: _("At this table, Fudge points can't buy +4 without rolling."),
    }[use]


def _not_against_an_opponent(use: Use) -> str:
    if use is Use.SUCCEED:
        return _("Against an opponent, Fudge points can't buy a sure success.")
    return _("Against an opponent, Fudge points can't buy +4 without rolling.")
