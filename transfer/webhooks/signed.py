"""The log as JSON, signed by the Standard Webhooks convention: one request for each entry."""

import base64
import json
import secrets
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

import httpx
import standardwebhooks
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from campaigns.journal import UNDO
from campaigns.log.lines import load_rows
from campaigns.models import Entry, Member
from play.rolls.models import Roll
from play.rolls.queries.cards import roll_json
from transfer.webhooks import calls, news
from transfer.webhooks.models import Topic, Trouble, Webhook


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def send_entry(webhook: Webhook, entry: Entry, table: Member) -> bool:
    """Say whether there was anything to send."""
    if event := _undoing(webhook, entry, table) if entry.kind == UNDO else _event(webhook, entry, table):
        kind, details = event
        data = {"id": entry.pk, "actor": entry.actor.name, "undone": entry.undone, **details}
        _post(webhook, entry.pk, kind, entry.created, data)
    return bool(event)


def send_test(webhook: Webhook, text: str) -> None:
    _post(webhook, uuid4(), "webhook.test", timezone.now(), {"text": text})


def _event(webhook: Webhook, entry: Entry, table: Member) -> tuple[str, dict[str, Any]] | None:
    """The type is the topic, since an entry's own kind can name a secret that it has only a part in."""
    items = news.items_in(entry, table)
    revised = _rolls_changed_by(entry, table) if items and Topic.ROLLS in webhook.sends else []
    # The line that tells of a correction is not a roll, but whoever follows rolls needs it.
    wanted = [each for each in items if each.topic in webhook.sends or (revised and not each.row_id)]
    if not wanted:
        return None
    rolls = dict.fromkeys([*(each.roll for each in wanted if each.roll), *revised])
    topic = Topic.ROLLS if rolls else min((each.topic for each in wanted), key=list(Topic).index)
    return f"log.{topic}", {
        "text": "\n".join(each.text for each in wanted),
        "rolls": [_roll(each, table) for each in rolls],
        "times": [time for each in wanted for time in each.times.values()],
        "texts": [{"title": each.title, "html": each.html} for each in wanted if each.title or each.html],
    }


def _undoing(webhook: Webhook, entry: Entry, table: Member) -> tuple[str, dict[str, Any]] | None:
    if not (items := news.items_in(entry, table)):
        return None
    changed = news.entries_changed_by(entry)
    known = [each for each in Entry.objects.filter(pk__in=changed) if each.is_visible_to(table)]
    return "log.undo", {
        "text": "\n".join(each.text for each in items),
        "rolls": [
            _roll(each, table) for each in _rolls_changed_by(entry, table) if Topic.ROLLS in webhook.sends
        ],
        "entries": [{"id": each.pk, "undone": changed[str(each.pk)]} for each in known],
    }


def _rolls_changed_by(entry: Entry, table: Member) -> list[Roll]:
    label = Roll._meta.label_lower
    changed = ([label, each["id"]] for each in entry.changes if each["model"] == label and each["before"])
    return [row for row in load_rows(changed).values() if isinstance(row, Roll) and row.is_visible_to(table)]


def _roll(roll: Roll, table: Member) -> dict[str, Any]:
    return roll_json(table, roll) | {"who": str(roll), "undone": roll.archived}


def _post(webhook: Webhook, event_id: UUID, kind: str, happened: datetime, data: dict[str, Any]) -> None:
    event = {"type": kind, "timestamp": happened, "data": {"campaign": webhook.campaign_id, **data}}
    body, message_id, now = json.dumps(event, cls=DjangoJSONEncoder), f"msg_{event_id.hex}", timezone.now()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(message_id, now, body),
    }
    request = httpx.Request("POST", webhook.url, headers=headers, content=body)
    reply = calls.send(request, stored=webhook.url, kind=webhook.kind)
    if reply.status == 410:
        raise calls.NotSent(Trouble.GONE, is_final=True)
    if not reply.is_success:
        raise reply.failure()
