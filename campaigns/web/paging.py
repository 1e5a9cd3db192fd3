"""Lists in the API: `{"items": […]}`, fifty at a time."""

from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Any, Generic, TypeVar

from django.db.models import QuerySet
from ninja import Field, Schema

PAGE_SIZE = 50

T = TypeVar("T")
PageNumber = Annotated[int, Field(ge=1, le=100_000)]


class Listing(Schema, Generic[T]):
    items: list[T]
    next_page: int | None = None


def paged(rows: Iterable[Any], page: int) -> dict[str, Any]:
    start, stop = (page - 1) * PAGE_SIZE, page * PAGE_SIZE + 1
    found = list(rows[start:stop] if isinstance(rows, QuerySet) else islice(rows, start, stop))
    return {"items": found[:PAGE_SIZE], "next_page": page + 1 if len(found) > PAGE_SIZE else None}
