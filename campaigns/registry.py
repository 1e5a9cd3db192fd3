"""The one way for a higher app to plug in to a lower one.

The lower app makes a hook, named for when it runs, and loops over it. The higher one adds to it in its
`hooks.py`, which is imported at start-up.
"""

from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from django.core.exceptions import ImproperlyConfigured

K = TypeVar("K")
T = TypeVar("T")


class Hook(Generic[T]):
    """Callbacks that all run, in the order of `INSTALLED_APPS`."""

    def __init__(self) -> None:
        self._added: list[T] = []

    def add(self, callback: T) -> T:
        """Also a decorator."""
        if callback in self._added:
            raise ImproperlyConfigured(f"{callback!r} is added to one hook twice.")
        self._added.append(callback)
        return callback

    def __iter__(self) -> Iterator[T]:
        return iter(self._added)


class KeyedHook(Mapping[K, T]):
    """Callbacks of which one runs, chosen by a key."""

    def __init__(self) -> None:
        self._added: dict[K, T] = {}

    def add(self, key: K, callback: T) -> T:
        if key in self._added:
            raise ImproperlyConfigured(f"The key {key!r} is taken, by {self._added[key]!r}.")
        self._added[key] = callback
        return callback

    def __getitem__(self, key: K) -> T:
        return self._added[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._added)

    def __len__(self) -> int:
        return len(self._added)
