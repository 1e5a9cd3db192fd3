from django import forms
from django.utils.translation import gettext_lazy as _

from transfer.webhooks.models import MAX_URL, Topic

#: The address is a credential, so the browser is asked not to keep it.
_ADDRESS = forms.URLInput({"autocomplete": "off", "spellcheck": "false", "placeholder": "https://"})


class WebhookForm(forms.Form):
    url = forms.CharField(label=_("Webhook address"), max_length=MAX_URL, widget=_ADDRESS)
    sends = forms.MultipleChoiceField(
        label=_("What to send"), choices=Topic.choices, required=False, widget=forms.CheckboxSelectMultiple
    )


class ChangeForm(WebhookForm):
    url = forms.CharField(
        label=_("New address"),
        help_text=_("Leave it empty to keep the address."),
        max_length=MAX_URL,
        required=False,
        widget=_ADDRESS,
    )

    field_order = ["sends", "url"]
