"""What is written on sheets, read for many characters at once."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from campaigns.batches import BATCH, in_batches
from campaigns.models import CampaignRow, Member, Viewer
from campaigns.prepared import prepared
from characters.models import Trait

P = TypeVar("P", bound=CampaignRow)


def parts_of(
    model: type[P], character_ids: Collection[UUID], *, seen_by: Member | None = None
) -> dict[UUID, list[P]]:
    """The whole truth, for the rules; or only what one member may see, for a screen."""
    viewer = seen_by.viewer if seen_by else None
    return by_character(
        row for some in in_batches(character_ids) for row in _parts(viewer, some, model=model)
    )


def traits_called(
    is_wanted: Callable[[str], bool], character_ids: Collection[UUID]
) -> dict[UUID, list[Trait]]:
    """The whole truth of a few traits. Names are judged here, since no database compares them as rules do."""
    found: list[Trait] = []
    for some in in_batches(character_ids):
        names = list(filter(is_wanted, _trait_names(some)))
        found += _traits(some, names) if len(names) <= BATCH else _parts(None, some, model=Trait)
    return by_character(trait for trait in found if is_wanted(trait.name))


def by_character(rows: Iterable[Any]) -> dict[UUID, list[Any]]:
    parts = defaultdict(list)
    for row in rows:
        parts[row.character_id].append(row)
    return parts


@prepared
def _trait_names(character_ids: Collection[UUID]) -> QuerySet[Trait, str]:
    traits = Trait.objects.filter(character__in=character_ids)
    return traits.order_by().values_list("name", flat=True).distinct()


@prepared
def _traits(character_ids: Collection[UUID], names: Collection[str]) -> QuerySet[Trait]:
    return Trait.objects.filter(character__in=character_ids, name__in=names)


@prepared
def _parts(viewer: Viewer | None, character_ids: Collection[UUID], *, model: Any) -> QuerySet:
    rows = model.objects.visible_to(viewer) if viewer else model.objects.all()
    return rows.filter(character__in=character_ids)
