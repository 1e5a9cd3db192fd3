"""What each viewer is sent: the new entries that they may see, rendered, and the topics that changed."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet
from django.utils import translation

from campaigns.fragments import render_cached
from campaigns.journal import SEATS
from campaigns.log import reading
from campaigns.log.cursors import START, cursor_of
from campaigns.models import Campaign, Entry, Member, Row
from campaigns.models.rows import EVERYTHING
from campaigns.prepared import prepared
from campaigns.readers import Readers

RELOAD = b"event: reload\ndata:\n\n"
PING = b"event: ping\ndata:\n\n"
#: Further behind than this, a page refreshes itself rather than being told each step.
MAX_CATCH_UP = 100
#: When one of this many latest entries changes, it is sent again. A page fetches an older one for itself.
REDRAWN = 10


@dataclass(eq=False)
class Subscriber:
    member: Member
    #: The number of the last entry that they have been told of.
    position: int
    #: The campaign's counter when their seat was checked.
    admitted: int
    #: A script's: each entry is sent as the API's log gives it, and not drawn.
    wants_data: bool = False
    #: The entries that were last drawn for them, each with the topics on which it changes.
    recent: tuple[tuple[UUID, tuple[str, ...]], ...] = ()


@dataclass(frozen=True)
class Update:
    events: bytes
    position: int
    #: Seats have changed, so this stream must end, and be admitted afresh.
    expired: bool = False


def viewer_at(member: Member, cursor: str) -> Subscriber | None:
    """None for a cursor that this member was never given."""
    try:
        known = Entry.objects.told_to(member).values_list("number", flat=True)
        position = 0 if cursor == START else known.get(pk=cursor)
    except (Entry.DoesNotExist, ValidationError):
        return None
    return Subscriber(member, position, admitted=member.campaign.counter)


def updates_for(campaign_id: UUID, viewers: Sequence[Subscriber]) -> list[Update]:
    """One read of the log serves every viewer of a campaign."""
    entries = _since(campaign_id, min(viewer.position for viewer in viewers))[::-1]
    if not entries:
        return [Update(b"", viewer.position) for viewer in viewers]
    batch = _Batch(entries, reading.rows_behind(entries), entries[-1].campaign)
    with translation.override(batch.campaign.language):
        return [batch.update_for(viewer) for viewer in viewers]


@prepared
def _since(campaign_id: UUID, number: int) -> QuerySet[Entry]:
    behind = reading.entries_of(campaign_id).filter(number__gt=number)
    return behind.select_related("campaign").order_by("-number")[: MAX_CATCH_UP + 1]


@prepared
def _with_ids(campaign_id: UUID, ids: Collection[UUID]) -> QuerySet[Entry]:
    return reading.entries_of(campaign_id).filter(pk__in=ids)


@dataclass(frozen=True)
class _Batch:
    entries: list[Entry]
    rows: dict[str, Row]
    campaign: Campaign
    #: Those that were read to be drawn again. Their rows are among `rows`.
    earlier: dict[UUID, Entry] = field(default_factory=dict)

    def update_for(self, viewer: Subscriber) -> Update:
        member, newest = viewer.member, max(self.entries[-1].number, viewer.position)
        member.campaign = self.campaign
        skipped = self.entries[0].number - 1
        if skipped > max(viewer.position, viewer.admitted) or self._seats_changed(since=viewer.admitted):
            return Update(b"", viewer.position, expired=True)
        if skipped > viewer.position:
            return Update(_event(cursor_of(member), [], [EVERYTHING]), newest)
        news = [each for each in self.entries if each.number > viewer.position and each.is_visible_to(member)]
        if not news:
            return Update(b"", newest)
        topics = {
            topic
            for entry in news
            for topic, readers in entry.invalidated.items()
            if member in Readers.from_stored(readers)
        }
        cursor, shown = str(news[-1].pk), reading.show(news, member, self.rows)
        if viewer.wants_data:
            return Update(_event(cursor, [*map(_as_data, shown)], sorted(topics)), newest)
        redrawn = self._redrawn(viewer, topics)
        viewer.recent = (*viewer.recent, *((each.id, each.watches) for each in shown))[-REDRAWN:]
        return Update(_event(cursor, [*map(self._render, shown)], sorted(topics), redrawn), newest)

    def _redrawn(self, viewer: Subscriber, topics: set[str]) -> dict[str, str]:
        """By their elements' ids. An exchange changes the card of every roll in it, on every screen."""
        changed = [pk for pk, watches in viewer.recent if not topics.isdisjoint(watches)]
        if unread := _with_ids(self.campaign.pk, [pk for pk in changed if pk not in self.earlier]):
            self.earlier.update((entry.pk, entry) for entry in unread)
            self.rows.update(reading.rows_behind(unread))
        entries = [self.earlier[pk] for pk in changed if pk in self.earlier]
        shown = reading.show(entries, viewer.member, self.rows)
        return {f"entry-{each.id}": self._render(each) for each in shown}

    def _seats_changed(self, *, since: int) -> bool:
        return any(SEATS in entry.invalidated for entry in self.entries if entry.number > since)

    def _render(self, shown: reading.Shown) -> str:
        return render_cached("campaigns/log.html#entry", {"entry": shown}, self.campaign)


def _as_data(shown: reading.Shown) -> dict[str, Any]:
    return {name: getattr(shown, name) for name in ("id", "kind", "actor", "created", "text", "undone")}


def _event(
    cursor: str, entries: Sequence[object], topics: list[str], redrawn: dict[str, str] | None = None
) -> bytes:
    more = {"redrawn": redrawn} if redrawn else {}
    data = json.dumps({"entries": entries, **more, "topics": topics}, cls=DjangoJSONEncoder)
    return f"id: {cursor}\ndata: {data}\n\n".encode()
