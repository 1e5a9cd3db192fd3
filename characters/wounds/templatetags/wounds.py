"""Drawing a `Hurt`. These tags read no table: `characters.wounds.queries.hurts` has done that."""

import json
from dataclasses import dataclass
from typing import Any

from django import template
from django.utils.text import slugify

from characters.wounds.queries import Hurt
from rules.wounds.charts import Box, Row
from rules.wounds.locations import human_parts
from rules.wounds.systems import SYSTEMS

register = template.Library()

#: A compact drawing has room for this many boxes in a group.
MAX_PIPS = 8


@dataclass(frozen=True)
class PipGroup:
    label: str
    boxes: tuple[Box, ...]
    more: int


@register.inclusion_tag("wounds/compact.html")
def wounds_compact(hurt: Hurt) -> dict[str, Any]:
    """A line of pips and words, for the table and the fight."""
    return {
        "hurt": hurt,
        "groups": [group for group in map(_group, hurt.rows) if group.boxes],
        "others": [condition for condition in hurt.conditions if condition != hurt.headline],
    }


@register.filter
def is_treatable(hurt: Hurt) -> bool:
    return hurt.tone in ("hurt", "down") and SYSTEMS[hurt.system].uses_treatment


@register.filter
def chart_templates(hurt: Hurt) -> list[str]:
    """A system without a drawing of its own gets plain rows of boxes."""
    return [f"wounds/systems/{hurt.system}.html", "wounds/systems/rows.html"]


@register.filter
def tap_values(box: Box, row: Row) -> str:
    return json.dumps(
        {"points": box.points, "location": row.location} if box.points else {"grade": row.grade}
    )


@register.filter
def limb_classes(row: Row) -> str:
    """The figure knows where a human's parts go. Any others line up beneath it."""
    crippled = any(box.mark == "crippled" for box in row.boxes)
    state = "crippled" if crippled else "wounded" if row.current else "scratched" if row.is_marked else ""
    return f"part-{slugify(human_parts().get(row.location, row.location))} {state}"


def _group(row: Row) -> PipGroup:
    boxes = row.boxes
    if row.endless:
        boxes = tuple(box for box in boxes if box.mark)
    elif row.location and not row.is_marked:
        boxes = ()
    return PipGroup(
        row.location or (row.label if row.endless else ""), boxes[:MAX_PIPS], len(boxes[MAX_PIPS:])
    )
