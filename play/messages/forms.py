from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

MAX_MESSAGE = 1000
#: Before a speaker's id: their line goes without their name.
UNNAMED = "unnamed:"


class SpeakerField(forms.UUIDField):
    def to_python(self, value: Any) -> Any:
        return super().to_python(value.removeprefix(UNNAMED) if isinstance(value, str) else value)


class MembersField(forms.Field):
    """Ids, or None. The action checks them, inside the lock."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> Any:
        return [forms.UUIDField().clean(each) for each in value or ()] or None


class MessageForm(forms.Form):
    text = forms.CharField(label=_("Message"), max_length=MAX_MESSAGE)
    speaker = SpeakerField(label=_("Speaker"), required=False)
    whisper = forms.BooleanField(required=False)
    to = MembersField(label=_("To"), required=False)
    group = forms.CharField(label=_("To"), required=False, max_length=100)
    answers = forms.UUIDField(required=False)
    #: A form that says so goes to the whole table only if `everyone` is ticked. So a tick that is lost, as
    #: when its member leaves, publishes nothing.
    has_picker = forms.BooleanField(required=False)
    everyone = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        has_picker, everyone = values.pop("has_picker"), values.pop("everyone")
        is_addressed = everyone or any(values.get(name) for name in ("whisper", "to", "group"))
        if (has_picker or values.get("answers")) and not is_addressed:
            values["to"] = []
        return values | {"unnamed": str(self.data.get("speaker", "")).startswith(UNNAMED)}
