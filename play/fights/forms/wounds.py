from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from play.fights.models import Strike
from play.fights.proposals import damage_of
from play.fights.scene import Scene
from rules.ruleset import Ruleset
from rules.wounds import locations
from rules.wounds.health import MAX_DAMAGE
from rules.wounds.systems import uses_locations, wound_system


class HarmForm(forms.Form):
    points = forms.IntegerField(
        label=_("Points of damage, after armour"), min_value=0, max_value=MAX_DAMAGE, required=False
    )

    def __init__(self, *data: Any, rules: Ruleset, blank: Any) -> None:
        super().__init__(*data)
        if grades := wound_system(rules).grades():
            choices = [("", blank), *enumerate(grades, start=1)]
            self.fields["grade"] = forms.TypedChoiceField(
                label=_("Wound"), choices=choices, coerce=int, empty_value=None, required=False
            )

    def clean(self) -> None:
        if self.cleaned_data.get("grade") is not None and self.cleaned_data.get("points") is not None:
            self.add_error("points", _("Name a wound or give points, not both."))


class ChangeForm(HarmForm):
    def __init__(self, *data: Any, rules: Ruleset, strike: Strike) -> None:
        super().__init__(*data, rules=rules, blank=_("As the rules work it out"))
        if uses_locations(rules):
            parts = [(part, part) for part in locations.parts(rules)]
            self.fields["location"] = forms.ChoiceField(
                label=_("Location"), choices=parts, initial=strike.location, required=False
            )
        if damage_of(strike).blow["faces"]:
            self.fields["dice"] = forms.CharField(
                label=_("Damage dice"),
                help_text=_("Real dice, as faces or a total."),
                max_length=80,
                required=False,
            )
        self.order_fields(["dice", "grade", "points", "location"])


class LocationForm(forms.Form):
    location = forms.CharField(label=_("Location"), max_length=40)


class HurtForm(HarmForm):
    targets = forms.MultipleChoiceField(label=_("Who is caught"), widget=forms.CheckboxSelectMultiple)

    def __init__(self, *data: Any, scene: Scene) -> None:
        super().__init__(*data, rules=scene.rules, blank=_("By points"))
        fields: dict[str, Any] = self.fields
        fields["targets"].choices = [(id_, str(row)) for id_, row in scene.combatants.items() if not row.fled]
        self.order_fields(["targets", "grade", "points"])

    def clean(self) -> None:
        super().clean()
        if not self.errors and self.cleaned_data.get("grade") is None and self.cleaned_data["points"] is None:
            self.add_error("points", _("Say how much harm it does."))
