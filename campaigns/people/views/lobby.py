"""Pages for someone who is not in a campaign yet."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import first_run, rates
from accounts.actions import create_account
from accounts.forms import NewAccountForm, SignInForm
from accounts.models import User
from campaigns.people import actions, queries
from campaigns.web.replies import bound


@require_safe
def campaigns(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        if first_run.is_due():
            return render(request, "accounts/not_set_up.html")
        return redirect_to_login(request.path)
    found = queries.campaigns_of(request.user, deleted_too=True)
    context = {
        "current": [each for each in found if not (each.archived or each.erased_at)],
        "archived": [each for each in found if each.archived and not each.erased_at],
        "deleted": [each for each in found if each.erased_at],
        "themes": {each.theme for each in found},
    }
    return render(request, "people/campaigns.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    try:
        invitation = queries.welcome(code, request.user.pk)
    except Http404:
        return render(request, "people/join.html", status=404)
    form = bound(NewAccountForm, request)
    if request.method == "POST" and (user := _joiner(request, form)):
        return redirect("table:home", actions.accept(user, code).campaign_id)
    return render(request, "people/join.html", {"invitation": invitation, "form": form})


def _joiner(request: HttpRequest, form: NewAccountForm) -> User | None:
    if request.user.is_authenticated:
        return request.user
    if form.is_valid():
        rates.count(f"new accounts {rates.address_of(request)}", settings.NEW_ACCOUNTS_PER_ADDRESS)
        user = create_account(**form.cleaned_data)
    elif form.has_error("username", "taken") and (known := SignInForm(request, request.POST)).is_valid():
        # It is their own name: they have played here before, or are trying again after a lost reply.
        user = known.get_user()
    else:
        return None
    auth.login(request, user)
    return user
