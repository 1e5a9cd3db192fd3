from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from settings.limits import MAX_NAME
from settings.models import Article


class MapNameForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)


class MapForm(MapNameForm):
    picture = forms.FileField(label=_("Picture"), widget=forms.FileInput({"accept": "image/*"}))
    secret = forms.BooleanField(label=_("Keep it secret for now"), required=False)


class PinForm(forms.Form):
    label = forms.CharField(label=_("Label"), required=False, max_length=MAX_NAME)
    article: forms.ModelChoiceField = forms.ModelChoiceField(
        None, label=_("Article"), required=False, help_text=_("The pin stays hidden while its article is.")
    )
    x = forms.FloatField(label=_("Per cent from the left"), min_value=0, max_value=100)
    y = forms.FloatField(label=_("Per cent from the top"), min_value=0, max_value=100)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        fields: dict[str, Any] = self.fields
        fields["article"].queryset = Article.objects.visible_to(member).filter(owner=None)

    def clean(self) -> None:
        if not (self.cleaned_data.get("label") or self.cleaned_data.get("article")):
            raise forms.ValidationError(_("Give the pin a label, or choose an article."))


class NewPinForm(PinForm):
    secret = forms.BooleanField(label=_("Keep it secret for now"), required=False)
