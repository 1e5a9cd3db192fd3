from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from settings.limits import MAX_LINE
from story.knowledge.models import MAX_REMARK
from story.knowledge.queries.learners import choices


class HearersForm(forms.Form):
    """One that names nobody is for those in the scene, unless it was sent by the button for those ticked."""

    to = forms.TypedMultipleChoiceField(
        label=_("Players"), coerce=UUID, required=False, widget=forms.CheckboxSelectMultiple
    )
    reach = forms.ChoiceField(
        choices=[(each, each) for each in ("ticked", "everyone")], required=False, widget=forms.HiddenInput
    )

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        fields: dict[str, Any] = self.fields
        fields["to"].choices = list(choices(member))

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        reach, to = values.pop("reach", ""), values.get("to")
        return values | {"to": to if to or reach == "ticked" else None, "everyone": reach == "everyone"}


class UploadForm(HearersForm):
    picture = forms.FileField(label=_("Picture"), widget=forms.FileInput({"accept": "image/*"}))
    title = forms.CharField(label=_("Caption"), required=False, max_length=MAX_LINE)


class ObjectiveForm(forms.Form):
    done = forms.BooleanField(required=False)


class NoteForm(forms.Form):
    text = forms.CharField(
        label=_("Your note"),
        help_text=_("No other player can read it. The GM can."),
        required=False,
        max_length=MAX_REMARK,
        widget=forms.Textarea({"rows": 5}),
    )
    version = forms.CharField(required=False, widget=forms.HiddenInput)
