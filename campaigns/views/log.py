from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.actions import undo as undoing
from campaigns.forms import LogQuery
from campaigns.log import reading
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import cleaned, done, is_htmx


@member_view
@require_safe
def read(request: MemberRequest) -> HttpResponse:
    query = cleaned(LogQuery(request.GET))
    query["size"] = query["size"] or reading.PAGE
    part = ("#entries" if query["before"] else "#log") if is_htmx(request) else ""
    return render(
        request, f"campaigns/log.html{part}", {"page": reading.page(request.member, **query), **query}
    )


@member_view
@require_safe
def entry(request: MemberRequest, entry_id: UUID) -> HttpResponse:
    return render(request, "campaigns/log.html#entry", {"entry": reading.one(request.member, entry_id)})


@member_view
@require_POST
def undo(request: MemberRequest, entry_id: UUID) -> HttpResponse:
    undoing.undo(request.member, entry_id)
    request.member.last_entry = None
    return done(request, _("Undone."))
