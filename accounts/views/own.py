"""A user's own account."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import actions, tokens
from accounts.access import UserRequest
from accounts.forms import ChangePasswordForm, TokenForm


@login_required
@require_safe
def account(request: UserRequest) -> HttpResponse:
    return _page(request)


@login_required
@require_POST
def change_password(request: UserRequest) -> HttpResponse:
    form = ChangePasswordForm(request, request.POST)
    if not form.is_valid():
        return _page(request, password_form=form)
    actions.change_password(request.user, form.cleaned_data["password"])
    update_session_auth_hash(request, request.user)
    messages.success(request, _("Your password is changed, and your other devices are signed out."))
    return redirect("accounts:account")


@login_required
@never_cache
@require_POST
def make_token(request: UserRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        return _page(request, token_form=form)
    return _page(request, new_token=tokens.issue_token(request.user, form.cleaned_data["name"]))


@login_required
@require_POST
def revoke_token(request: UserRequest, token_id: UUID) -> HttpResponse:
    tokens.revoke_token(request.user, token_id)
    messages.success(request, _("The token is revoked."))
    return redirect("accounts:account")


def _page(request: UserRequest, **changes: Any) -> HttpResponse:
    context = {
        "password_form": ChangePasswordForm(request),
        "token_form": TokenForm(),
        "tokens": request.user.tokens.order_by("-created_at").values("id", "name", "created_at"),
        "resets": request.user.password_resets.values_list("created_at", flat=True),
    }
    return render(request, "accounts/account.html", context | changes)
