from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

BATCH = 500


def in_batches(items: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    """One statement can name only so many values, and an import or its undo can change more rows."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
