from typing import Any

from campaigns.models import Member
from rules.errors import Refused
from settings.lore.links import links_in
from settings.lore.rendering import to_html
from settings.models import RandomTable, TableResult
from settings.tables import lookups

RESULTS_SHOWN = 8


def tables(member: Member) -> list[dict[str, Any]]:
    return [
        {"id": each.pk, "name": each.name, "is_part": each.is_part, "count": len(each.lines())}
        | {"dice": _dice_of(each)}
        for each in RandomTable.objects.visible_to(member)
    ]


def _dice_of(table: RandomTable) -> str:
    """A table from a pack may have a gap, which rolling it will explain."""
    try:
        return lookup.dice.name if (lookup := lookups.read(table.lines())) else ""
    except Refused:
        return ""


def results(member: Member) -> list[dict[str, Any]]:
    latest = list(TableResult.objects.visible_to(member)[:RESULTS_SHOWN])
    links = links_in((each.text for each in latest), member)
    return [{"id": each.pk, "table": each.table, "html": to_html(each.text, links)} for each in latest]
