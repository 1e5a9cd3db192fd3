from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import LevelField
from characters.models import Character
from rules import scale
from rules.ladder import Ladder
from rules.options.scale import MAX_SCALE
from rules.ruleset import Ruleset

_SCALES = {
    "mass_scale": _("Mass Scale"),
    "strength_scale": _("Strength Scale"),
    "speed_scale": _("Speed Scale"),
}


def scale_field(label: Any, initial: int = 0) -> forms.IntegerField:
    return forms.IntegerField(label=label, initial=initial, min_value=-2 * MAX_SCALE, max_value=2 * MAX_SCALE)


class NumberedSizeForm(forms.Form):
    def __init__(self, *data: Any, character: Character, rules: Ruleset) -> None:
        super().__init__(*data)
        self.rules = rules
        for name, label in (_SCALES if rules.split_scale else {"mass_scale": _("Scale")}).items():
            self.fields[name] = scale_field(label, getattr(character, name) - self._zero(name))

    def _zero(self, name: str) -> int:
        """The campaign's zero is a size, which says nothing about speed."""
        return 0 if name == "speed_scale" else self.rules.scale_zero

    def columns(self) -> dict[str, Any]:
        columns = {name: scale.bounded(typed + self._zero(name)) for name, typed in self.cleaned_data.items()}
        return {"strength_scale": columns["mass_scale"]} | columns


class WordedSizeForm(forms.Form):
    size = forms.ChoiceField(label=_("Size"))
    height = forms.FloatField(
        label=_("Height, beside a human's"),
        required=False,
        min_value=0.001,
        max_value=1000,
        help_text=_("0.5 is half as tall. Leave it empty to go by the size."),
    )

    def __init__(self, *data: Any, character: Character, rules: Ruleset) -> None:
        size = scale.size_called(scale.describe(character.mass_scale, rules, size=character.size), rules)
        super().__init__(*data)
        self.initial = {"size": size, "height": character.height}
        self.rules = rules
        fields: dict[str, Any] = self.fields
        fields["size"].choices = [(words, words) for words in scale.sizes(rules)]

    def columns(self) -> dict[str, Any]:
        level = scale.scale_of_size(self.cleaned_data["size"], self.rules)
        return self.cleaned_data | {"mass_scale": level, "strength_scale": level}


class StaminaForm(forms.Form):
    effort = forms.IntegerField(label=_("Effort"), initial=1, min_value=1, max_value=1000)


class CreatureForm(forms.Form):
    amount = forms.FloatField(label=_("Amount"), initial=300, min_value=-1e15, max_value=1e15)
    unit = forms.ChoiceField(
        label=pgettext_lazy("which unit", "In"),
        initial="kg",
        choices={
            "kg": _("kilograms"),
            "g": _("grams"),
            "t": _("tonnes"),
            "lb": _("pounds"),
            "scale": _("steps of Scale"),
            "strength": _("times as strong"),
            "speed": _("times as fast"),
        },
    )


class ThingForm(forms.Form):
    kilograms = forms.FloatField(
        label=_("Kilograms, if made for humans"), initial=6, min_value=0, max_value=1e15
    )
    made_for = scale_field(_("Made for Scale"), 4)


class MatchUpForm(forms.Form):
    one = scale_field(_("One's Scale"), 3)
    other = scale_field(_("The other's"))

    def __init__(self, *data: Any, ladder: Ladder) -> None:
        super().__init__(*data)
        self.fields["strength"] = LevelField(ladder, label=gettext("The first one's Strength"), initial=0)
