from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member
from characters.forms import EditForm
from characters.models.note import MAX_TEXT


class NoteForm(EditForm):
    """A note that is already on the sheet has its text edited there, under a version."""

    title = forms.CharField(label=_("Title"), max_length=120, required=False)
    text = forms.CharField(label=_("Text"), max_length=MAX_TEXT, widget=forms.Textarea({"rows": 6}))
    audience = forms.ChoiceField(label=_("Who can read it"), widget=forms.RadioSelect)

    def __init__(self, *data: Any, member: Member, is_new: bool, **arguments: Any) -> None:
        self.member, self.is_new = member, is_new
        super().__init__(*data, **arguments)

    def fit(self) -> None:
        offered = {Audience.TABLE, Audience.OWNER, self.initial.get("audience")}
        if self.member.is_gm:
            offered.add(Audience.GM)
        field: Any = self.fields["audience"]
        field.choices = [choice for choice in Audience.choices if choice[0] in offered]
        self.keep(text=self.is_new)


class TextForm(forms.Form):
    text = forms.CharField(label=_("Text"), max_length=MAX_TEXT, required=False)
    version = forms.CharField(max_length=64)
