"""The odds before a roll, from only what the member may know."""

from typing import Any

from campaigns.models import Member
from characters.traits.names import hidden_attributes
from play.rolls.attempts import Attempt, prepare
from play.rolls.charts import chart_of
from rules.attributes import attribute_named
from rules.checks import Check
from rules.checks.spending import Use, before_the_dice
from rules.dice.method import NO_DICE
from rules.explained import Step


def outlook(member: Member, attempt: Attempt, *, opponent: Attempt | None = None) -> dict[str, Any]:
    rules, check = member.rules, known_check(member, attempt)
    if check is None or not check.method.dice.on_ladder:
        return {"unknown": True}
    opposed = bool(opponent or attempt.against)
    if attempt.spend:
        check, _cost = before_the_dice(Use(attempt.spend), check, rules, opposed=opposed, by_gm=member.is_gm)
    theirs = known_check(member, opponent) if opponent else _already_rolled(member, attempt)
    if opposed and theirs is None:
        check = Check(check.steps, check.method, None, check.criticals_decide)
    return {
        "steps": check.steps,
        "level": check.level if check.steps else None,
        "chart": chart_of(check, rules, opponent=theirs),
        "opponent_unknown": opposed and theirs is None,
    }


def known_check(member: Member, attempt: Attempt) -> Check | None:
    """To a player, an NPC's trait that is hidden and one that is missing are equally unknown."""
    prepared, character = prepare(attempt, member.rules, seen_by=member), attempt.character
    if character and not character.is_visible_to(member):
        return None
    if character and character.is_npc and not character.is_editable_by(member):
        return prepared.check if prepared.rating and prepared.rating.source else None
    if character and attribute_named(str(attempt.trait), member.rules) in hidden_attributes(
        member, character
    ):
        return None
    return prepared.check if member in prepared.readers else None


def _already_rolled(member: Member, attempt: Attempt) -> Check | None:
    first = attempt.against
    if first is None or not first.is_visible_to(member):
        return None
    return Check((Step("", first.figures_for(member).result or 0),), NO_DICE)
