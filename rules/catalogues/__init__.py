"""Skills, gifts, faults and powers to pick from, or to ignore. The entries are in the files beside this."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

from rules.localising import local_name, local_text
from rules.sheets import SkillDifficulty, Trait, TraitKind, name_key
from rules.text import language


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


def entries(kind: TraitKind) -> tuple[Entry, ...]:
    """In the table's language, like all that follows."""
    return _entries(language(), kind)


def find(kind: TraitKind, name: str) -> Entry | None:
    return _by_name(language(), kind).get(name_key(name))


def five_point_group(group: str) -> str:
    """The Five-Point group that takes in one of the catalogue's."""
    return _regrouping(language(), "five-point").get(name_key(group), group)


def broad_skills() -> tuple[Entry, ...]:
    return _broad_skills(language())


def narrow_skills() -> tuple[Entry, ...]:
    """The same skills, named Broad/Narrow."""
    return _narrow_skills(language())


def distinctions() -> tuple[Entry, ...]:
    """The Corebook's own choice. A boon is a gift, a bane a fault, and one that is neither has no weight."""
    listed = _read("corebook")["distinctions"]
    gifts, faults = _by_name(language(), TraitKind.GIFT), _by_name(language(), TraitKind.FAULT)
    return (
        *(replace(gifts[name_key(name)], weight=1) for name in listed["boons"]),
        *(replace(faults[name_key(name)], weight=1) for name in listed["banes"]),
        *(replace(_entry(TraitKind.GIFT, "", *item), weight=0) for item in listed["neither"].items()),
    )


@cache
def _entries(_language: str, kind: TraitKind) -> tuple[Entry, ...]:
    if kind not in (TraitKind.SKILL, TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER):
        return ()
    groups = _read(f"{kind}s")
    return tuple(_entry(kind, group, *item) for group, items in groups.items() for item in items.items())


@cache
def _by_name(_language: str, kind: TraitKind) -> dict[str, Entry]:
    return {name_key(entry.name): entry for entry in entries(kind)}


@cache
def _broad_skills(_language: str) -> tuple[Entry, ...]:
    return tuple(
        _entry(TraitKind.SKILL, name, name, line) for name, line in _read("corebook")["broad"].items()
    )


@cache
def _narrow_skills(spoken: str) -> tuple[Entry, ...]:
    return tuple(
        replace(entry, name=f"{group}/{entry.name}", group=group)
        for entry in entries(TraitKind.SKILL)
        for group in [_regrouping(spoken, "corebook").get(name_key(entry.group), entry.group)]
    )


@cache
def _regrouping(_language: str, method: str) -> dict[str, str]:
    return {name_key(group): local_name(into) for group, into in _read("groups")[method].items()}


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def _entry(kind: TraitKind, group: str, name: str, given: str | dict[str, Any]) -> Entry:
    fields: dict[str, Any] = {"line": given} if isinstance(given, str) else dict(given)
    fields["difficulty"] = SkillDifficulty(fields.get("difficulty", SkillDifficulty.MOST))
    fields["requires"] = tuple(map(local_name, fields.get("requires", ())))
    fields |= {field: local_text(fields.get(field, "")) for field in ("line", "applies_to")}
    return Entry(kind, local_name(name), group=local_name(group), **fields)
