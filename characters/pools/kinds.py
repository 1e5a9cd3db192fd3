"""The pools that the rules give out. A pool with no kind is one that somebody made up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from rules.ruleset import Ruleset

FUDGE, GRACE = "fudge", "grace"


@dataclass(frozen=True)
class PoolKind:
    kind: str
    name: Any
    #: While this is false the pool is kept, but not shown.
    used: Callable[[Ruleset], bool]
    #: What a new player character starts with; None if its own app makes the pool.
    start: Callable[[Ruleset], int] | None = None
    of_party: bool = False


KINDS: dict[str, PoolKind] = {}


def add_kind(kind: PoolKind) -> None:
    KINDS[kind.kind] = kind


def is_used(kind: str, rules: Ruleset) -> bool:
    return kind not in KINDS or KINDS[kind].used(rules)


def given(rules: Ruleset, *, of_party: bool = False) -> list[PoolKind]:
    """The pools that every player character has, or that the party has."""
    return [kind for kind in KINDS.values() if kind.start and kind.of_party == of_party and kind.used(rules)]


add_kind(
    PoolKind(FUDGE, _("Fudge points"), lambda rules: rules.fudge_points, lambda rules: rules.starting_points)
)
add_kind(PoolKind(GRACE, _("Grace"), lambda rules: rules.grace, lambda rules: 0, of_party=True))
