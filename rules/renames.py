"""What stored data used to call things.

A migration renames a table or a column, but not the mentions of it in log entries, house rules, archives and
world packs. Those are read through this map, so whoever renames or retires one adds a row here.
"""

from collections.abc import Mapping
from typing import Any

#: From the old name to today's, or to None for what is retired. A row has one of these forms:
#:
#:     "app.old_model": "app.new_model"
#:     "app.model.old_column": "new_column"       under the model's present name
#:     "option:old_name": "new_name"
#:     "option:name=old_choice": "new_choice"     under the option's present name
RENAMES: dict[str, str | None] = {
    "campaigns.entry.stirred": "invalidated",
}


def model_label(label: str) -> str | None:
    return RENAMES.get(label, label)


def columns(label: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """One row's values under today's names. A foreign key may be spelled with or without `_id`."""
    prefix = f"{label}."
    old_names = [key.removeprefix(prefix) for key in RENAMES if key.startswith(prefix)]
    if not any(old in values or f"{old}_id" in values for old in old_names):
        return dict(values)
    return {new: value for name, value in values.items() if (new := _column(label, name)) is not None}


def _column(label: str, name: str) -> str | None:
    for suffix in ("", "_id"):
        if (key := f"{label}.{name.removesuffix(suffix)}") in RENAMES:
            return (new := RENAMES[key]) and new + suffix
    return name


def options(values: Mapping[str, Any]) -> dict[str, Any]:
    """House rules under today's names. One whose choice is retired is left out, to take its default."""
    found = {}
    for old_name, value in values.items():
        if (name := RENAMES.get(f"option:{old_name}", old_name)) is None:
            continue
        if not isinstance(value, str):
            found[name] = value
        elif (choice := RENAMES.get(f"option:{name}={value}", value)) is not None:
            found[name] = choice
    return found
