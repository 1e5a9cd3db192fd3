"""Long work gives way to play. Every table shares Python's interpreter with it, and SQLite's write lock."""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from uuid import UUID

from django.db import connection, transaction

#: How long a step goes on taking further writes. Its commit comes on top.
STEP_SECONDS = 0.05
#: A writer that waits for SQLite tries again every 25 ms at first, and then after half of what it has waited.
MIN_REST_SECONDS = 0.03
#: A roll gives up the interpreter at each call to the database, and by default waits 5 ms to get it back.
SWITCH_SECONDS = 0.0002
#: As long as a writer would wait for the database itself.
MAX_HOLD_SECONDS = 20

_USUAL_SWITCH_SECONDS = sys.getswitchinterval()
_computing: list[int] = []
_counting = threading.Lock()
_held: dict[UUID, tuple[int, threading.Event]] = {}


@contextmanager
def giving_way() -> Iterator[None]:
    """For a block that computes for seconds. Also a decorator."""
    with _counting:
        _computing.append(threading.get_ident())
        sys.setswitchinterval(SWITCH_SECONDS)
    try:
        yield
    finally:
        with _counting:
            _computing.remove(threading.get_ident())
            if not _computing:
                sys.setswitchinterval(_USUAL_SWITCH_SECONDS)


def shares_the_lock() -> bool:
    """Whether a transaction begun now would keep other campaigns waiting, and ending it would free them."""
    return connection.vendor == "sqlite" and not connection.in_atomic_block


class _Turns:
    """All the long work of a process shares one, or each would fill the others' rests."""

    lock = threading.Lock()
    rest_until = 0.0


@contextmanager
def step() -> Iterator[None]:
    """A short transaction, which begins only once any writer that the last one held up has had its turn."""
    if not shares_the_lock():
        with transaction.atomic():
            yield
        return
    with _Turns.lock:
        time.sleep(max(0, _Turns.rest_until - time.monotonic()))
        with transaction.atomic():
            began = time.monotonic()
            yield
        ended = time.monotonic()
        _Turns.rest_until = ended + max(MIN_REST_SECONDS, (ended - began) / 2)


def in_steps(writes: Iterable[Callable[[], object]]) -> None:
    """Make many small writes, each of which leaves the database sound, as many to a step as fit."""
    rest = iter(writes)
    for first in rest:
        with step():
            until = time.monotonic() + STEP_SECONDS
            for write in chain([first], rest):
                write()
                if time.monotonic() >= until:
                    break


@contextmanager
def holding(campaign_id: UUID) -> Iterator[None]:
    """Ask a campaign's other writers in this process to wait. It is no lock: check that none got by."""
    _held[campaign_id] = hold = (threading.get_ident(), threading.Event())
    try:
        yield
    finally:
        _held.pop(campaign_id, None)
        hold[1].set()


def wait_if_held(campaign_id: UUID) -> None:
    if (hold := _held.get(campaign_id)) and hold[0] != threading.get_ident() and shares_the_lock():
        hold[1].wait(MAX_HOLD_SECONDS)
