"""A definition is edited as a tree of small forms, each drawn as a sentence with its fields in it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.forms.utils import ErrorDict
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from campaigns.web.replies import InvalidForm, cleaned
from rules.clock import WEEK
from rules.own_rules.definitions import MAX_ROWS, Amount
from rules.own_rules.sense import Known, Nonsense
from rules.wounds.health import DAY, HOUR

#: What is typed in a form, by field; and under the name of each of its lists, the same for each form there.
Typed = dict[str, Any]
Choices = list[tuple[str, Any]]

UNITS = {"minutes": 1, "hours": HOUR, "days": DAY, "weeks": WEEK}
UNIT_CHOICES = [("minutes", _("minutes")), ("hours", _("hours")), ("days", _("days")), ("weeks", _("weeks"))]


@dataclass(frozen=True)
class Context:
    member: Member
    known: Known


class Listing(NamedTuple):
    form: type[Sentence]
    add: Any
    most: int = MAX_ROWS


class Sentence(forms.Form):
    #: How an error names one of these: "Stage %(number)s".
    title: ClassVar[Any] = ""
    #: The partial of `own_rules/sentences.html` that draws it.
    partial: ClassVar[str] = ""
    lists: ClassVar[Mapping[str, Listing]] = {}
    #: The field that stands for one of the definition's, where their names differ.
    stands_for: ClassVar[Mapping[str, str]] = {}
    #: What a new one starts with.
    blank: ClassVar[Typed] = {}

    def __init__(self, typed: Typed, context: Context, *, prefix: str = "", place: str = "") -> None:
        """It is always bound to what was typed, but is drawn without errors: a half-made rule has many."""
        self.typed, self.context, self.place = typed, context, place
        data = {f"{prefix}-{name}" if prefix else name: value for name, value in typed.items()}
        # With ids, a redrawing would hand a removed sentence's values on to the one that takes its place.
        super().__init__(data, auto_id=False, prefix=prefix or None, use_required_attribute=False)
        self.prepare()
        for field in self.fields.values():
            field.widget.attrs.setdefault("aria-label", f"{place}: {field.label}" if place else field.label)
        self._errors = ErrorDict()
        self.children = {
            name: [
                listing.form(
                    each,
                    context,
                    prefix=self.add_prefix(f"{name}-{number}"),
                    place=self._place_of(listing, number),
                )
                for number, each in enumerate(typed.get(name, ()))
            ]
            for name, listing in self.lists.items()
        }

    def prepare(self) -> None:
        """Add the fields that depend on the campaign."""

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        """Its part of the definition, from its own cleaned values and what its lists mean."""
        return values

    @classmethod
    def typed_from(cls, data: QueryDict, prefix: str = "") -> Typed:
        start = f"{prefix}-" if prefix else ""
        own = (key for key in data if key.startswith(start) and "-" not in key[len(start) :])
        typed: Typed = {key[len(start) :]: data[key] for key in own}
        for name, listing in cls.lists.items():
            found = (re.match(rf"{start}{name}-([0-9]{{1,2}})-", key) for key in data)
            numbers = sorted({int(match[1]) for match in found if match})[: listing.most]
            typed[name] = [listing.form.typed_from(data, f"{start}{name}-{number}") for number in numbers]
        return typed

    def definition(self) -> dict[str, Any]:
        for name, field in self.fields.items():
            self[name].label = field.widget.attrs["aria-label"]
        lists = {name: [each.definition() for each in some] for name, some in self.children.items()}
        self.full_clean()
        return {
            name: value
            for name, value in self.meant(cleaned(self) | lists).items()
            if value not in (None, "")
        }

    def require(self, name: str) -> Any:
        """The cleaned value of a field that the other choices call for."""
        if not self.cleaned_data[name]:
            self.add_error(name, _("This can't be left empty."))
            raise InvalidForm(self)
        return self.cleaned_data[name]

    def blame(self, nonsense: Nonsense) -> InvalidForm:
        """The same refusal, naming the field as the page does."""
        form, steps = self, nonsense.field.split(".")
        while len(steps) > 1 and steps[1].isdigit() and int(steps[1]) < len(form.children.get(steps[0], ())):
            form, steps = form.children[steps[0]][int(steps[1])], steps[2:]
        form, name = form.field_for(steps[0] if steps else "")
        form.add_error(name, nonsense.cause)
        return InvalidForm(form)

    def field_for(self, name: str) -> tuple[Sentence, str]:
        name = self.stands_for.get(name, name)
        if some := self.children.get(name):
            return some[0].field_for("")
        return self, name if name in self.fields else next(iter(self.fields))

    def listed(self) -> dict[str, dict[str, Any]]:
        """Each of its lists, for the template."""
        return {
            name: {
                "forms": self.children[name],
                "prefix": self.add_prefix(name),
                "add": listing.add if len(self.children[name]) < listing.most else "",
            }
            for name, listing in self.lists.items()
        }

    @property
    def drawn_by(self) -> str:
        return f"own_rules/sentences.html#{self.partial}"

    def every_form(self) -> Iterator[Sentence]:
        yield self
        for some in self.children.values():
            for each in some:
                yield from each.every_form()

    def reshape(self, change: str) -> str:
        """Change what was typed, by "add LIST", "remove FORM" or "raise FORM". Gives the prefix to focus."""
        verb, _space, prefix = change.partition(" ")
        for form in self.every_form():
            for name, listing in form.lists.items():
                some, here = form.typed.setdefault(name, []), form.add_prefix(name)
                if verb == "add" and prefix == here and len(some) < listing.most:
                    some.insert(number := listing.form.place_for_new(some), dict(listing.form.blank))
                    return f"{here}-{number}"
                number = next((n for n in range(len(some)) if prefix == f"{here}-{n}"), -1)
                if verb == "remove" and number >= 0:
                    del some[number]
                    return here
                if verb == "raise" and number > 0:
                    some.insert(number - 1, some.pop(number))
                    return f"{here}-{number - 1}"
        return ""

    @classmethod
    def place_for_new(cls, others: list[Typed]) -> int:
        return len(others)

    def level_field(self, name: str, label: Any, *, blank: Any = "") -> None:
        ladder = self.context.member.rules.ladder
        typed = ladder.find(str(self.typed.get(name, "")))
        field = LevelField(ladder, label=label, blank=str(blank), initial=typed, required=False)
        self.fields[name] = field

    def _place_of(self, listing: Listing, number: int) -> str:
        own = str(listing.form.title) % {"number": number + 1}
        return f"{self.place}, {own}" if self.place else own


class NamesField(forms.CharField):
    """With commas between. A name that holds one goes in quotation marks."""

    def to_python(self, value: Any) -> Any:
        line = " ".join((super().to_python(value) or "").split())
        return [
            name.strip()
            for row in csv.reader([line[:4000]], skipinitialspace=True)
            for name in row
            if name.strip()
        ]


def names_text(names: Iterable[str]) -> str:
    def quoted(name: str) -> str:
        csv.writer(written := io.StringIO()).writerow([name])
        return written.getvalue().strip()

    return ", ".join(map(quoted, names))


def number(label: Any, placeholder: Any = "") -> forms.IntegerField:
    """Its bounds are the definition's to check."""
    return forms.IntegerField(
        label=label, required=False, widget=forms.NumberInput({"placeholder": placeholder})
    )


