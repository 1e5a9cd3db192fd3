"""What came of a roll, inside an open journal entry. It is recorded, so that it can follow the roll.

A rule writes its consequence inside `with consequence_of(...)`. When the roll changes so far that the rule
would decide otherwise, those changes are reversed, the log marks their lines, and the rule decides again.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns import reversal
from campaigns.changes import changes_of
from campaigns.journal import UNDO, OpenEntry
from campaigns.models import Audience
from campaigns.registry import KeyedHook
from play.rolls.models import Consequence, Roll, Working


@dataclass(frozen=True)
class ConsequenceKind:
    #: All that the rule's decision rests on, as the rolls stand now. Anything that JSON can hold.
    verdict: Callable[[Consequence], Any]
    #: Decides afresh, in a new `consequence_of` block, once the old consequence is taken back.
    decide_again: Callable[[OpenEntry, Consequence], None]
    #: Says that play has moved on, where no changed row would show it.
    is_past: Callable[[Consequence], bool] = lambda consequence: False


on_verdict_changed: KeyedHook[str, ConsequenceKind] = KeyedHook()

_OF_THE_ROLL_ITSELF = {model._meta.label_lower for model in (Roll, Working)}


@contextmanager
def consequence_of(
    entry: OpenEntry, roll: Roll | None, kind: str = "", *, other: Roll | None = None, **context: Any
) -> Iterator[None]:
    """`other` is a second roll that it rests on. With no `kind`, the rule follows the roll by itself."""
    with entry.part() as part:
        yield
    if roll is None:
        return
    made = Consequence(
        entry_id=entry.id,
        audience=Audience.GM,
        roll=roll,
        other=other,
        kind=kind,
        context=context,
        lines=part.lines,
    )
    if kind:
        made.changes = [each for each in part.changes.values() if each["model"] not in _OF_THE_ROLL_ITSELF]
        made.verdict = _verdict(made)
    entry.create_all([made])


def consequences_of(roll: Roll) -> QuerySet[Consequence]:
    return Consequence.objects.filter(Q(roll=roll) | Q(other=roll))


def can_be_taken_back(consequence: Consequence) -> bool:
    kind = on_verdict_changed.get(consequence.kind)
    if kind is None or _is_imported(consequence):
        return False
    return not kind.is_past(consequence) and reversal.is_possible(changes_of(consequence))


def follow_roll(entry: OpenEntry, roll: Roll, *, keep: bool = False) -> None:
    """The GM may `keep` what came of the old result. So does anything later that builds on it."""
    for each in consequences_of(roll).filter(kind__in=list(on_verdict_changed)):
        if _is_imported(each):
            # An undo has taken the mark off again.
            if entry.row.kind != UNDO:
                _let_stand(entry, each, roll, despite=json.dumps(roll.truth.result))
            continue
        if each.roll_id == roll.pk:
            each.roll = roll
        verdict = _verdict(each)
        if verdict == each.kept_despite:
            continue
        if verdict == each.verdict:
            entry.update(each, kept_despite="")
            _restate(entry, each, "%(line)s")
        elif keep or not can_be_taken_back(each):
            _let_stand(entry, each, roll, despite=verdict)
        else:
            take_back(entry, each)
            on_verdict_changed[each.kind].decide_again(entry, each)


def take_back(entry: OpenEntry, consequence: Consequence) -> None:
    """Ask `can_be_taken_back` first, unless it has no kind: then only its lines are marked."""
    changes = changes_of(consequence)
    reversal.reverse(entry, changes, reversal.rows_of(changes))
    entry.archive(consequence)
    _restate(entry, consequence, _("Taken back: %(line)s"))


def _let_stand(entry: OpenEntry, consequence: Consequence, roll: Roll, *, despite: str) -> None:
    entry.update(consequence, kept_despite=despite)
    _restate(entry, consequence, _("From before the roll was changed: %(line)s"))
    entry.describe(_("What the roll led to stays as it was."), about=roll.truth)


def _is_imported(consequence: Consequence) -> bool:
    """An archive ties a roll to its lines in the log, but holds nothing to take them back with."""
    return not consequence.verdict


def _verdict(consequence: Consequence) -> str:
    return json.dumps(on_verdict_changed[consequence.kind].verdict(consequence))


def _restate(entry: OpenEntry, consequence: Consequence, wording: str) -> None:
    """A card shows its roll as it is now, so the lines beside it must not tell of what it was."""
    if not consequence.lines or consequence.entry_id == entry.id:
        return
    lines = [dict(line) for line in consequence.entry.lines]
    texts = dict(consequence.lines)
    for place, line in enumerate(lines):
        if place in texts:
            line["text"] = wording % {"line": texts[place]}
    entry.update(consequence.entry, lines=lines)
