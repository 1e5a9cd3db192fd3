"""A script that follows a campaign by its token. It is sent entries as data, where a page is sent HTML."""

from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest

from accounts.models import User
from campaigns.access import viewpoint_of
from campaigns.live.events import PING, Subscriber
from campaigns.log import reading
from campaigns.log.cursors import cursor_of


class Follower(NamedTuple):
    viewer: Subscriber
    #: It names the cursor, so that a script which is cut off before any news still misses none.
    greeting: bytes


def follower_of(request: HttpRequest, user: User, campaign_id: UUID | str, *, spectate: bool) -> Follower:
    member = viewpoint_of(user, campaign_id, spectate=spectate)
    cursor = request.headers.get("Last-Event-ID") or request.GET.get("after") or cursor_of(member)
    position = reading.position_of(member, cursor)
    viewer = Subscriber(member, position, admitted=member.campaign.counter, wants_data=True)
    return Follower(viewer, f"id: {cursor}\n".encode() + PING)
