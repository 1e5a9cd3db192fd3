"""What a tap sends. It names the beat that it saw, so that a late one can't act on the next."""

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.combat.points import Manoeuvre


class BeatForm(forms.Form):
    beat = forms.IntegerField(widget=forms.HiddenInput)


class ShownForm(forms.Form):
    """The versions of the proposed wounds that the screen showed."""

    shown = forms.CharField(required=False)

    def clean_shown(self) -> list[str] | None:
        return self.cleaned_data["shown"].split() if "shown" in self.data else None


class AdvanceForm(BeatForm, ShownForm):
    anyway = forms.BooleanField(required=False)


class RollForm(BeatForm):
    typed = forms.CharField(
        label=_("Faces or total"),
        help_text=_("Such as + + 0 -, or +1."),
        max_length=80,
        required=False,
        empty_value=None,
    )
    takes_four = forms.BooleanField(required=False, widget=forms.HiddenInput)


class TurnForm(BeatForm):
    move = forms.TypedChoiceField(
        choices=[(each, each) for each in (Manoeuvre.MOVE, Manoeuvre.USE, Manoeuvre.PASS)], coerce=Manoeuvre
    )


class NarrationForm(BeatForm):
    text = forms.CharField(label=_("What happens"), max_length=2000, required=False)
