"""One webhook's turn: send what follows its cursor, in order, until something fails."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import DatabaseError
from django.utils import timezone, translation

from campaigns.models import Entry, Member
from transfer.advisory_locks import advisory_lock
from transfer.webhooks import actions, queries, signed
from transfer.webhooks.calls import NotSent
from transfer.webhooks.discord.channel import Channel
from transfer.webhooks.discord.mirror import Mirror
from transfer.webhooks.models import Kind, Trouble, Webhook

logger = logging.getLogger(__name__)

#: Then other webhooks get their turn.
ENTRIES_IN_A_TURN = 200
LONGEST_WAIT_SECONDS = 300
#: About three days of a running server. A count, since a laptop may be shut for a week between two tries.
MAX_FAILURES = 870


def take_turn(webhook_id: UUID, *, is_ending: Callable[[], bool] = lambda: False) -> None:
    with advisory_lock(int.from_bytes(webhook_id.bytes[:8], signed=True), wait=False) as is_ours:
        # Read inside the lock: another worker may just have moved the cursor.
        if is_ours and (webhook := queries.due().filter(pk=webhook_id).select_related("campaign").first()):
            with translation.override(webhook.campaign.language):
                _Turn(webhook).take(is_ending)


def wait_after(failures: int) -> float:
    return min(2 ** min(failures, 10), LONGEST_WAIT_SECONDS)


class _Turn:
    def __init__(self, webhook: Webhook) -> None:
        self.webhook = webhook
        self.table = Member.spectator(webhook.campaign)
        self.channel = Channel(webhook)
        self.mirror = Mirror(self.channel, self.table)
        # A turn is void once the GM has changed or removed the webhook.
        self.row = queries.running().filter(pk=webhook.pk, url=webhook.url)

    def take(self, is_ending: Callable[[], bool]) -> None:
        try:
            self._send(is_ending)
        except NotSent as failure:
            self._give_way(failure)
        except DatabaseError:
            raise
        except Exception:
            logger.exception("Could not prepare a message for the webhook %s", self.webhook.pk)
            self._give_way(NotSent(Trouble.FAULT))
        else:
            self._save(pause=self.channel.pause)

    def _send(self, is_ending: Callable[[], bool]) -> None:
        webhook = self.webhook
        behind = Entry.objects.filter(campaign=webhook.campaign_id, number__gt=webhook.cursor)
        for entry_id in list(behind.order_by("number").values_list("pk", flat=True)[:ENTRIES_IN_A_TURN]):
            # Each is read at the last moment, so that what was hidden or undone meanwhile stays here.
            sends = self.row.values_list("sends", flat=True).first()
            if sends is None or is_ending() or self.channel.pause:
                return
            webhook.sends, entry = sends, Entry.objects.select_related("actor").get(pk=entry_id)
            if webhook.kind == Kind.DISCORD:
                self.mirror.follow(entry)
            elif signed.send_entry(webhook, entry, self.table):
                # Nothing else remembers that this one has gone.
                self.row.update(cursor=entry.number)
            webhook.cursor, webhook.failures = entry.number, 0

    def _give_way(self, failure: NotSent) -> None:
        if failure.trouble == Trouble.BUSY and failure.pause:
            self._save(pause=failure.pause)
            return
        self.webhook.failures += 1
        self._save(pause=max(failure.pause, wait_after(self.webhook.failures)), trouble=failure.trouble)
        if failure.is_final or self.webhook.failures >= MAX_FAILURES:
            actions.stop(self.webhook, failure.trouble)

    def _save(self, *, pause: float, trouble: str = "") -> None:
        webhook = self.webhook
        values: dict[str, Any] = {"cursor": webhook.cursor, "failures": webhook.failures}
        if self.channel.has_rejected and not trouble:
            trouble = Trouble.REJECTED
        # That a message was left out stays on the GM's page until they send a test.
        if trouble or not (webhook.failures or webhook.trouble == Trouble.REJECTED):
            values["trouble"] = trouble
        self.row.update(due=timezone.now() + timedelta(seconds=pause), **values)
