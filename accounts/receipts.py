"""Replies kept under the keys of their requests, so that a repeat acts once and is answered alike."""

import hashlib
import time
from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.http import HttpResponse
from django.utils import timezone

from accounts.models import Receipt

LIFETIME = timedelta(days=1)
#: How long a repeat waits for the first request to be answered.
PATIENCE_SECONDS = 30.0
_PAUSE_SECONDS = 0.1


def key_for(user_id: UUID, *, route: str, given: str) -> str:
    return hashlib.sha256(repr((str(user_id), route, given)).encode()).hexdigest()


def claim(key: str, *, request_digest: str) -> Receipt | None:
    """None if this request is the one to act. Otherwise the first one's receipt, which may be unanswered.

    The claim is committed by itself: a transaction round the view would hold SQLite's only write lock
    while an upload is read.
    """
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        earlier = find(key)
        if earlier is None and _insert(key, request_digest):
            return None
        if earlier and (earlier.status or time.monotonic() >= give_up_at):
            return earlier
        time.sleep(_PAUSE_SECONDS)


def _insert(key: str, request_digest: str) -> bool:
    now = timezone.now()
    try:
        with transaction.atomic():
            Receipt.objects.filter(key=key, expires_at__lte=now).delete()
            Receipt.objects.create(key=key, request_digest=request_digest, expires_at=now + LIFETIME)
    except IntegrityError:
        return False
    return True


def find(key: str) -> Receipt | None:
    return Receipt.objects.filter(key=key, expires_at__gt=timezone.now()).first()


def keep(key: str, response: HttpResponse) -> None:
    reply = {"status": response.status_code, "headers": dict(response.headers), "body": response.text}
    if not Receipt.objects.filter(key=key).update(**reply):
        Receipt.objects.get_or_create(key=key, defaults={"expires_at": timezone.now() + LIFETIME, **reply})


def release(key: str) -> None:
    Receipt.objects.filter(key=key).delete()


def reply_of(receipt: Receipt) -> HttpResponse:
    return HttpResponse(receipt.body, status=receipt.status, headers=receipt.headers)


def forget_expired() -> None:
    Receipt.objects.filter(expires_at__lte=timezone.now()).delete()
