"""Splits the truth of a roll into what its audience may know, and the working that they may not."""

from copy import copy
from typing import Any

from campaigns.journal import OpenEntry
from campaigns.models import Member
from play.rolls.models import Figures, Roll, Stepwise
from play.rolls.sums import Sum
from rules.checks import critical, succeeds
from rules.ruleset import Ruleset

_NO_WORKING: dict[str, Any] = {
    "level": None,
    "dice": "",
    "faces": [],
    "natural": None,
    "steps": [],
    "critical": 0,
}
_DICE = ("dice", "faces", "natural")


def known_to(member: Member, roll: Roll) -> Figures:
    """For whatever shows the sum. One that names something hidden since is left with only its result."""
    known = roll.figures_for(member)
    if known.names_a_secret_from(member):
        known = copy(known)
        vars(known).update(_NO_WORKING)
    return known


def true_columns(roll: Roll, truth: Sum, rules: Ruleset) -> dict[str, Any]:
    if roll.stepwise:
        return truth.columns() | {"success": None, "critical": 0}
    opposed_by = roll.opponent.truth.result if roll.opponent else None
    to_beat = opposed_by if roll.opposed else roll.difficulty
    waiting = roll.opposed and opposed_by is None
    success = None if waiting else succeeds(truth.result, difficulty=roll.difficulty, opposed_by=opposed_by)
    return truth.columns() | {
        "success": success if roll.verdict is None else roll.verdict,
        "critical": _critical(roll, truth, rules, None if to_beat is None else truth.result - to_beat),
    }


def open_columns(roll: Roll, truth: Sum, rules: Ruleset) -> dict[str, Any]:
    if roll.important:
        shown = truth.without_secret_modifiers()
        columns = shown.columns() | {"success": roll.verdict, "critical": _critical(roll, shown, rules, None)}
    else:
        columns = true_columns(roll, truth, rules)
    if roll.stepwise == Stepwise.BLIND:
        columns |= _NO_WORKING | {"result": None, "faces": [[0, "unseen", True]] * len(truth.throw.faces)}
    if roll.withheld:
        dice = {name: columns[name] for name in _DICE} if _is_thrown_in_the_open(roll, rules) else {}
        columns |= _NO_WORKING | dice | ({"trait": "", "trait_kind": ""} if truth.trait_is_secret else {})
    return columns


def _is_thrown_in_the_open(roll: Roll, rules: Ruleset) -> bool:
    """Settled as it is thrown, so that correcting it under other rules shows nothing new."""
    if not roll._state.adding:
        return bool(roll.dice)
    return rules.open_npc_dice and roll.character is not None and roll.character.is_npc


def _critical(roll: Roll, rolled: Sum, rules: Ruleset, margin: int | None) -> int:
    return critical(rules.criticals, natural=rolled.throw.natural, margin=margin) if roll.on_ladder else 0


def store(entry: OpenEntry, roll: Roll, truth: Sum, **changes: Any) -> None:
    """Write a roll's numbers afresh. A finished roll remembers each result that it has had."""
    finished, had_working = not roll.stepwise, roll.has_working
    entry.update(roll, **changes)
    rules = entry.campaign.rules
    if had_working:
        _rewrite(entry, roll.working, true_columns(roll, truth, rules), remember=finished)
    _rewrite(entry, roll, open_columns(roll, truth, rules), remember=finished)


def _rewrite(entry: OpenEntry, row: Figures, columns: dict[str, Any], *, remember: bool) -> None:
    if remember and row.result != columns["result"]:
        columns["earlier"] = [*row.earlier, row.result]
    entry.update(row, **columns)
