"""Changing a roll that is already in the log, inside an open journal entry."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.registry import Hook
from play.rolls import consequences, figures, wording
from play.rolls.models import Figures, Roll
from play.rolls.sums import Sum
from rules.errors import Refused
from rules.explained import Step

MAX_REVISIONS = 50

#: Hears of each roll that is shifted, re-rolled, corrected or judged, or has one of those undone.
after_roll_revised: Hook[Callable[[OpenEntry, Roll], None]] = Hook()


def sum_of(entry: OpenEntry, roll: Roll) -> Sum:
    if roll.stepwise:
        raise Refused(_("That roll is still being thrown. Stop it first."))
    return Sum.of(roll.truth, entry.campaign.rules)


def shift(entry: OpenEntry, roll: Roll, step: Step) -> None:
    revise(entry, roll, sum_of(entry, roll).then(step), why=step.label)


def revise(
    entry: OpenEntry,
    roll: Roll,
    truth: Sum,
    *,
    why: str,
    secret: bool = False,
    keep_consequences: bool = False,
    **changes: Any,
) -> None:
    """The log keeps the old result beside the new. A `secret` revision is told from the working alone."""
    if max(len(roll.truth.earlier) + 1, len(truth.later)) > MAX_REVISIONS:
        raise Refused(_("That roll has been changed too many times. Make a new one."))
    told: Figures = roll.truth if secret else roll
    before = told.result
    figures.store(entry, roll, truth, **changes)
    rules = entry.campaign.rules
    words = {
        "why": why,
        "roll": wording.sentence(roll, told, rules),
        "before": wording.result_name(roll, before, rules),
    }
    unmoved = before == told.result
    entry.describe(
        (_("%(roll)s %(why)s.") if unmoved else _("%(roll)s %(why)s: it was %(before)s.")) % words, about=told
    )
    if other := roll.opponent:
        other.opponent = roll
        figures.store(entry, other, Sum.of(other.truth, rules))
    for each in filter(None, (roll, other)):
        follow(entry, each, keep_consequences=keep_consequences)


def give_verdict(entry: OpenEntry, roll: Roll, *, verdict: bool | None) -> None:
    """For a rule that decides what a roll achieved, and says so in words of its own."""
    figures.store(entry, roll, sum_of(entry, roll), verdict=verdict)
    follow(entry, roll)


def follow(entry: OpenEntry, roll: Roll, *, keep_consequences: bool = False) -> None:
    """Bring all that rests on a changed roll up to date."""
    consequences.follow_roll(entry, roll, keep=keep_consequences)
    for listener in after_roll_revised:
        listener(entry, roll)
