from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.replies import cleaned
from characters.forms import NumberField
from rules.sheets import Scope

SCOPES = {
    Scope.ALL.value: _("every roll"),
    Scope.ATTACK.value: _("attacks"),
    Scope.DEFENCE.value: _("defence"),
    Scope.IMPORTANT.value: _("important rolls"),
}
_MINUTES_IN = {"minutes": 1, "hours": 60, "days": 24 * 60}


class EffectForm(forms.Form):
    name = forms.CharField(
        label=_("Name"), max_length=120, help_text=_("Such as Blessed, Drunk or Freezing.")
    )
    modifier = NumberField(label=_("Modifier"))
    scope = forms.ChoiceField(label=_("On"), choices=SCOPES)
    lasts = forms.ChoiceField(
        label=_("It lasts"),
        choices={
            "open": _("Until you end it"),
            "roll": _("For the next roll"),
            "fight": _("Until the fight ends"),
            "rounds": _("So many rounds"),
            "minutes": _("So many minutes"),
            "hours": _("So many hours"),
            "days": _("So many days"),
        },
    )
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=9999, required=False, initial=1)
    ends_when = forms.CharField(
        label=_("Ends when"),
        max_length=200,
        required=False,
        help_text=_("A reminder, such as “she gets warm”."),
    )
    stops_actions = forms.BooleanField(label=_("They can't act"), required=False)
    stops_attacks = forms.BooleanField(label=_("They can defend, but not attack"), required=False)
    stops_healing = forms.BooleanField(label=_("Their wounds don't heal"), required=False)
    hidden = forms.BooleanField(label=_("Hide it from the players"), required=False)

    def clean(self) -> None:
        counted = self.cleaned_data.get("lasts") in ("rounds", *_MINUTES_IN)
        if counted and "count" not in self.errors and not self.cleaned_data["count"]:
            self.add_error("count", _("Say how many."))

    def effect(self) -> dict[str, Any]:
        values = dict(cleaned(self))
        lasts, count = values.pop("lasts"), values.pop("count")
        return values | {
            "ends_with_roll": lasts == "roll",
            "ends_with_fight": lasts == "fight",
            "rounds": count if lasts == "rounds" else None,
            "minutes": count * _MINUTES_IN[lasts] if lasts in _MINUTES_IN else None,
        }
