"""A row's before and after, as plain JSON."""

import json
from collections.abc import Iterable
from typing import Any, Protocol, TypedDict, cast

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db.models import Field
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.models import Row
from rules import renames
from rules.errors import Refused


class Change(TypedDict):
    model: str
    id: str
    #: None for a row that the action made.
    before: dict[str, Any] | None
    after: dict[str, Any]


class HasChanges(Protocol):
    changes: Any


def changes_of(entry: HasChanges) -> list[Change]:
    """An entry's changes under today's names, without those to tables and columns that are retired."""
    return [
        Change(
            model=label,
            id=change["id"],
            before=None if change["before"] is None else renames.columns(label, change["before"]),
            after=renames.columns(label, change["after"]),
        )
        for change in entry.changes
        if (label := renames.model_label(change["model"]))
    ]


def model_called(label: str) -> type[Row]:
    return cast("type[Row]", apps.get_model(label))


def column(row: Row, name: str) -> Field:
    return cast(Field, row._meta.get_field(name))


def columns_of(row: Row) -> list[str]:
    return [field.attname for field in row._meta.concrete_fields if field.name not in ("id", "campaign")]


def values_of(row: Row, columns: Iterable[str]) -> dict[str, Any]:
    values = {name: getattr(row, name) for name in columns if name not in row.unjournalled}
    return json.loads(json.dumps(values, default=str))


def restored(row: Row, values: dict[str, Any]) -> dict[str, Any]:
    return {name: column(row, name).to_python(value) for name, value in values.items()}


def check_values(row: Row, columns: Iterable[str]) -> None:
    """Refuse what one database would store and the other reject: overlong text, huge numbers, NULs."""
    for name in columns:
        field, value = column(row, name), getattr(row, name)
        try:
            if not field.is_relation:
                field.run_validators(value)
        except ValidationError as error:
            raise Refused(f"{capfirst(field.verbose_name)}: {' '.join(error.messages)}") from None
        if not is_storable(value):
            raise Refused(_("That text holds a character that can't be stored. Type it in afresh."))


def is_storable(value: object) -> bool:
    match value:
        case str():
            return "\0" not in value and (value.isascii() or value.encode(errors="ignore").decode() == value)
        case dict():
            return all(map(is_storable, [*value, *value.values()]))
        case list() | tuple():
            return all(map(is_storable, value))
    return True
