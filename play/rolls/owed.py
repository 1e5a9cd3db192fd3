"""Owed rolls, inside an open journal entry: each waits on its owner, rolls once, and has a consequence."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import QuerySet
from django.forms import Field
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Campaign, Member
from campaigns.registry import KeyedHook
from characters.models.character import OUT_OF_TIME
from play.rolls.attempts import Attempt, prepare
from play.rolls.consequences import ConsequenceKind, consequence_of
from play.rolls.models import Consequence, OwedRoll, Owing, Roll
from play.rolls.recording import audience_of, make_roll
from play.rolls.sums import steps_from, stored
from rules.dice.typed import Typed
from rules.errors import Refused
from rules.ruleset import Ruleset
from rules.sheets import Scope


@dataclass(frozen=True)
class Answer:
    """The truth of how an owed roll came out. One that was waived just succeeds, and has no `roll`."""

    success: bool | None
    result: int
    natural: int = 0
    roll: Roll | None = None

    @classmethod
    def of(cls, roll: Roll) -> "Answer":
        truth = roll.truth
        return cls(truth.success, truth.result or 0, truth.natural or 0, roll)

    def difficulty(self, owed: OwedRoll) -> int:
        """The GM may have corrected it since the roll was called for."""
        return (self.roll or owed).difficulty or 0


#: The kind of consequence that an owed roll has.
OWED = "owed"

Notice = Callable[[OpenEntry, OwedRoll], None]


@dataclass(frozen=True)
class OwedKind:
    """What follows one kind of owed roll."""

    follow: Callable[[OpenEntry, OwedRoll, Answer], None]
    cancelled: Notice | None = None
    #: Brings its terms up to date, just before it is rolled.
    refresh: Notice | None = None
    #: Points can be spent on it afterwards, so it must listen to `play.rolls.revising.after_roll_revised`.
    revisable: bool = False
    #: It is something that the character does, not something that befalls them, so they must be able to act.
    is_action: bool = False
    #: What `follow` rests on besides success, so that a change to that has it decide again.
    degree: Callable[[OwedRoll, Answer], Any] = lambda owed, answer: None
    #: Says that it is too late to take back what followed.
    is_past: Callable[[OwedRoll], bool] = lambda owed: False
    #: Adds to the attempt whatever the row has no column for.
    adjust: Callable[[OwedRoll, Attempt], Attempt] | None = None
    #: Who will answer it, if it is the first half of an opposed roll. `follow` has them do so.
    opponent: Callable[[OwedRoll, Member], Attempt] | None = None
    #: The fields of whatever its roller may choose first, and what writes their answers into its terms.
    choices: Callable[[OwedRoll, Member], Mapping[str, Field]] = lambda owed, member: {}
    choose: Callable[[OpenEntry, OwedRoll, Mapping[str, Any]], None] | None = None


after_owed_roll: KeyedHook[str, OwedKind] = KeyedHook()


def waiting(campaign: Campaign) -> QuerySet[OwedRoll]:
    return OwedRoll.objects.get_queryset().with_ancestors().filter(campaign=campaign, state=Owing.WAITING)


def due(campaign: Campaign) -> QuerySet[OwedRoll]:
    """Without those of characters who are out of play, which wait on their sheets until they are back."""
    return waiting(campaign).filter(character__archived=False).exclude(character__status__in=OUT_OF_TIME)


def owe(
    entry: OpenEntry,
    attempt: Attempt,
    *,
    context: Mapping[str, Any] | None = None,
    secret: bool = False,
    either: Sequence[str] = (),
) -> OwedRoll:
    """The attempt's `label` is the reason shown, and its `kind` names the consequence. Nothing is logged.

    A `secret` one waits on the GM's screen alone.
    """
    seen = audience_of(entry.actor, attempt)
    if secret or attempt.audience == Audience.GM:
        seen = {"audience": Audience.GM if secret else Audience.OWNER}
    return entry.create(
        OwedRoll,
        character=attempt.character,
        kind=attempt.kind,
        reason=attempt.label,
        context=dict(context or {}),
        trait=str(attempt.trait),
        level=attempt.level,
        modifiers=stored(attempt.modifiers),
        scope=str(attempt.scope),
        difficulty=attempt.difficulty,
        dice=str(attempt.dice or ""),
        roll_audience=Audience.GM if secret else attempt.audience,
        plain=attempt.plain,
        ignores_wounds=attempt.ignores_wounds,
        important=attempt.important,
        against=attempt.against,
        either=list(either),
        **seen,
    )


def attempt_of(owed: OwedRoll, *, trait: str = "") -> Attempt:
    """Of the traits that it offers: the chosen one, or else the best."""
    if not owed.either:
        return _as_asked(owed)
    if trait and trait not in owed.either:
        raise Refused(_("This roll is of %(traits)s.") % {"traits": owed.trait})
    return best_of(_as_asked(owed), [trait] if trait else owed.either, owed.campaign.rules)


def opponent_of(owed: OwedRoll, member: Member) -> Attempt | None:
    kind = after_owed_roll.get(owed.kind)
    return kind.opponent(owed, member) if kind and kind.opponent else None


def choices_of(owed: OwedRoll, member: Member) -> Mapping[str, Field]:
    kind = after_owed_roll.get(owed.kind)
    return kind.choices(owed, member) if kind else {}


def best_of(attempt: Attempt, traits: Sequence[str], rules: Ruleset) -> Attempt:
    return max(
        (replace(attempt, trait=each) for each in traits), key=lambda each: prepare(each, rules).check.level
    )


def _as_asked(owed: OwedRoll) -> Attempt:
    kind = after_owed_roll.get(owed.kind)
    attempt = Attempt(
        owed.character,
        owed.trait,
        level=owed.level,
        modifiers=steps_from(owed.modifiers),
        scope=Scope(owed.scope),
        difficulty=owed.difficulty,
        dice=owed.dice,
        audience=owed.roll_audience,
        label=owed.reason,
        kind=owed.kind,
        plain=owed.plain,
        ignores_wounds=owed.ignores_wounds,
        important=owed.important,
        against=owed.against,
        opposed=bool(kind and kind.opponent),
        final=kind is not None and not kind.revisable,
    )
    return kind.adjust(owed, attempt) if kind and kind.adjust else attempt


def roll_owed(
    entry: OpenEntry,
    owed: OwedRoll,
    *,
    typed: Typed = None,
    spend: str = "",
    logged: bool = True,
    trait: str = "",
) -> Roll:
    _refuse_unless_waiting(owed)
    if (kind := after_owed_roll.get(owed.kind)) and kind.refresh:
        kind.refresh(entry, owed)
    roll = make_roll(entry, replace(attempt_of(owed, trait=trait), typed=typed, spend=spend), logged=logged)
    entry.update(owed, state=Owing.ROLLED, roll=roll)
    if kind:
        follow(entry, owed, roll)
    return roll


def follow(entry: OpenEntry, owed: OwedRoll, roll: Roll) -> None:
    kind = after_owed_roll[owed.kind]
    with consequence_of(entry, roll, "" if kind.revisable else OWED, owed=str(owed.pk)):
        kind.follow(entry, owed, Answer.of(roll))


def waive_owed(entry: OpenEntry, owed: OwedRoll) -> None:
    """It counts as passed, with no dice."""
    _refuse_unless_waiting(owed)
    entry.update(owed, state=Owing.WAIVED)
    if kind := after_owed_roll.get(owed.kind):
        kind.follow(entry, owed, Answer(success=True, result=owed.difficulty or 0))


def cancel_owed(entry: OpenEntry, owed: OwedRoll) -> None:
    """Nothing comes of it."""
    _refuse_unless_waiting(owed)
    entry.update(owed, state=Owing.CANCELLED)
    if (kind := after_owed_roll.get(owed.kind)) and kind.cancelled:
        kind.cancelled(entry, owed)


def _refuse_unless_waiting(owed: OwedRoll) -> None:
    if owed.state != Owing.WAITING:
        raise Refused(_("That roll is no longer owed: it was rolled, waived or cancelled."))


def _owed_behind(consequence: Consequence) -> OwedRoll:
    return OwedRoll.objects.including_archived().with_ancestors().get(pk=consequence.context["owed"])


def _verdict(consequence: Consequence) -> Any:
    owed, answer = _owed_behind(consequence), Answer.of(consequence.roll)
    return answer.success, after_owed_roll[owed.kind].degree(owed, answer)


def _decide_again(entry: OpenEntry, consequence: Consequence) -> None:
    follow(entry, _owed_behind(consequence), consequence.roll)


def _is_past(consequence: Consequence) -> bool:
    owed = _owed_behind(consequence)
    return after_owed_roll[owed.kind].is_past(owed)


CONSEQUENCE = ConsequenceKind(_verdict, _decide_again, _is_past)
