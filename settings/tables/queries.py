from typing import Any

from campaigns.models import Member
from settings.lore.links import links_in
from settings.lore.rendering import to_html
from settings.models import RandomTable, TableResult

RESULTS_SHOWN = 8


def tables(member: Member) -> list[dict[str, Any]]:
    return [
        {"id": each.pk, "name": each.name, "is_part": each.is_part, "count": len(each.lines())}
        for each in RandomTable.objects.visible_to(member)
    ]


def results(member: Member) -> list[dict[str, Any]]:
    latest = list(TableResult.objects.visible_to(member)[:RESULTS_SHOWN])
    links = links_in((each.text for each in latest), member)
    return [{"id": each.pk, "table": each.table, "html": to_html(each.text, links)} for each in latest]
