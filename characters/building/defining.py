"""Writing kits and lists, inside an open journal entry. The caller authorises and describes."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from characters.building.models import Kit
from characters.limits import require_room
from rules.creation import kits, lists
from rules.creation.kits import KitDefinition
from rules.own_rules.sense import Nonsense
from rules.ruleset import Ruleset
from rules.sheets import name_key

MAX_KITS = 100


def define_kit(entry: OpenEntry, definition: KitDefinition, row: Kit | None = None) -> Kit:
    """With a `row` it is an edit. Whoever has taken the kit keeps it as it was."""
    kits.check(definition)
    others = Kit.objects.filter(campaign=entry.campaign).exclude(pk__in=[row.pk] if row else [])
    if name_key(definition.name) in map(name_key, others.values_list("name", flat=True)):
        raise Nonsense(
            "name",
            _("“%(name)s” is taken. Edit that one, or choose another name.") % {"name": definition.name},
        )
    audience = Audience.GM if definition.hidden else Audience.TABLE
    columns = {"name": definition.name, "data": definition.stored(), "audience": audience}
    if row:
        return entry.update(row, **columns)
    require_room(others, MAX_KITS)
    return entry.create(Kit, **columns)


def extend_list(entry: OpenEntry, listing: str, rows: Iterable[Mapping[str, Any]]) -> list[str]:
    """Add to one of `lists.ROWS`, and give the names that were new. A listed name keeps what it has."""
    old = entry.campaign.rules
    new = lists.with_rows(old, listing, [lists.read_row(listing, row) for row in rows])
    store_lists(entry, new)
    return [row.name for row in lists.rows_of(new, listing)[len(lists.rows_of(old, listing)) :]]


def store_lists(entry: OpenEntry, rules: Ruleset) -> None:
    """No sheet follows a list, so unlike other changes of rules this one runs no `after_rules_change`."""
    if rules != entry.campaign.rules:
        entry.update(entry.campaign, house_rules=rules.stored())
