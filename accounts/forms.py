import unicodedata
from collections.abc import Mapping
from typing import Any, cast
from uuid import UUID, uuid4

from django import forms
from django.conf import settings
from django.contrib.auth import authenticate, password_validation
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import rates, tunnel
from accounts.models import User, fold

MAX_NAME = 60
MAX_PASSWORD = 200


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        attrs = {"autocomplete": "username", "autocorrect": "off", "spellcheck": "false"}
        super().__init__(label=_("Name"), max_length=MAX_NAME, widget=forms.TextInput(attrs), **kwargs)

    def to_python(self, value: Any) -> str:
        return " ".join(unicodedata.normalize("NFKC", super().to_python(value) or "").split())


class PasswordField(forms.CharField):
    def __init__(self, *, autocomplete: str = "current-password", **kwargs: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": autocomplete})
        super().__init__(max_length=MAX_PASSWORD, strip=False, widget=widget, **kwargs)


class NewPasswordField(PasswordField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            autocomplete="new-password",
            help_text=_("At least 8 characters."),
            validators=[password_validation.validate_password],
            **kwargs,
        )


class NewNameForm(forms.Form):
    username = NameField()

    def clean_username(self) -> str:
        name = self.cleaned_data["username"]
        if not name.isprintable():
            raise forms.ValidationError(_("A name can’t hold invisible characters."))
        if User.objects.named(name).exists():
            raise forms.ValidationError(_("That name is taken. Choose another."), "taken")
        return name


class NewAccountForm(NewNameForm):
    username = NameField(help_text=_("Your own, not your character’s."))
    password = NewPasswordField(label=_("Password"))


class NewPasswordForm(forms.Form):
    password = NewPasswordField(label=_("New password"))


class SignInForm(forms.Form):
    username = NameField()
    password = PasswordField(label=_("Password"))

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean(self) -> None:
        if not self.errors:
            self.cleaned_data["user"] = try_password(self.request, **self.cleaned_data)
            if self.cleaned_data["user"] is None:
                raise forms.ValidationError(_("That name and password don’t match."))

    def get_user(self) -> User:
        return self.cleaned_data["user"]


class ChangePasswordForm(NewPasswordForm):
    current = PasswordField(label=_("Current password"))

    field_order = ["current", "password"]

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_current(self) -> None:
        if not try_password(self.request, self.request.user.get_username(), self.cleaned_data["current"]):
            raise forms.ValidationError(_("That is not your current password."))


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What will use it"), max_length=MAX_NAME)


class LimitedTokenForm(TokenForm):
    campaign_id = forms.TypedChoiceField(label=_("Campaign"), required=False, coerce=UUID, empty_value=None)
    read_only = forms.BooleanField(label=_("Read-only: it can look, and change nothing"), required=False)
    key = forms.CharField(widget=forms.HiddenInput, required=False, max_length=64, initial=uuid4)

    def __init__(self, *args: Any, campaigns: Mapping[UUID, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = cast(forms.ChoiceField, self.fields["campaign_id"])
        field.choices = [("", _("All my campaigns")), *campaigns.items()]


class TunnelForm(forms.Form):
    address = forms.CharField(
        label=_("The tunnel’s address"),
        max_length=1000,
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "off", "spellcheck": "false"}),
    )

    def clean_address(self) -> str:
        if not (address := tunnel.address_in(self.cleaned_data["address"])):
            raise forms.ValidationError(
                _("Paste the public address that the tunnel printed, the one that starts with https://.")
            )
        return address


def try_password(request: HttpRequest, username: str, password: str) -> User | None:
    address = rates.address_of(request)
    # By name and address together, so that a stranger's guesses can't lock a player out.
    guesses = f"sign-in {address} {fold(username)}"
    try:
        rates.count(f"sign-ins {address}", settings.SIGN_INS_PER_ADDRESS)
        rates.count(guesses, settings.SIGN_INS_PER_NAME)
    except rates.TooOften as refusal:
        raise forms.ValidationError(str(refusal)) from refusal
    user = authenticate(request, username=username, password=password)
    if user:
        rates.forget(guesses)
    return user
