"""New characters, inside an open journal entry. The caller authorises and describes."""

import re
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from django.utils.translation import gettext as _

from campaigns.changes import columns_of
from campaigns.journal import OpenEntry
from campaigns.models import Audience, CampaignRow
from characters import registries
from characters.limits import MAX_CHARACTERS, MAX_COPIES, require_room
from characters.models import Character, Gear, Note, Pool, Status, Trait
from characters.pools.actions import give_starting_pools
from rules.attributes import starting_level
from rules.errors import Refused
from rules.sheets import TraitKind

_NUMBERED = re.compile(r" [0-9]{1,5}$")
_ROOM_FOR_A_NUMBER = 94


def begin_character(entry: OpenEntry, **fields: Any) -> Character:
    require_room(Character.objects.filter(campaign=entry.campaign), MAX_CHARACTERS)
    return entry.create(Character, **fields)


def finish_character(entry: OpenEntry, character: Character) -> Character:
    """Give a written sheet whatever the rules add to it."""
    give_starting_pools(entry, character)
    for outfit in registries.after_character_made:
        outfit(entry, character)
    return character


def blank_character(entry: OpenEntry, **fields: Any) -> Character:
    """A player character of the campaign's usual size, with its attributes and starting pools."""
    rules = entry.campaign.rules
    sized = dict.fromkeys(("mass_scale", "strength_scale"), rules.scale_zero)
    character = begin_character(entry, **sized | fields)
    entry.create_all(
        Trait(
            character=character, kind=TraitKind.ATTRIBUTE.value, name=name, level=starting_level(name, rules)
        )
        for name in rules.attributes
    )
    return finish_character(entry, character)


def copy_character(
    entry: OpenEntry, source: Character, *, copies: int = 1, from_one: bool = False, **fields: Any
) -> list[Character]:
    """Numbered copies, unhurt and unowned. `fields` override the columns of each, such as `audience`.

    The source counts as the first of its name, unless the copies are numbered `from_one`.
    """
    if not 1 <= copies <= MAX_COPIES:
        raise Refused(_("Make between 1 and %(most)s copies at a time.") % {"most": MAX_COPIES})
    fresh: dict[str, Any] = {
        "owner_id": None,
        "borrower_id": None,
        "is_template": False,
        "status": Status.ACTIVE.value,
        "keeper_id": None,
        "is_shared": False,
    }
    columns: dict[str, Any] = _values(source) | fresh | fields
    if "owner" in columns:
        del columns["owner_id"]
    names = list(
        islice(_free_names(source, columns.pop("name"), alone=copies == 1, from_one=from_one), copies)
    )
    made = [begin_character(entry, name=name, **columns) for name in names]
    for model in (Trait, Gear, Note, Pool):
        parts = [_values(part) for part in model.objects.filter(character=source)]
        entry.create_all(
            model(**part | _kept_private(part) | {"character_id": copy.pk}) for copy in made for part in parts
        )
    for follow in registries.after_character_copied:
        follow(entry, source, made)
    return [finish_character(entry, copy) for copy in made]


def _values(row: CampaignRow) -> dict[str, Any]:
    return {name: getattr(row, name) for name in columns_of(row) if name not in ("created", "archived")}


def _kept_private(part: dict[str, Any]) -> dict[str, Any]:
    """What one player kept to themselves must not pass to whoever comes to own the copy."""
    if part["audience"] in (Audience.TABLE, Audience.GM):
        return {}
    kept = {"kept_secret": True} if "kept_secret" in part else {}
    return {"audience": Audience.GM.value, "chosen": {}, **kept}


def _free_names(source: Character, name: str, *, alone: bool, from_one: bool) -> Iterator[str]:
    others = Character.objects.filter(campaign=source.campaign_id, is_template=False)
    taken = set(others.values_list("name", flat=True))
    if alone and name not in taken:
        yield name
    stem = (_NUMBERED.sub("", name) if name in taken else name)[:_ROOM_FOR_A_NUMBER]
    numbered = (f"{stem} {number}" for number in count(2 if stem in taken and not from_one else 1))
    yield from (each for each in numbered if each not in taken)
