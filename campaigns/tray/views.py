from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns.tray import actions
from campaigns.tray.queries import tray_of
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import done


@member_view
@require_safe
def show(request: MemberRequest) -> HttpResponse:
    return render(request, "tray/tray.html", {"tray": tray_of(request.member)})


@member_view
@require_POST
def dismiss(request: MemberRequest, row_id: UUID) -> HttpResponse:
    actions.dismiss(request.member, row_id)
    return done(request)


@member_view
@require_POST
def open_item(request: MemberRequest, row_id: UUID) -> HttpResponse:
    """Following an item's link counts as having looked."""
    urls = [each.item.url for each in tray_of(request.member).own if each.item.id == row_id]
    actions.dismiss(request.member, row_id)
    return done(request, go_to=next(iter(urls), ""))
