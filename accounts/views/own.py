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
from accounts.forms import ChangePasswordForm, LimitedTokenForm
from rules.errors import Refused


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
    form = LimitedTokenForm(request.POST, campaigns=tokens.campaigns_for(request.user))
    if not form.is_valid():
        return _page(request, token_form=form)
    try:
        secret = tokens.issue_token(request.user, **form.cleaned_data)
    except Refused as refusal:
        messages.warning(request, str(refusal))
        return redirect("accounts:account")
    return _page(request, new_token=secret)


@login_required
@require_POST
def revoke_token(request: UserRequest, token_id: UUID) -> HttpResponse:
    tokens.revoke_token(request.user, token_id)
    messages.success(request, _("The token is revoked."))
    return redirect("accounts:account")


def _page(request: UserRequest, **changes: Any) -> HttpResponse:
    campaigns = tokens.campaigns_for(request.user)
    held = request.user.tokens.order_by("-created_at")
    context = {
        "password_form": ChangePasswordForm(request),
        "token_form": LimitedTokenForm(campaigns=campaigns),
        "tokens": [
            {**token, "campaign": token["campaign_id"] and campaigns.get(token["campaign_id"])}
            for token in held.values("id", "name", "created_at", "read_only", "campaign_id")
        ],
        "resets": request.user.password_resets.values_list("created_at", flat=True),
    }
    return render(request, "accounts/account.html", context | changes)
