"""The least that Django can do for a signed-in person."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from django_eventstream import send_event
from django_eventstream.channelmanager import DefaultChannelManager


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


@login_required
@require_POST
def relay(request: HttpRequest, channel: str) -> HttpResponse:
    send_event(channel, "message", {"result": 1})
    return HttpResponse(status=204)


class Channels(DefaultChannelManager):
    def is_channel_reliable(self, channel: str) -> bool:
        """Only these are written to the database, so that a viewer who reconnects loses nothing."""
        return channel == "stored"
