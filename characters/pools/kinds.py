"""The pools that the rules give out. A pool with no kind is one that somebody made up."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from django.utils.functional import lazy

from campaigns.registry import KeyedHook
from rules.localising import local_name
from rules.ruleset import Ruleset
from rules.sheets import name_key

FUDGE, GRACE = "fudge", "grace"

#: Moves, packs and imported sheets call a pool by its English name, which must find it in any language.
name_lazy = lazy(local_name, str)


@dataclass(frozen=True)
class PoolKind:
    kind: str
    name: Any
    #: While this is false the pool is kept, but not shown.
    used: Callable[[Ruleset], bool]
    #: What a new player character starts with; None if its own app makes the pool.
    start: Callable[[Ruleset], int] | None = None
    of_party: bool = False
    #: For a pool that a campaign has its own word for.
    called: Callable[[Ruleset], str] | None = None

    def answers_to(self, name: str, rules: Ruleset) -> bool:
        names = (str(self.name), *([self.called(rules)] if self.called else []))
        return name_key(name) in map(name_key, names)


KINDS: KeyedHook[str, PoolKind] = KeyedHook()


def add_kind(kind: PoolKind) -> None:
    KINDS.add(kind.kind, kind)


def kinds_of(names: Collection[str], rules: Ruleset) -> dict[str, str]:
    """Which of a character's pools are the rules' own. Each kind goes to the first that bears its name."""
    own = (kind for kind in KINDS.values() if not kind.of_party)
    found = ((next((name for name in names if kind.answers_to(name, rules)), ""), kind) for kind in own)
    return {name: kind.kind for name, kind in found if name}


def is_used(kind: str, rules: Ruleset) -> bool:
    return kind not in KINDS or KINDS[kind].used(rules)


def given(rules: Ruleset, *, of_party: bool = False) -> list[PoolKind]:
    """The pools that every player character has, or that the party has."""
    return [kind for kind in KINDS.values() if kind.start and kind.of_party == of_party and kind.used(rules)]


add_kind(
    PoolKind(
        FUDGE,
        name_lazy("Fudge points"),
        lambda rules: rules.fudge_points,
        lambda rules: rules.starting_points,
    )
)
add_kind(PoolKind(GRACE, name_lazy("Grace"), lambda rules: rules.grace, lambda rules: 0, of_party=True))
