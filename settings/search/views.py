from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.log import reading
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import is_htmx
from settings.search.queries import MAX_QUERY, Search, first

HITS_IN_BOX, HITS_ON_PAGE = 6, 50


@member_view
@require_safe
def search(request: MemberRequest) -> HttpResponse:
    """The page; or the box that opens over any page, and then its results as the reader types."""
    query = request.GET.get("q", "")[:MAX_QUERY].strip()
    found, most = Search(request.member, query), HITS_IN_BOX if is_htmx(request) else HITS_ON_PAGE
    kinds = {
        _("Articles"): found.articles,
        _("Characters"): found.characters,
        _("Sessions and the log"): found.log,
    }
    groups = [(title, *first(hits(), most)) for title, hits in kinds.items()] if query else []
    part = ("#results" if "q" in request.GET else "#box") if is_htmx(request) else ""
    context = {"query": query, "groups": [group for group in groups if group[1]], "in_box": bool(part)}
    return render(request, f"world/search.html{part}", context)


@member_view
@require_safe
def log_hit(request: MemberRequest, entry_id: UUID) -> HttpResponse:
    """An entry, with what led up to it."""
    entries = [
        reading.one(request.member, entry_id),
        *reading.page(request.member, before=entry_id, size=10).entries,
    ]
    return render(request, "world/log_hit.html", {"entries": entries})