def text(
    label: Any, placeholder: Any = "", *, suggest: str = "", field: type[forms.CharField] = forms.CharField
) -> forms.CharField:
    attrs = {"placeholder": placeholder, "autocomplete": "off"} | ({"list": suggest} if suggest else {})
    return field(label=label, required=False, widget=forms.TextInput(attrs))


def names(label: Any, placeholder: Any = "") -> forms.CharField:
    return text(label, placeholder, suggest="trait-names", field=NamesField)


def prose(label: Any, placeholder: Any = "") -> forms.CharField:
    return forms.CharField(
        label=label, required=False, widget=forms.Textarea({"rows": 1, "placeholder": placeholder})
    )


def choice(label: Any, choices: Choices | Callable[[], Choices]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False)


def tick(label: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


def span_typed(minutes: int) -> Typed:
    unit = next(name for name, size in reversed(UNITS.items()) if minutes % size == 0)
    return {"count": minutes // UNITS[unit], "unit": unit}


def amount_typed(amount: Amount) -> Typed:
    follows = "trait" if amount.trait else "gift" if amount.gift else "number"
    return {
        "follows": follows,
        "base": amount.base,
        "times": amount.times,
        "source": amount.trait or amount.gift,
    }


def amount_meant(values: Mapping[str, Any]) -> dict[str, Any]:
    amount = {"base": values["base"] or 0}
    if values["follows"] in ("trait", "gift"):
        amount |= {
            values["follows"]: values["source"],
            "times": 1 if values["times"] is None else values["times"],
        }
    return amount
