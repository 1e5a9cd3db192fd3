from django import forms
from django.utils.translation import gettext_lazy as _

MAX_MESSAGE = 1000


class MessageForm(forms.Form):
    text = forms.CharField(label=_("Message"), max_length=MAX_MESSAGE)
    speaker = forms.UUIDField(label=_("Speaker"), required=False)
    whisper = forms.BooleanField(required=False)


class EntranceForm(forms.Form):
    enters = forms.UUIDField(required=False)
    leaves = forms.UUIDField(required=False)
