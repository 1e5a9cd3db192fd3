from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.forms import PasswordField, try_password


class DeleteAccountForm(forms.Form):
    password = PasswordField(label=_("Your password"))

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_password(self) -> None:
        if not try_password(self.request, self.request.user.get_username(), self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your current password."))
