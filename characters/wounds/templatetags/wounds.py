"""Drawing a `Hurt`. These tags read no table: `characters.wounds.queries.hurts` has done that."""

from dataclasses import dataclass
from typing import Any

from django import template

from characters.wounds.queries import Hurt
from rules.wounds.charts import Box, Row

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
def chart_templates(hurt: Hurt) -> list[str]:
    """A system without a drawing of its own gets plain rows of boxes."""
    return [f"wounds/systems/{hurt.system}.html", "wounds/systems/rows.html"]


def _group(row: Row) -> PipGroup:
    boxes = row.boxes
    if row.endless:
        boxes = tuple(box for box in boxes if box.mark)
    elif row.location and not any(box.mark for box in boxes):
        boxes = ()
    return PipGroup(
        row.location or (row.label if row.endless else ""), boxes[:MAX_PIPS], len(boxes[MAX_PIPS:])
    )
