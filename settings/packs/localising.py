"""A shipped pack in the table's language: a rule pack whole, a world only in its ladder and traits."""

from dataclasses import replace
from typing import TypeVar

from pydantic import BaseModel

from rules.localising import local_name, local_text, localised
from rules.presets import local_rules
from rules.text import ENGLISH, language
from settings.packs.definitions import DefinitionEntry
from settings.packs.format import CharacterEntry, Manifest, Pack

M = TypeVar("M", bound=BaseModel)


def local_pack(pack: Pack) -> Pack:
    """A GM's own pack stays as they wrote it."""
    if not pack.is_shipped or language() == ENGLISH:
        return pack
    is_world = not pack.is_rules
    return replace(
        pack,
        manifest=_manifest(pack.manifest),
        characters=tuple(_character(each, only_traits=is_world) for each in pack.characters),
        tables=tuple(_local(each, only_traits=is_world) for each in pack.tables),
        definitions=tuple(_definition(each, only_traits=is_world) for each in pack.definitions),
    )


def _manifest(manifest: Manifest) -> Manifest:
    values: dict[str, object] = {"rules": local_rules(manifest.rules)}
    if manifest.kind == "rules":
        values |= {
            field: local_text(getattr(manifest, field)) for field in ("name", "tagline", "credit", "advice")
        }
    return manifest.model_copy(update=values)


def _character(entry: CharacterEntry, *, only_traits: bool) -> CharacterEntry:
    sheet = _local(entry.sheet, only_traits=only_traits)
    details = {
        kind: {local_name(name): _local(each, only_traits=only_traits) for name, each in named.items()}
        for kind, named in entry.sheet.details.items()
    }
    return replace(entry, sheet=sheet.model_copy(update={"details": details}))


def _definition(entry: DefinitionEntry, *, only_traits: bool) -> DefinitionEntry:
    definition = _local(entry.definition, entry.section, only_traits=only_traits)
    characters = entry.characters if only_traits else tuple(map(local_name, entry.characters))
    return replace(entry, definition=definition, characters=characters)


def _local(part: M, field: str = "", *, only_traits: bool) -> M:
    values = part.model_dump(mode="json", exclude_unset=True, exclude={"details"})
    return part.model_validate(localised(values, field, only_traits=only_traits))
