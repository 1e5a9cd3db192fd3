"""An order of the tables in which a campaign can be written a little at a time."""

from functools import cache

from django.db import models

from campaigns.models import Campaign, Row
from transfer.archive import layout


@cache
def parents_first() -> dict[type[Row], list[models.Field]]:
    """Each table, with those of its links that must wait until all are in: to itself, or to a later one."""
    placed: dict[type[Row], list[models.Field]] = {}
    left = list(layout.tables().values())

    def open_links(model: type[Row]) -> list[models.Field]:
        links = (field for field in layout.columns(model).values() if field.is_relation)
        return [field for field in links if field.related_model not in placed]

    def waits_for(model: type[Row]) -> tuple[bool, int]:
        links = [field for field in open_links(model) if field.related_model is not model]
        return not all(field.null for field in links), len(links)

    while left:
        model = min(left, key=waits_for) if placed else Campaign
        placed[model] = open_links(model)
        left.remove(model)
    return placed
