from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member


class StartForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    with_world = forms.TypedChoiceField(
        label=_("It starts with"),
        choices=[("world", _("Rules and world")), ("rules", _("Rules only"))],
        coerce=lambda value: value == "world",
        initial="world",
        widget=forms.RadioSelect({"class": "segmented"}),
    )
    hide = forms.BooleanField(
        label=_("Hide the world from the players"),
        required=False,
        help_text=_("For a new group. Otherwise they can see all that this whole table can see now."),
    )


class CopyForm(forms.Form):
    to = forms.TypedChoiceField(label=_("Copy it to"), coerce=UUID, widget=forms.RadioSelect)
    with_needs = forms.BooleanField(label=_("Bring what it needs"), required=False, initial=True)

    def __init__(self, *data: Any, seats: Sequence[Member], needs: str, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        fields: dict[str, Any] = self.fields
        fields["to"].choices = [(str(each.campaign_id), each.campaign.name) for each in seats]
        fields["to"].initial = str(seats[0].campaign_id) if len(seats) == 1 else None
        fields["with_needs"].help_text = needs
        if not needs:
            del fields["with_needs"]
