"""Rate limits, counted in the database so that every server process shares them."""

import hashlib
import math
import threading
from collections import Counter
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import ngettext

from accounts.models import Tally
from rules.errors import Refused

Rate = tuple[int, timedelta]


class TooOften(Refused):
    def __init__(self, until: datetime) -> None:
        self.until = until
        self.seconds = max(1, math.ceil((until - timezone.now()).total_seconds()))
        minutes = math.ceil(self.seconds / 60)
        message = ngettext(
            "Too many tries in a short time. Try again in %(minutes)d minute.",
            "Too many tries in a short time. Try again in %(minutes)d minutes.",
            minutes,
        )
        super().__init__(message % {"minutes": minutes})


def address_of(request: HttpRequest) -> str:
    """Never a forwarded header: the server has already applied those of a proxy that it trusts."""
    return request.META.get("REMOTE_ADDR", "")


def count(what: str, rate: Rate, *, times: int = 1) -> None:
    """Count something, or refuse it if its window is full."""
    limit, window = rate
    now = timezone.now()
    with transaction.atomic():
        tally, _created = Tally.objects.select_for_update().get_or_create(
            key=_key(what), defaults={"ends_at": now + window}
        )
        if tally.ends_at <= now:
            tally.count, tally.ends_at = 0, now + window
        if tally.count >= limit:
            raise TooOften(tally.ends_at)
        tally.count += times
        tally.save()


def forget(what: str) -> None:
    Tally.objects.filter(key=_key(what)).delete()


def forget_expired() -> None:
    Tally.objects.filter(ends_at__lte=timezone.now()).delete()


def _key(what: str) -> str:
    return hashlib.sha256(what.encode()).hexdigest()


class WriteMeter:
    """Reports each user's writes in batches, as a second transaction for every roll would double its cost."""

    BATCH = 50

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._seen: Counter[UUID] = Counter()
        self._barred_until: dict[UUID, datetime] = {}

    def count(self, user_id: UUID) -> None:
        with self._lock:
            until = self._barred_until.get(user_id)
            if until and until > timezone.now():
                raise TooOften(until)
            batch_done = self._seen[user_id] == self.BATCH
            self._seen[user_id] = 1 if batch_done else self._seen[user_id] + 1
        if batch_done:
            self._report(user_id)

    def _report(self, user_id: UUID) -> None:
        limit, window = settings.WRITES_PER_USER
        try:
            # The batch being reported is already spent; what is asked for is room for the next.
            count(f"writes {user_id}", (limit - self.BATCH, window), times=self.BATCH)
        except TooOften as refusal:
            self._barred_until[user_id] = refusal.until
            raise


writes = WriteMeter()
