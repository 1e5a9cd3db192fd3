"""The ways in and out."""

from typing import Any
from uuid import UUID

from django.contrib import auth, messages
from django.contrib.auth.views import LoginView
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import actions, first_run, resets
from accounts.forms import NewAccountForm, NewPasswordForm, SignInForm
from accounts.models import User
from accounts.signals import sessions_ended


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm  # type: ignore[assignment]

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if first_run.is_due():
            return render(request, "accounts/not_set_up.html")
        return super().get(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        _warn_of_resets(self.request, form.get_user())
        return super().form_valid(form)


def _warn_of_resets(request: HttpRequest, user: User) -> None:
    if warning := resets.warning_for(user):
        messages.warning(request, warning)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    user = request.user
    if user.is_authenticated:
        auth.logout(request)
        sessions_ended.send(sender=User, user=user)
    return redirect("accounts:sign_in")


@never_cache
@require_http_methods(["GET", "POST"])
def first_account(request: HttpRequest, key: str) -> HttpResponse:
    if not first_run.opens(key):
        return redirect("/")
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        auth.login(request, actions.create_account(**form.cleaned_data, is_admin=True))
        return redirect("world:new_campaign")
    return render(request, "accounts/first_account.html", {"form": form})


@never_cache
@require_http_methods(["GET", "POST"])
def reset_password(request: HttpRequest, user_id: UUID, key: str) -> HttpResponse:
    try:
        user = resets.user_to_reset(user_id, key)
    except Http404:
        return render(request, "accounts/reset_password.html", status=404)
    form = NewPasswordForm(request.POST or None)
    if form.is_valid():
        _warn_of_resets(request, user)
        actions.set_password(user, form.cleaned_data["password"])
        auth.login(request, user)
        messages.success(request, _("Your new password is set."))
        return redirect("/")
    return render(request, "accounts/reset_password.html", {"form": form, "name": user.username})
