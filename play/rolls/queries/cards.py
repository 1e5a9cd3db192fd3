"""A roll as one member may know it: for its card, and for the API."""

from fractions import Fraction
from typing import Any

from campaigns.models import Member
from campaigns.panels import fragments_in
from play.rolls import figures, points, wording
from play.rolls.models import Figures, Roll, Stepwise, Working
from play.rolls.sums import LISTED, Sum
from rules.checks.one_at_a_time import prospects
from rules.checks.spending import Use, uses
from rules.dice.method import NO_DICE
from rules.dice.odds import percent


def card_values(member: Member, roll: Roll) -> dict[str, Any]:
    # A card's line is hidden with what the roll first named, which saves a query. Luck can be added later.
    known = figures.known_to(member, roll) if roll.important else roll.figures_for(member)
    rules, live = member.rules, _is_live(roll)
    return {
        "roll": {
            "id": roll.pk,
            "who": str(roll),
            "character_id": roll.character_id or "",
            "subject": wording.subject(known, rules),
            "label": roll.label,
            "dice": known.dice,
            "unusual_dice": known.level is not None and known.dice not in (rules.dice, str(NO_DICE)),
            "faces": known.faces,
            "natural": known.natural,
            "typed": roll.typed,
            "on_ladder": roll.on_ladder,
            "result": known.result,
            "result_name": wording.result_name(roll, known.result, rules),
            "difficulty": wording.result_name(roll, roll.difficulty, rules),
            "success": known.success,
            "verdict": wording.verdict(roll, known),
            "critical": wording.critical_name(known),
            "steps": known.steps,
            "earlier": [wording.result_name(roll, result, rules) for result in known.earlier],
            "contest": _contest(member, roll, known) if roll.opposed else None,
            "stepwise": _stepwise(member, roll, known) if roll.stepwise else None,
            "secret_working": isinstance(known, Working),
            "awaits_verdict": roll.awaits_verdict and not roll.stepwise,
            "has_dice": roll.on_ladder and bool(known.faces or roll.typed),
            "has_penalty": any(step["part"] == LISTED and step["amount"] < 0 for step in known.steps),
            "undone": roll.archived,
            "is_gms": live and member.is_gm,
            "could_be_important": member.is_gm and roll.could_become_important,
            "can_spend": live and _can_spend(member, roll) and not _is_too_late(member, roll),
            "can_reroll": live and roll.reroller_id is not None and roll.may_be_rerolled_by(member),
            "next_steps": fragments_in("roll-card", member, roll=roll) if live and not roll.stepwise else [],
        }
    }


def _is_live(roll: Roll) -> bool:
    """A roll that was undone, or whose character was removed, stays in the log but can't be changed."""
    return not (roll.archived or (roll.character and roll.character.archived))


def _can_spend(member: Member, roll: Roll) -> bool:
    allowed = uses(member.rules, opposed=roll.is_contested) if roll.takes_points else []
    if roll.is_the_gms:
        return Use.SHIFT in allowed and (member.is_gm or _opposes(member, roll))
    return (
        roll.character is not None
        and roll.is_played_by(member)
        and roll.has_points_known_to(member)
        and bool({Use.SHIFT, Use.SUCCEED} & {*allowed})
    )


def _is_too_late(member: Member, roll: Roll) -> bool:
    return any(has_passed(member.campaign, roll) for has_passed in points.before_point_offered)


def _opposes(member: Member, roll: Roll) -> bool:
    answer = roll.answer_known_to(member)
    return answer is not None and answer.is_played_by(member) and answer.has_points_known_to(member)


def _contest(member: Member, roll: Roll, known: Figures) -> dict[str, Any]:
    other = roll.opponent
    if other is None or not other.is_visible_to(member):
        return {"waiting": other is None}
    theirs = other.figures_for(member)
    exact = known is roll.truth and theirs is other.truth if roll.important else True
    return {
        "who": str(other),
        "result_name": wording.result_name(other, theirs.result, member.rules),
        "degree": (known.result or 0) - (theirs.result or 0) if exact else None,
    }


def _stepwise(member: Member, roll: Roll, known: Figures) -> dict[str, Any]:
    values: dict[str, Any] = {
        "yours": roll.is_played_by(member) and _is_live(roll),
        "blind": roll.stepwise == Stepwise.BLIND,
    }
    # Whoever types in a die has seen it.
    values["may_throw"] = member.is_gm or not (roll.typed and values["blind"])
    if known.steps and roll.difficulty is not None:
        so_far = Sum.of(known, member.rules)
        ahead = prospects(so_far.check, so_far.throw.faces, needed=roll.difficulty)
        values |= {
            "stopping": percent(ahead.if_stopping),
            "going_on": percent(ahead.if_going_on or Fraction()),
        }
    return values


def roll_json(member: Member, roll: Roll) -> dict[str, Any]:
    """The maker of a blind roll learns only that it was made."""
    reply: dict[str, Any] = {"id": roll.pk, "entry": roll.entry_id}
    if not roll.is_visible_to(member):
        return reply
    known = figures.known_to(member, roll)
    return reply | {
        "character": roll.character_id,
        "trait": known.trait,
        "label": roll.label,
        "dice": known.dice,
        "faces": [value for value, kind, _counts in known.faces if kind != "unseen"],
        "typed": roll.typed,
        "natural": known.natural,
        "result": known.result,
        "result_name": wording.result_name(roll, known.result, member.rules) or None,
        "difficulty": roll.difficulty,
        "success": known.success,
        "critical": known.critical,
        "steps": known.steps,
    }
