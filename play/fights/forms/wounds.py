from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from play.fights.models import Strike
from play.fights.proposals import damage_of
from rules.options.wounds import uses_locations
from rules.ruleset import Ruleset
from rules.wounds import locations
from rules.wounds.health import MAX_DAMAGE
from rules.wounds.systems import wound_system


class ChangeForm(forms.Form):
    dice = forms.CharField(
        label=_("Damage dice"), help_text=_("Real dice, as faces or a total."), max_length=80, required=False
    )
    grade = forms.TypedChoiceField(label=_("Wound"), coerce=int, empty_value=None, required=False)
    points = forms.IntegerField(
        label=_("Points of damage, after armour"), min_value=0, max_value=MAX_DAMAGE, required=False
    )
    location = forms.ChoiceField(label=_("Location"), required=False)
    location_dice = forms.CharField(
        label=_("Location dice"),
        help_text=_("Real 4dF, as faces or a total, in place of the location above."),
        max_length=80,
        required=False,
    )

    def __init__(self, *data: Any, rules: Ruleset, strike: Strike) -> None:
        super().__init__(*data)
        self.initial = {"location": strike.location}
        fields: dict[str, Any] = self.fields
        grades = wound_system(rules).grades()
        fields["grade"].choices = [("", _("As the rules work it out")), *enumerate(grades, start=1)]
        fields["location"].choices = [(part, capfirst(part)) for part in locations.parts(rules)]
        unused = {
            "dice": not damage_of(strike).blow["faces"],
            "grade": not grades,
            "location": not uses_locations(rules),
            "location_dice": not uses_locations(rules),
        }
        self.fields = {name: field for name, field in fields.items() if not unused.get(name)}

    def clean(self) -> None:
        given = [
            name for name in ("dice", "grade", "points") if self.cleaned_data.get(name) not in (None, "")
        ]
        if len(given) > 1:
            self.add_error(given[-1], _("Give the dice, the wound or the points, but only one of them."))


class LocationForm(forms.Form):
    location = forms.CharField(label=_("Location"), max_length=40)


class LocationDiceForm(forms.Form):
    typed = forms.CharField(label=_("Location dice"), max_length=80)
