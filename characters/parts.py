"""What is written on sheets, read for many characters at once."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from campaigns.batches import in_batches
from campaigns.models import CampaignRow, Member, Viewer
from campaigns.prepared import prepared

P = TypeVar("P", bound=CampaignRow)


def parts_of(
    model: type[P], character_ids: Collection[UUID], *, seen_by: Member | None = None
) -> dict[UUID, list[P]]:
    """The whole truth, for the rules; or only what one member may see, for a screen."""
    viewer = seen_by.viewer if seen_by else None
    return by_character(
        row for some in in_batches(character_ids) for row in _parts(viewer, some, model=model)
    )


def by_character(rows: Iterable[Any]) -> dict[UUID, list[Any]]:
    parts = defaultdict(list)
    for row in rows:
        parts[row.character_id].append(row)
    return parts


@prepared
def _parts(viewer: Viewer | None, character_ids: Collection[UUID], *, model: Any) -> QuerySet:
    rows = model.objects.visible_to(viewer) if viewer else model.objects.all()
    return rows.filter(character__in=character_ids)
