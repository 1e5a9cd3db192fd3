"""Who has a campaign open, as far as this process's streams tell."""

import threading
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID

#: Someone is still there for this long after their stream ends, since a phone drops it whenever it dims.
GRACE_SECONDS = 300

_lock = threading.Lock()
_streams: Counter[UUID] = Counter()
#: Oldest first.
_left_at: dict[UUID, float] = {}


@contextmanager
def connected(member_id: UUID) -> Iterator[None]:
    with _lock:
        _streams[member_id] += 1
    try:
        yield
    finally:
        with _lock:
            _streams[member_id] -= 1
            if not _streams[member_id]:
                del _streams[member_id]
            _left_at.pop(member_id, None)
            _left_at[member_id] = time.monotonic()
            _forget_the_long_gone()


def connected_among(member_ids: Collection[UUID]) -> set[UUID]:
    with _lock:
        _forget_the_long_gone()
        return {each for each in member_ids if each in _streams or each in _left_at}


def _forget_the_long_gone() -> None:
    while _left_at and _left_at[oldest := next(iter(_left_at))] < time.monotonic() - GRACE_SECONDS:
        del _left_at[oldest]
