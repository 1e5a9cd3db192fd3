"""An action that must be one entry, and may take seconds, which on SQLite would stop every other campaign.

It is tried as usual. If it proves long, it is taken back and run on a private copy of the database, and
the statements that it wrote there are then repeated on the real one, which takes a moment.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from uuid import UUID

from django.conf import settings
from django.db import connection, transaction

from campaigns.long_work import pacing, progress, scratch
from campaigns.models import Campaign, Member

P = ParamSpec("P")
T = TypeVar("T")

#: Of processor time, so that a busy machine doesn't make every action a long one.
BRIEF_SECONDS = 0.2
#: A write to the same campaign meanwhile spoils a rehearsal. After this many, the others must wait.
MAX_REHEARSALS = 3


class TooLong(Exception):
    """The action was taken back, having changed nothing."""


@contextmanager
def briefly() -> Iterator[None]:
    """Raises `TooLong` from within an action that is still reporting progress when its time is up."""
    # Inside a caller's transaction, taking it back would free no lock.
    deadline = math.inf if connection.in_atomic_block else time.thread_time() + BRIEF_SECONDS

    def check(fraction: float) -> None:
        if fraction < 1 and time.thread_time() >= deadline:
            raise TooLong

    with progress.watched(check):
        yield


def rehearsed_if_long(action: Callable[Concatenate[Member, P], T]) -> Callable[Concatenate[Member, P], T]:
    """For an action that opens one journal, reports its progress, and changes nothing but the database."""

    @wraps(action)
    def act(actor: Member, *arguments: P.args, **named: P.kwargs) -> T:
        key = actor.request_key

        def attempt() -> T:
            # Closing an entry uses the key up, even if the entry is then taken back.
            actor.request_key = key
            return action(actor, *arguments, **named)

        if not pacing.shares_the_lock():
            return attempt()
        with suppress(TooLong), briefly():
            return attempt()
        time.sleep(BRIEF_SECONDS / 2)  # For whoever that held up.
        # A caller who has set a limit too hears of it here, before anything is copied.
        progress.report(0)
        with pacing.giving_way(), pacing.holding(actor.campaign_id):
            for _rehearsal in range(MAX_REHEARSALS):
                with _rehearsing(actor.campaign_id) as script:
                    result = attempt()
                if script.perform():
                    return result
        return attempt()

    return act


@dataclass
class _Script:
    campaign_id: UUID
    #: The campaign's latest entry as the rehearsal began.
    counter: int | None
    writes: list[tuple[str, Any, bool]] = field(default_factory=list)
    after_commit: list[Callable[[], object]] = field(default_factory=list)

    def record(self, execute: Callable[..., Any], sql: str, values: Any, many: bool, context: Any) -> Any:
        values = list(values) if many else values
        result = execute(sql, values, many, context)
        if not sql.lstrip().startswith("SELECT"):
            self.writes.append((sql, values, many))
        return result

    def perform(self) -> bool:
        """False if the campaign has moved on."""
        with pacing.step(), connection.cursor() as cursor:
            if _counter(self.campaign_id) != self.counter:
                return False
            for sql, values, many in self.writes:
                (cursor.executemany if many else cursor.execute)(sql, values)
                cursor.fetchall()
            for callback in self.after_commit:
                transaction.on_commit(callback)
        return True


@contextmanager
def _rehearsing(campaign_id: UUID) -> Iterator[_Script]:
    with scratch.scratch_file(settings.DATA_DIR) as file:
        scratch.copy_pages(file)
        with scratch.attached(file) as copy, scratch.as_default(copy), transaction.atomic():
            script = _Script(campaign_id, _counter(campaign_id))
            with copy.execute_wrapper(script.record):
                yield script
            # Streams and caches must hear of the real commit, and not of this one.
            script.after_commit = [callback for _savepoints, callback, *_robust in copy.run_on_commit]
            transaction.set_rollback(True)


def _counter(campaign_id: UUID) -> int | None:
    return Campaign.objects.filter(pk=campaign_id).values_list("counter", flat=True).first()
