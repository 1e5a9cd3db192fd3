from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from campaigns.folding import fold
from settings.limits import MAX_NAME, MAX_PARSECS, MAX_REACH, MAX_SHIPS
from settings.packs.format import Travel


class JourneyForm(forms.Form):
    origin = forms.CharField(max_length=MAX_NAME)
    destination = forms.CharField(max_length=MAX_NAME)
    ship = forms.CharField(max_length=MAX_NAME, required=False)
    roll_all = forms.BooleanField(required=False)


def _parsecs(label: Any) -> forms.FloatField:
    return forms.FloatField(label=label, initial=0, min_value=-MAX_PARSECS, max_value=MAX_PARSECS)


class StarForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    designation = forms.CharField(label=_("Catalogue number"), max_length=MAX_NAME, required=False)
    x = _parsecs(_("Across (x)"))
    y = _parsecs(_("Into the distance (y)"))
    z = _parsecs(_("Up (z)"))


class TravelForm(forms.Form):
    reach = forms.FloatField(
        label=_("The longest leg, in parsecs"), initial=5, min_value=0.01, max_value=MAX_REACH
    )
    ships = forms.CharField(
        label=_("Ships, and their days to a light-year"),
        initial=_("Merchant: 2"),
        max_length=2000,
        widget=forms.Textarea({"rows": 4}),
        help_text=_("One to a line, such as “Courier: 0.5”."),
    )
    ranges = forms.CharField(
        label=_("Parsecs that a ship can go before it must resupply"),
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
        help_text=_(
            "Such as “Merchant: 5”. Its routes then say where. Leave out a ship that never needs to."
        ),
    )

    def clean_ships(self) -> dict[str, float]:
        try:
            return Travel.model_validate({"reach": 1, "ships": _numbers(self.cleaned_data["ships"])}).ships
        except ValidationError:
            message = _("Give up to %(most)s ships, each as a name, a colon and a number above 0.")
            raise forms.ValidationError(message % {"most": MAX_SHIPS}) from None

    def clean_ranges(self) -> dict[str, float]:
        if self.errors:
            return {}
        travel = {name: self.cleaned_data[name] for name in ("reach", "ships")}
        spelt = {fold(name): name for name in travel["ships"]}
        given = _numbers(self.cleaned_data["ranges"])
        travel["ranges"] = {spelt.get(fold(name), name): parsecs for name, parsecs in given.items()}
        try:
            return Travel.model_validate(travel).ranges
        except ValidationError:
            message = _("Give each range as one of the ships, a colon, and no less than the longest leg.")
            raise forms.ValidationError(message) from None


def _numbers(text: str) -> dict[str, str]:
    """Lines such as "Courier: 0.5"."""
    lines = (line.rpartition(":") for line in text.splitlines() if line.strip())
    return {name.strip(): number.strip() for name, _colon, number in lines}


def as_lines(numbers: Mapping[str, float]) -> str:
    return "\n".join(f"{name}: {number:g}" for name, number in numbers.items())
