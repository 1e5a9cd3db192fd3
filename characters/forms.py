"""The forms and fields that a sheet's parts share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.access import not_found
from campaigns.web.replies import cleaned
from rules import money
from rules.errors import Refused
from rules.ladder import MAX_LEVEL


class EditForm(forms.Form):
    """Gives its action only the fields that changed. With `only`, it is one field that saves alone."""

    def __init__(self, *data: Any, only: str | None = None, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.only = only
        self.fit()
        if only in self.fields:
            self.fields = {only: self.fields[only]}
        elif only is not None:
            raise not_found()

    def fit(self) -> None:
        """Add and drop fields to suit the campaign's rules."""

    def keep(self, **wanted: bool) -> None:
        self.fields = {name: field for name, field in self.fields.items() if wanted.get(name, True)}

    def changes(self) -> dict[str, Any]:
        values = cleaned(self)
        return values if self.only else {name: values[name] for name in self.changed_data}


class NumberField(forms.IntegerField):
    """A small signed number. Left blank, it is `empty`."""

    def __init__(self, *, empty: int | None = 0, **arguments: Any) -> None:
        usual: dict[str, Any] = {"required": False, "min_value": -MAX_LEVEL, "max_value": MAX_LEVEL}
        super().__init__(**usual | arguments)
        self.empty = empty

    def clean(self, value: Any) -> int | None:
        number = super().clean(value)
        return self.empty if number is None else number


class SumField(forms.IntegerField):
    """A whole number that may be long, so that it is typed with separators: "240,000"."""

    widget = forms.TextInput(attrs={"inputmode": "numeric", "autocomplete": "off"})

    def to_python(self, value: Any) -> int | None:
        try:
            return None if value is None or not str(value).strip() else money.read(str(value))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class NamesField(forms.CharField):
    """A list of names, typed with commas between."""

    most = 20

    def __init__(self, **arguments: Any) -> None:
        super().__init__(required=False, max_length=500, **arguments)

    def prepare_value(self, value: Iterable[str] | str | None) -> str:
        return value if isinstance(value, str) else ", ".join(value or ())

    def clean(self, value: Any) -> list[str]:
        names = [name.strip() for name in super().clean(value).split(",") if name.strip()]
        if len(names) > self.most or any(len(name) > 120 for name in names):
            raise forms.ValidationError(_("List up to 20 short names, with commas between them."))
        return names
