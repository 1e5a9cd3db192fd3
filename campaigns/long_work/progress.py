"""Long work says how far it has come, without knowing who is watching, if anyone is."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
#: Is given the fraction that is done. It may raise, to stop the work.
Watcher = Callable[[float], None]

_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda fraction: None)


def report(done: float, total: float = 1) -> None:
    _watcher.get()(min(1, done / total) if total else 1)


def counted(items: Iterable[T], total: int) -> Iterator[T]:
    for done, item in enumerate(items):
        report(done, total)
        yield item


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Whoever was watching already goes on hearing."""
    outer = _watcher.get()

    def tell_both(fraction: float) -> None:
        outer(fraction)
        watcher(fraction)

    with _told_to(tell_both):
        yield


@contextmanager
def part(start: float, end: float) -> Iterator[None]:
    """What this block reports is that stretch of the whole."""
    outer = _watcher.get()
    with _told_to(lambda fraction: outer(start + (end - start) * fraction)):
        yield


@contextmanager
def _told_to(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
