"""What a kind of consequence gives. Each is a module of `consequences/`, which `hooks.py` finds by name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from campaigns.registry import KeyedHook
from characters.models import Character
from play.moves.models import Use
from rules.own_rules.definitions import Consequence, MoveDefinition, OutcomeRow
from rules.own_rules.sense import Known
from rules.own_rules.words import describe_when
from rules.ruleset import Ruleset


@dataclass(frozen=True)
class Landing:
    """One consequence, as it falls on one character."""

    entry: OpenEntry
    use: Use
    what: Consequence
    whom: Character
    #: Of a change or of damage.
    size: int

    @property
    def is_secret(self) -> bool:
        return self.use.roll is not None and self.use.roll.audience == Audience.GM

    def leave_to_the_gm(self, text: str) -> None:
        """The text may hold `%(name)s`, for the character, and `%(what)s`, for what the consequence names."""
        words = {"name": self.whom, "what": getattr(self.what, self.what.kind)}
        self.entry.describe(text % words, about=self.whom, audience=Audience.GM)


@dataclass(frozen=True)
class Kind:
    #: As the editor lists it.
    title: str | Promise
    #: The editor's field for its value, given what is typed there now. Without one, it has only qualifiers.
    field: Callable[[Known, str], forms.Field] | None
    #: Gets its size too, once the dice are down.
    describe: Callable[[Consequence, int | None], str]
    land: Callable[[Landing], None]


#: By its field of `Consequence`.
KINDS: KeyedHook[str, Kind] = KeyedHook()


def describe_consequence(each: Consequence, *, size: int | None = None) -> str:
    said = KINDS[each.kind].describe(each, size)
    return _("Target: %(consequence)s") % {"consequence": said} if each.on == "target" else said


def describe_row(row: OutcomeRow, move: MoveDefinition, rules: Ruleset) -> dict[str, object]:
    return {
        "when": describe_when(row, move, rules),
        "text": row.text,
        "does": list(map(describe_consequence, row.do)),
    }


def name_field(label: Any, names: Iterable[str], typed: str) -> forms.CharField:
    """What it names may have gone since, and stays on the list so that the error can say so."""
    offered = dict.fromkeys([*names, *filter(None, [typed])])
    choices = [(each, each) for each in offered] or [("", _("(none yet)"))]
    return forms.CharField(label=label, required=False, widget=forms.Select(choices=choices))
