"""Short ways to play at a table that has webhooks."""

from django.utils import timezone

from tests.factories import api_of
from transfer.webhooks import sending
from transfer.webhooks.models import Webhook


def send():
    """Give each webhook a turn, as if its wait were over."""
    Webhook.objects.update(due=timezone.now())
    for pk in list(Webhook.objects.values_list("pk", flat=True)):
        sending.take_turn(pk)


def wait_of(stand_in):
    stand_in.webhook.refresh_from_db()
    return (stand_in.webhook.due - timezone.now()).total_seconds()


def roll(member, character, **body):
    body = {"trait": "Spear", "faces": [1, 1, 0, -1]} | body
    reply = api_of(member).post(f"/api/v1/characters/{character.pk}/rolls", body)
    assert reply.status_code == 200, reply.text
    return reply.json()
