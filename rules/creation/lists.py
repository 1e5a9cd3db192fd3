"""Changing the campaign's own lists, which are part of its rules. Each function gives the new rules."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from rules.complaints import in_plain_words
from rules.errors import Refused
from rules.options.lists import ListedTrait
from rules.options.traits import ListedGear, ListedSkill
from rules.ruleset import Ruleset
from rules.sheets import name_key
from rules.text import gettext as _

Row = ListedSkill | ListedTrait | ListedGear
#: Each list, by the name of its option.
ROWS: dict[str, type[Row]] = {
    "skills": ListedSkill,
    "gifts": ListedTrait,
    "faults": ListedTrait,
    "powers": ListedTrait,
    "gear": ListedGear,
}


def rows_of(rules: Ruleset, listing: str) -> tuple[Row, ...]:
    return getattr(rules, listing)


def row_called(rules: Ruleset, listing: str, name: str) -> Row | None:
    return next((row for row in rows_of(rules, listing) if name_key(row.name) == name_key(name)), None)


def read_row(listing: str, values: Mapping[str, Any]) -> Row:
    try:
        return ROWS[listing].model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        where = ", ".join(map(str, (str(values.get("name", ""))[:40], *first["loc"][:1])))
        raise Refused(f"{where}: {in_plain_words(first)}.") from None


def with_rows(rules: Ruleset, listing: str, rows: Iterable[Row]) -> Ruleset:
    """A name that is listed already keeps what it has."""
    listed = list(rows_of(rules, listing))
    taken = {name_key(row.name) for row in listed}
    for row in rows:
        if name_key(row.name) not in taken:
            taken.add(name_key(row.name))
            listed.append(row)
    return _with(rules, listing, listed)


def with_row_saved(rules: Ruleset, listing: str, row: Row, *, was: str = "") -> Ruleset:
    """It takes the place of the row that `was` names, if the campaign has one."""
    old = row_called(rules, listing, was)
    if row_called(rules, listing, row.name) not in (None, old):
        raise Refused(_("“%(name)s” is on this list already. Edit that one instead.") % {"name": row.name})
    if old is None:
        return with_rows(rules, listing, [row])
    rules = _with(rules, listing, [row if each is old else each for each in rows_of(rules, listing)])
    if not is_hidden(rules, old.name):
        return rules
    return with_hidden(with_hidden(rules, [old.name], hidden=False), [row.name], hidden=True)


def without_row(rules: Ruleset, listing: str, name: str) -> Ruleset:
    kept = [row for row in rows_of(rules, listing) if name_key(row.name) != name_key(name)]
    return with_hidden(_with(rules, listing, kept), [name], hidden=False)


def is_hidden(rules: Ruleset, name: str) -> bool:
    return name_key(name) in map(name_key, rules.not_offered)


def with_hidden(rules: Ruleset, names: Iterable[str], *, hidden: bool) -> Ruleset:
    by_key = {name_key(name): name for name in names}
    others = [name for name in rules.not_offered if name_key(name) not in by_key]
    return rules.but(not_offered=sorted([*others, *(by_key.values() if hidden else ())], key=name_key))


def _with(rules: Ruleset, listing: str, rows: Iterable[Row]) -> Ruleset:
    return rules.but(**{listing: [row.model_dump(mode="json") for row in rows]})
