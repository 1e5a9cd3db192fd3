from datetime import datetime

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import UserRequest
from accounts.models import GRACE_PERIOD
from campaigns.people.queries import others_beside
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import dialog, done
from transfer.deletion import actions, queries
from transfer.deletion.forms import DeleteAccountForm


@require_http_methods(["GET", "POST"])
@gm_view
def delete_campaign(request: MemberRequest) -> HttpResponse:
    if request.method == "POST":
        actions.delete_campaign(request.member)
        return done(request, go_to=reverse("people:campaigns"))
    return dialog(
        request,
        None,
        title=_("Delete %(campaign)s?") % {"campaign": request.member.campaign},
        template="transfer/deletion/campaign.html",
        erased_at=request.member.campaign.erased_at or _last_day(),
        has_company=others_beside(request.member).exists(),
    )


@require_POST
@gm_view
def restore_campaign(request: MemberRequest) -> HttpResponse:
    actions.restore_campaign(request.member)
    return done(request, go_to=reverse("table:home", args=[request.member.campaign_id]))


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def delete_account(request: UserRequest) -> HttpResponse:
    form = DeleteAccountForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        actions.delete_account(request.user)
        auth.logout(request)
        told = _("Your account is deleted, and will be erased on %(day)s. To keep it, sign in before then.")
        messages.success(request, told % {"day": date_format(_last_day())})
        return redirect("accounts:sign_in")
    seats = queries.seats_of(request.user)
    context = {
        "form": form,
        "seats": seats,
        "obstacles": list(queries.obstacles(request.user, seats)),
        "erased_at": _last_day(),
    }
    return render(request, "transfer/deletion/account.html", context)


def _last_day() -> datetime:
    return timezone.now() + GRACE_PERIOD
