"""The files under a pack's `rules/`: tracks, moves, kits, and additions to the campaign's lists."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from rules.creation import kits, lists
from rules.creation.kits import KitDefinition
from rules.errors import Refused
from rules.own_rules import sense
from rules.own_rules.definitions import MoveDefinition, Name, Names, Part, TrackDefinition
from rules.own_rules.sense import Known
from rules.sheets import name_key


class Attribute(Part):
    name: Name


class _Ticked(Part):
    characters: Names = ()


#: What a file may list, in the order in which it is installed.
SECTIONS: dict[str, Any] = {
    "attributes": Attribute,
    **lists.ROWS,
    "tracks": TrackDefinition,
    "moves": MoveDefinition,
    "kits": KitDefinition,
}


@dataclass(frozen=True)
class DefinitionEntry:
    section: str
    #: Of the class that `SECTIONS` gives.
    definition: Any
    #: The pack's characters who have this track or move, whatever it says.
    characters: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def key(self) -> tuple[str, str]:
        return self.section, name_key(self.name)

    @property
    def is_own_rule(self) -> bool:
        return self.section in ("tracks", "moves")

    def written(self) -> Any:
        values = self.definition.model_dump(mode="json", exclude_defaults=True)
        values |= {"characters": self.characters} if self.characters else {}
        return values if len(values) > 1 else self.name


def read_definitions(content: Any) -> Iterator[DefinitionEntry]:
    """From one file's YAML."""
    sections = content or {}
    if not isinstance(sections, dict) or sections.keys() - SECTIONS.keys():
        raise Refused(_("It can list only these: %(keys)s.") % {"keys": ", ".join(SECTIONS)})
    for section, items in sections.items():
        if not isinstance(items, list | None):
            raise Refused(_("%(key)s should be a list, with a dash before each entry.") % {"key": section})
        for place, item in enumerate(items or (), start=1):
            values = _as_meant(item) if isinstance(item, dict) else {"name": item}
            try:
                yield _entry(section, values)
            except Refused as refusal:
                name = values.get("name")
                called = name[:80] if isinstance(name, str) and name.isprintable() else place
                raise Refused(f"{section}, {called}: {refusal}") from None


def _as_meant(value: Any) -> Any:
    """YAML reads a consequence's key `on` as true. A key that is left empty says nothing."""
    if isinstance(value, dict):
        given = ((key, each) for key, each in value.items() if each is not None)
        return {"on" if key is True else key: _as_meant(each) for key, each in given}
    return list(map(_as_meant, value)) if isinstance(value, list) else value


def _entry(section: str, values: dict[str, Any]) -> DefinitionEntry:
    ticked = {"characters": values.pop("characters", ())} if section in ("tracks", "moves") else {}
    definition = sense.read(SECTIONS[section], values)
    if section == "tracks":
        sense.check_track(definition)
    elif section == "moves":
        sense.check_move(definition, named_by([definition]))
    elif section == "kits":
        kits.check(definition)
    return DefinitionEntry(section, definition, sense.read(_Ticked, ticked).characters)


def named_by(moves: Iterable[MoveDefinition]) -> Known:
    """All that these moves refer to. A price may be a track or a pool, and is counted among the pools.

    A pack may lean on what its campaign has, or will have, so a name that is missing only earns a warning.
    """
    moves = list(moves)
    done = [each for move in moves for each in move.consequences]
    prices = [name for move in moves for part in (move, *move.options) for name in getattr(part, "cost", ())]
    return Known(
        tracks=[each.track for each in done if each.track],
        pools=[*prices, *(each.pool for each in done if each.pool)],
        moves=[each.owe for each in done if each.owe],
        tables=[each.table for each in done if each.table],
    )
