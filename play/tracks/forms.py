from django import forms
from django.utils.translation import gettext_lazy as _

from play.rolls.forms.fields import Stepper
from rules.own_rules.definitions import MAX_COUNT


class MarkForm(forms.Form):
    by = forms.IntegerField(
        label=_("Change it by"), min_value=-MAX_COUNT, max_value=MAX_COUNT, initial=-1, widget=Stepper
    )
