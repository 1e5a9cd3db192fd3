"""One load for every viewer. After an entry, all of a table's screens ask for the same rows at once."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet
from django.utils.translation import get_language

from campaigns.models import Campaign, Entry
from campaigns.prepared import noting, prepared

P = ParamSpec("P")
T = TypeVar("T")

#: Only the latest loads are asked for again, so this need cover no more than a second or two of them.
KEPT = 64


class _Load:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.results: list[Any] = []


def shared(load: Callable[Concatenate[UUID, P], T]) -> Callable[Concatenate[UUID, P], T]:
    """Decorate a function of a campaign's id, which then runs once between one entry and the next.

    Its result goes to every viewer and thread. So it must be the whole truth, which each caller sifts for
    its own viewer, and nobody may change it.
    """

    @wraps(load)
    def read(campaign_id: UUID, /, *arguments: P.args, **named: P.kwargs) -> T:
        # A transaction may hold changes that have no entry yet, or that will be rolled back.
        if connection.in_atomic_block:
            return load(campaign_id, *arguments, **named)
        # An entry's id is never used again, as its number is after a rollback or a restore.
        moment = (campaign_id, _latest.first(campaign_id), get_language())
        kept = _load_for(load, *moment, *arguments, *named.items())
        # The caller may hold answers from before that entry, which must not go into what others get.
        with kept.lock, noting(None):
            if not kept.results:
                kept.results.append(load(campaign_id, *arguments, **named))
        return cast("T", kept.results[0])

    return read


def once_per_page(load: Callable[[UUID], T]) -> Callable[[Campaign], T]:
    """For what each of a page's many cards asks, where `shared` would cost a query each time.

    The answer is kept on the `Campaign` object, which a request or a batch of events loads for itself, until
    that object makes an entry. Kept any longer, it could outlive its entry's number.
    """

    def read(campaign: Campaign) -> T:
        answers, key = vars(campaign).setdefault("_answers", {}), (load, campaign.counter)
        if key not in answers:
            answers[key] = load(campaign.pk)
        return cast("T", answers[key])

    return read


@lru_cache(maxsize=KEPT)
def _load_for(*_key: Hashable) -> _Load:
    return _Load()


@prepared
def _latest(campaign_id: UUID) -> QuerySet[Entry, UUID]:
    return Entry.objects.filter(campaign=campaign_id).order_by("-number").values_list("pk", flat=True)
