from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import not_found
from campaigns.live import events, polls
from campaigns.panels import PANELS
from campaigns.web.members import MemberRequest, cursor_in, member_view


@member_view
@require_safe
def stream(request: MemberRequest) -> HttpResponse:
    """What is new, once. `campaigns.live.stream` keeps the line open; without it, a page polls this."""
    return news_for(request)


def news_for(request: MemberRequest) -> HttpResponse:
    viewer = events.viewer_at(request.member, cursor_in(request))
    return polls.reply(request, polls.news_for(viewer) if viewer else events.RELOAD)


@member_view
@require_safe
def panel(request: MemberRequest, name: str) -> HttpResponse:
    if name not in PANELS or not PANELS[name].watch:
        raise not_found()
    return render(request, "campaigns/panel.html", {"panel": PANELS[name]})
