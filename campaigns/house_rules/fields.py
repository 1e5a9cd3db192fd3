"""A form field for each shape of option. The `Ruleset` has the last word on what is valid."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.house_rules.specs import Shape, Spec
from campaigns.web.fields import LevelField
from rules.errors import Refused
from rules.ladder import Ladder

MAX_LIST_TEXT = 10_000
_MOST_RADIOS = 7


class ListField(forms.CharField):
    """Names, one to a line; or in a single line, between commas."""

    def __init__(self, *, one_line: bool, **arguments: Any) -> None:
        self.separator = ", " if one_line else "\n"
        widget = forms.TextInput if one_line else forms.Textarea({"rows": 9})
        super().__init__(widget=widget, max_length=MAX_LIST_TEXT, required=False, **arguments)

    def prepare_value(self, value: Any) -> Any:
        return self.separator.join(map(str, value)) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[Any]:
        parts = re.split("[,\n]" if self.separator == ", " else "\n", super().clean(value))
        return [part.strip() for part in parts if part.strip()]


class NumbersField(ListField):
    def __init__(self, ladder: Ladder | None, **arguments: Any) -> None:
        """With a ladder, the numbers are levels and can be given in its words."""
        super().__init__(one_line=True, **arguments)
        self.ladder = ladder

    def clean(self, value: Any) -> list[Any]:
        read = self.ladder.parse if self.ladder else forms.IntegerField().clean
        try:
            return [read(part) for part in super().clean(value)]
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


def field_for(spec: Spec, ladder: Ladder, *, initial: Any = None, in_table: bool = False) -> forms.Field:
    common = {"label": _(spec.option.title), "initial": initial}
    schema = spec.schema
    match spec.shape:
        case Shape.SWITCH:
            return forms.BooleanField(required=False, **common)
        case Shape.NUMBER:
            bounds: dict[str, Any] = {"min_value": schema.get("minimum"), "max_value": schema.get("maximum")}
            return forms.IntegerField(required=not spec.optional, **bounds, **common)
        case Shape.LEVEL:
            return LevelField(ladder, blank=_("Not set") if spec.optional else "", beyond=3, **common)
        case Shape.CHOICE:
            return _choice(spec, in_table=in_table, **common)
        case Shape.NAMES:
            hint = _("Put commas between them.") if in_table else _("One to a line.")
            return ListField(one_line=in_table, help_text=hint, **common)
        case Shape.NUMBERS:
            levels = ladder if spec.option.is_level else None
            return NumbersField(levels, help_text=_("Put commas between them."), **common)
    return forms.CharField(
        required=bool(schema.get("minLength")) and not spec.optional,
        max_length=schema.get("maxLength", 200),
        empty_value=None if spec.optional else "",
        **common,
    )


def _choice(spec: Spec, *, in_table: bool, **common: Any) -> forms.Field:
    values = {str(value): value for value in spec.choices}
    choices = [(str(value), _(label)) for value, label in spec.choices.items()]
    radios = not in_table and len(choices) <= _MOST_RADIOS
    return forms.TypedChoiceField(
        choices=[("", _("Not set")), *choices] if spec.optional else choices,
        coerce=values.get,
        required=not spec.optional and "" not in values,
        empty_value=values.get(""),
        widget=forms.RadioSelect(attrs={"class": "choices"}) if radios else forms.Select,
        **common,
    )
