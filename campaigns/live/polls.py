"""A stream's events in a reply that ends, which no proxy can hold back.

`?poll=now` is answered at once, by a view. `?poll=wait` is kept by `stream.py` until there is news.
"""

from django.http import HttpRequest, HttpResponse

from campaigns.live import events

NOW, WAIT = "now", "wait"
#: Under the minute after which proxies give up, and long, since some tunnels ration requests.
WAIT_SECONDS = 50
#: Some proxies tell a stream by its type.
CONTENT_TYPE = "text/plain; charset=utf-8"


def kind_of(request: HttpRequest) -> str:
    """Empty for a request that wants a stream."""
    if "poll" not in request.GET:
        return ""
    return WAIT if request.GET["poll"] == WAIT else NOW


def news_for(viewer: events.Subscriber) -> bytes:
    return events.updates_for(viewer.member.campaign_id, [viewer])[0].events


def reply(request: HttpRequest, news: bytes) -> HttpResponse:
    content_type = CONTENT_TYPE if kind_of(request) else "text/event-stream"
    return HttpResponse(news, content_type=content_type, headers={"Cache-Control": "no-store"})
