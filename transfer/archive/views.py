from typing import cast
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from accounts.models import User
from campaigns.access import visible
from campaigns.jobs.running import run_to_the_end
from campaigns.jobs.views import can_follow, follow
from campaigns.models import Member
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from transfer.archive import actions, jobs
from transfer.archive.download import archive_for, vault_for
from transfer.archive.forms import ArchiveForm, SeatForm


@require_GET
@member_view
def export(request: MemberRequest) -> FileResponse:
    return archive_for(request.member)


@require_POST
@member_view
def start_export(request: MemberRequest) -> HttpResponse:
    return follow(request, jobs.start_export(request.member))


@require_GET
@gm_view
def export_vault(request: MemberRequest) -> FileResponse:
    return vault_for(request.member)


@require_http_methods(["GET", "POST"])
@login_required
def import_campaign(request: HttpRequest) -> HttpResponse:
    form = bound(ArchiveForm, request)
    if request.method == "GET":
        return render(request, "transfer/import_campaign.html", {"form": form})
    job = jobs.start_import(cast(User, request.user), cleaned(form)["archive"].file, request)
    if can_follow(request):
        return follow(request, job)
    return done(request, go_to=reverse("table:home", args=[run_to_the_end(job).result["id"]]))


@require_http_methods(["GET", "POST"])
@gm_view
def hand_back(request: MemberRequest, seat_id: UUID) -> HttpResponse:
    seat, form = visible(Member, request.member, seat_id), bound(SeatForm, request, member=request.member)
    if request.method == "POST":
        actions.hand_back(request.member, seat_id, newcomer_id=cleaned(form)["newcomer"].pk)
        return done(request, _("Handed back."))
    intro = _("They get this seat's characters, notes and secrets. This can't be undone.")
    return dialog(request, form, title=_("Hand back %s's seat") % seat, submit=_("Hand back"), intro=intro)
