"""What each option looks like, read from the `Ruleset`'s own declarations."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from rules.ladder import Ladder
from rules.options.base import Option
from rules.ruleset import GROUPS, Ruleset


class Shape(StrEnum):
    SWITCH = "switch"
    NUMBER = "number"
    LEVEL = "level"
    CHOICE = "choice"
    TEXT = "text"
    NAMES = "names"
    NUMBERS = "numbers"
    TABLE = "table"
    LADDER = "ladder"


@dataclass(frozen=True)
class Spec:
    """An option, or one column of an option that is a table. Its texts are not yet translated."""

    name: str
    option: Option
    shape: Shape
    #: It can be left without a value.
    optional: bool = False
    #: Its JSON schema, which holds its bounds.
    schema: Mapping[str, Any] = field(default_factory=dict)
    columns: tuple[Spec, ...] = ()

    @property
    def choices(self) -> dict[Any, str]:
        return {value: self.option.choices.get(value, str(value)) for value in self.schema.get("enum", ())}


@cache
def specs() -> dict[str, Spec]:
    """In the order of the page, which is not the order in which the `Ruleset` inherits them."""
    found = {spec.name: spec for spec in _specs_of(Ruleset)}
    return {name: found[name] for group in GROUPS for name in group.model_fields}


def _specs_of(model: type[BaseModel]) -> tuple[Spec, ...]:
    schema = model.model_json_schema()
    return tuple(
        _spec(name, info, schema["properties"][name], schema.get("$defs", {}))
        for name, info in model.model_fields.items()
    )


def _spec(name: str, info: FieldInfo, schema: dict[str, Any], definitions: dict[str, Any]) -> Spec:
    notes = (note for note in info.metadata if isinstance(note, Option))
    option = next(notes, Option(info.title or name, ""))
    variants = schema.get("anyOf", [])
    schema = schema | next((variant for variant in variants if variant.get("type") != "null"), {})
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    shape = Shape.LADDER if info.annotation is Ladder else _shape(schema, option)
    columns = _specs_of(get_args(info.annotation)[0]) if shape is Shape.TABLE else ()
    return Spec(name, option, shape, {"type": "null"} in variants, schema, columns)


def _shape(schema: Mapping[str, Any], option: Option) -> Shape:
    match schema:
        case {"enum": _}:
            return Shape.CHOICE
        case {"type": "boolean"}:
            return Shape.SWITCH
        case {"type": "integer"}:
            return Shape.LEVEL if option.is_level else Shape.NUMBER
        case {"type": "string"}:
            return Shape.TEXT
        case {"items": {"$ref": _}}:
            return Shape.TABLE
        case {"items": {"type": "integer"}} | {"prefixItems": [{"type": "integer"}, *_]}:
            return Shape.NUMBERS
        case {"items": {"type": "string"}}:
            return Shape.NAMES
    raise TypeError(f"The house-rules form has no control for “{option.title}”.")
