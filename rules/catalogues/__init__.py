"""Skills, gifts, faults and powers to pick from, or to ignore. The entries are in the files beside this."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

from rules.sheets import SkillDifficulty, Trait, TraitKind


@dataclass(frozen=True, slots=True)
class Entry:
    """A name that ends in "…" has a blank for the player to fill."""

    kind: TraitKind
    name: str
    line: str
    group: str = ""
    difficulty: SkillDifficulty = SkillDifficulty.MOST
    modifier: int = 0
    applies_to: str = ""
    ddf: int = 0
    weight: float = 1
    requires: tuple[str, ...] = ()

    def details(self) -> dict[str, Any]:
        """What a sheet keeps of the entry, besides its name."""
        is_skill = self.kind is TraitKind.SKILL
        return {
            "description": "" if is_skill else self.line,
            "group": self.group if is_skill else "",
            "difficulty": self.difficulty.value,
            "requires": list(self.requires),
            **{field: getattr(self, field) for field in ("modifier", "applies_to", "ddf", "weight")},
        }

    def trait(self, level: int | None = None) -> Trait:
        return Trait(
            self.kind,
            self.name,
            level,
            difficulty=self.difficulty,
            group=self.group,
            modifier=self.modifier,
            applies_to=self.applies_to,
            ddf=self.ddf,
            weight=self.weight,
            requires=self.requires,
        )


@cache
def entries(kind: TraitKind) -> tuple[Entry, ...]:
    if kind not in (TraitKind.SKILL, TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER):
        return ()
    groups = _read(f"{kind}s")
    return tuple(_entry(kind, group, *item) for group, items in groups.items() for item in items.items())


def find(kind: TraitKind, name: str) -> Entry | None:
    return _by_name(kind).get(name.strip().casefold())


def five_point_group(group: str) -> str:
    """The Five-Point group that takes in one of the catalogue's."""
    return _read("groups")["five-point"].get(group, group)


def broad_skills() -> tuple[Entry, ...]:
    return tuple(
        Entry(TraitKind.SKILL, name, line, name) for name, line in _read("corebook")["broad"].items()
    )


@cache
def narrow_skills() -> tuple[Entry, ...]:
    """The same skills, named Broad/Narrow."""
    broad = _read("groups")["corebook"]
    return tuple(
        replace(entry, name=f"{group}/{entry.name}", group=group)
        for entry in entries(TraitKind.SKILL)
        for group in [broad.get(entry.group, entry.group)]
    )


@cache
def distinctions() -> tuple[Entry, ...]:
    """The Corebook's own choice. A boon is a gift, a bane a fault, and one that is neither has no weight."""
    listed = _read("corebook")["distinctions"]
    gifts, faults = _by_name(TraitKind.GIFT), _by_name(TraitKind.FAULT)
    return (
        *(replace(gifts[name.casefold()], weight=1) for name in listed["boons"]),
        *(replace(faults[name.casefold()], weight=1) for name in listed["banes"]),
        *(Entry(TraitKind.GIFT, name, line, weight=0) for name, line in listed["neither"].items()),
    )


@cache
def _by_name(kind: TraitKind) -> dict[str, Entry]:
    return {entry.name.casefold(): entry for entry in entries(kind)}


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def _entry(kind: TraitKind, group: str, name: str, given: str | dict[str, Any]) -> Entry:
    fields: dict[str, Any] = {"line": given} if isinstance(given, str) else dict(given)
    fields["difficulty"] = SkillDifficulty(fields.get("difficulty", SkillDifficulty.MOST))
    fields["requires"] = tuple(fields.get("requires", ()))
    return Entry(kind, name, group=group, **fields)
