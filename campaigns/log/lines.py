"""An entry is made of lines, each with its own audience, so one action can have open and secret parts."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NotRequired, TypedDict
from uuid import UUID

from django.db.models import QuerySet

from campaigns.batches import in_batches
from campaigns.changes import model_called
from campaigns.models import Audience, CampaignRow, Member, Row
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, GMS_ONLY, Readers
from rules import renames


class Line(TypedDict):
    text: str
    #: The model and id of each row that a reader must be able to see.
    about: list[list[str]]
    readers: list[str] | None
    #: Draw the first of those rows as a card, in place of the text.
    card: bool
    #: A heading, under which the text is folded away until it is asked for.
    folded: NotRequired[str]


def reference(row: Row) -> list[str]:
    return [row._meta.label_lower, str(row.pk)]


def own_readers(audience: str, *, actor: Member, rows: Iterable[Row], chosen: Iterable[object]) -> Readers:
    match audience:
        case Audience.TABLE:
            return EVERYONE
        case Audience.OWNER:
            holders = (row.holders() for row in rows if isinstance(row, CampaignRow))
            return reduce(or_, holders, Readers.only([None if actor.is_gm else actor.pk]))
        case Audience.CHOSEN:
            return Readers.only(chosen)
    return GMS_ONLY


def load_rows(references: Iterable[Sequence[str]]) -> dict[str, Row]:
    """Rows by id, archived ones too, with one query for each model."""
    ids_by_model = defaultdict(set)
    for stored_label, row_id in references:
        if label := renames.model_label(stored_label):
            ids_by_model[label].add(UUID(row_id))
    found = (_rows(some, label=label) for label, ids in ids_by_model.items() for some in in_batches(ids))
    return {str(row.pk): row for rows in found for row in rows}


@prepared
def _rows(ids: Collection[UUID], *, label: str) -> QuerySet[Row]:
    model = model_called(label)
    rows = (
        model.objects.including_archived().with_ancestors()
        if issubclass(model, CampaignRow)
        else model._default_manager.all()
    )
    return rows.filter(pk__in=ids).order_by()


def readers_of(line: Line, rows: dict[str, Row]) -> Readers:
    """Judged now, not when it was written: hiding a character hides what the log says of them."""
    readers = Readers.from_stored(line["readers"])
    for _label, row_id in line["about"]:
        readers &= rows[row_id].readers() if row_id in rows else GMS_ONLY
    return readers
