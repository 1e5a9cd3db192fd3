"""Who may see something. A campaign's GMs always may, so only players are listed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol
from uuid import UUID


class Reader(Protocol):
    """A `Member`, as far as seeing goes."""

    @property
    def pk(self) -> UUID: ...

    @property
    def is_gm(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Readers:
    #: Members' ids, or None for the whole table.
    players: frozenset[str] | None

    @classmethod
    def only(cls, member_ids: Iterable[object]) -> Readers:
        return cls(frozenset(str(member_id) for member_id in member_ids if member_id))

    @classmethod
    def from_stored(cls, stored: list[str] | None) -> Readers:
        return cls(None if stored is None else frozenset(stored))

    def stored(self) -> list[str] | None:
        return None if self.players is None else sorted(self.players)

    def __contains__(self, member: Reader) -> bool:
        return member.is_gm or self.players is None or str(member.pk) in self.players

    def __le__(self, other: Readers) -> bool:
        return self & other == self

    def __and__(self, other: Readers) -> Readers:
        if self.players is None or other.players is None:
            return other if self.players is None else self
        return Readers(self.players & other.players)

    def __or__(self, other: Readers) -> Readers:
        if self.players is None or other.players is None:
            return EVERYONE
        return Readers(self.players | other.players)


EVERYONE = Readers(None)
GMS_ONLY = Readers(frozenset())
