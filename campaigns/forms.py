from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member, Role


class LogQuery(forms.Form):
    about = forms.UUIDField(required=False)
    before = forms.UUIDField(required=False)
    through = forms.UUIDField(required=False)
    size = forms.IntegerField(required=False, min_value=1, max_value=100)


class AudienceForm(forms.Form):
    audience = forms.ChoiceField(label=_("Who can see it"), choices=Audience, widget=forms.RadioSelect)
    chosen: forms.ModelMultipleChoiceField = forms.ModelMultipleChoiceField(
        None, label=_("Chosen players"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, *data: Any, member: Member, has_owner: bool = True, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        fields: dict[str, Any] = self.fields
        fields["chosen"].queryset = Member.objects.visible_to(member).filter(role=Role.PLAYER)
        if not has_owner:
            fields["audience"].choices = [each for each in Audience.choices if each[0] != Audience.OWNER]

    def clean(self) -> None:
        # Ticking a player says plainly enough what is meant.
        if self.cleaned_data.get("chosen") and self.initial.get("audience") == self.cleaned_data.get(
            "audience"
        ):
            self.cleaned_data["audience"] = Audience.CHOSEN
