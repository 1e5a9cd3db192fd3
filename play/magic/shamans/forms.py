from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import LevelField
from play.magic.models import MAX_GOAL
from rules.magic.shamanism import MAX_SWAY, trance_difficulty
from rules.ruleset import Ruleset


def _sway(label: Any, choices: dict[int, Any]) -> forms.TypedChoiceField:
    widget = forms.RadioSelect(attrs={"class": "segmented"})
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, initial=0, required=False, widget=widget
    )


class TranceForm(forms.Form):
    standing = _sway(
        _("Standing with the spirits"),
        {-MAX_SWAY: _("Hated"), -1: _("Poor"), 0: _("Usual"), 1: _("Good"), MAX_SWAY: _("Loved")},
    )
    hallucinogen = _sway(_("Hallucinogen"), {0: _("None"), 1: _("Mild"), MAX_SWAY: _("Strong")})
    distraction = _sway(_("Distraction"), {0: _("None"), 1: _("Some"), MAX_SWAY: _("Great")})

    def __init__(self, *data: Any, rules: Ruleset) -> None:
        super().__init__(*data)
        self.rules = rules
        worked_out = _("%(base)s, moved by the above") % {"base": rules.ladder.name(rules.trance_difficulty)}
        self.fields["difficulty"] = LevelField(
            rules.ladder, label=_("Difficulty"), blank=worked_out, beyond=2
        )

    def clean(self) -> dict[str, Any]:
        sways = {
            name: self.cleaned_data.get(name) or 0 for name in ("standing", "hallucinogen", "distraction")
        }
        given = self.cleaned_data.get("difficulty")
        return {"difficulty": trance_difficulty(self.rules, **sways).value if given is None else given}


class SpellForm(forms.Form):
    goal = forms.CharField(label=_("What should happen"), max_length=MAX_GOAL)

    def __init__(self, *data: Any, rules: Ruleset, by_gm: bool, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        for name, label, words in (
            ("verbs", _("Verbs"), rules.shaman_verbs),
            ("nouns", _("Nouns"), rules.shaman_nouns),
        ):
            self.fields[name] = forms.MultipleChoiceField(
                label=label,
                choices={word: word for word in words},
                required=by_gm,
                widget=forms.CheckboxSelectMultiple(attrs={"class": "word-choices"}),
            )
        if by_gm:
            self.fields["difficulty"] = LevelField(rules.ladder, label=_("Difficulty"), initial=0, beyond=2)

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        words = [*values.pop("verbs", []), *values.pop("nouns", [])]
        return values | {"words": words}
