"""Large parts of a page, drawn again only when the database answers one of their queries differently.

Every query is still asked, for the member who is looking, so nothing is ever invalidated. A rollback, a
restore, a hidden row and another worker's write all show as different answers.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db import connection
from django.utils.translation import get_language

from campaigns.models import Member, Row
from campaigns.prepared import Answers, noting

T = TypeVar("T")

#: A sheet and a table come to five, for each person at the table.
MOST_KEPT = 200


@dataclass(frozen=True)
class _Drawn:
    #: The member's and the campaign's own rows, which were read before the drawing began.
    seat: list[object]
    answers: Answers
    result: Any


@dataclass
class _Place:
    drawn: _Drawn | None = None


def unless_changed(member: Member, name: Hashable, draw: Callable[[], T]) -> T:
    """`draw()`, or what it gave this member last time. Nobody may change what it gives.

    It may depend on the member, their campaign, the language, `name` and queries, but not on the time or on
    anything else in the request. It is kept only if all of its queries are `@prepared`.
    """
    place, answers = _place_for(member.campaign_id, member.pk, get_language(), name), Answers()
    last, seat = place.drawn, [*_columns(member), *_columns(member.campaign)]
    if last and last.seat == seat and all(answers[asked] == rows for asked, rows in last.answers.items()):
        return cast("T", last.result)
    statements = len(answers)

    def count(execute: Callable[..., Any], *statement: Any) -> Any:
        nonlocal statements
        statements += 1
        return execute(*statement)

    # What was asked just now isn't asked again, so a change costs no extra query.
    with noting(answers), connection.execute_wrapper(count):
        result = draw()
    place.drawn = _Drawn(seat, answers, result) if statements == len(answers) else None
    return result


@lru_cache(maxsize=0 if settings.DEBUG else MOST_KEPT)
def _place_for(*_key: Hashable) -> _Place:
    return _Place()


def _columns(row: Row) -> list[object]:
    """But for the number of the latest entry, which every roll changes and no page shows."""
    return [getattr(row, each.attname) for each in row._meta.concrete_fields if each.name != "counter"]
