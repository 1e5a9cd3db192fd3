"""What later actions made of a roll follows it through an undo, inside the undo's own entry."""

from collections.abc import Callable

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.changes import changes_of
from campaigns.journal import OpenEntry
from campaigns.models import Entry
from campaigns.registry import Hook
from play.rolls import consequences, revising
from play.rolls.models import Roll, Working
from rules.errors import Refused

#: Withdraws whatever rests on a roll that is about to be undone.
before_roll_undone: Hook[Callable[[OpenEntry, Roll], None]] = Hook()

_ROLL, _WORKING = Roll._meta.label_lower, Working._meta.label_lower


def clear_the_way(entry: OpenEntry, target: Entry) -> None:
    going = [
        change["id"]
        for change in changes_of(target)
        if change["model"] == _ROLL and (change["before"] is None or change["before"].get("archived"))
    ]
    written = {change["id"] for change in changes_of(target)}
    for roll in Roll.objects.filter(pk__in=going).with_ancestors():
        for later in consequences.consequences_of(roll).exclude(pk__in=written).exclude(kind=""):
            if not consequences.can_be_taken_back(later):
                raise Refused(_("Play has gone on from what that roll led to. Use Correct on it instead."))
            consequences.take_back(entry, later)
        for withdraw in before_roll_undone:
            withdraw(entry, roll)


def follow_restored(entry: OpenEntry, target: Entry) -> None:
    """Undoing a point or a correction revises the roll once more."""
    restored = [
        change["id"]
        for change in changes_of(target)
        if change["model"] in (_ROLL, _WORKING) and {"result", "success"} & set(change["before"] or ())
    ]
    for roll in Roll.objects.filter(Q(pk__in=restored) | Q(working__in=restored)).with_ancestors():
        revising.follow(entry, roll)
