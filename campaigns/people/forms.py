from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.languages import language_choices
from campaigns.models import Accent, Role
from campaigns.people.actions import DEFAULT_DAYS, MAX_DAYS
from campaigns.themes import theme_choices

LIFETIMES = [(1, _("A day")), (DEFAULT_DAYS, _("A week")), (MAX_DAYS, _("A month"))]


class RoleForm(forms.Form):
    role = forms.ChoiceField(
        label=_("They join as"),
        choices=Role,
        initial=Role.PLAYER,
        widget=forms.RadioSelect({"class": "segmented"}),
        help_text=_("A GM sees every secret."),
    )


class InviteForm(RoleForm):
    days = forms.TypedChoiceField(
        label=_("It lasts"),
        choices=LIFETIMES,
        coerce=int,
        initial=DEFAULT_DAYS,
        widget=forms.RadioSelect({"class": "segmented"}),
    )


class Swatches(forms.RadioSelect):
    def create_option(self, name: str, value: Any, *arguments: Any, **named: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *arguments, **named)
        option["attrs"]["data-accent"] = value
        return option


class CampaignForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    accent = forms.ChoiceField(label=_("Colour"), choices=Accent, widget=Swatches({"class": "swatches"}))
    language = forms.ChoiceField(
        label=_("Language"),
        choices=language_choices,
        required=False,
        help_text=_(
            "The pages and the ladder change. What is written in the log and on sheets stays as it is."
        ),
    )


class LookForm(forms.Form):
    theme = forms.ChoiceField(label=_("Theme"), choices=theme_choices, widget=forms.RadioSelect)
    cover = forms.FileField(
        label=_("A new cover"),
        required=False,
        widget=forms.FileInput({"accept": "image/*"}),
        help_text=_("A wide picture for Home and the list of campaigns. Everyone at the table sees it."),
    )
    remove_cover = forms.BooleanField(label=_("Remove the cover"), required=False)
