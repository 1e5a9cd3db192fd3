"""Finding the entries about one row without reading the whole log.

The index is brought up to date only now and then, so that a roll doesn't pay for it. The entries beyond
its reach are searched directly, so the answer is the same however far behind it is.
"""

import re
from collections.abc import Sequence
from itertools import chain, islice
from uuid import UUID

from django.db.models import F, QuerySet

from campaigns.batches import BATCH
from campaigns.models import Entry, Row, Subject
from campaigns.models.lookups import Unselective
from campaigns.prepared import prepared

#: The index catches up once in so many entries.
EVERY = 100
#: An imported entry's subjects can hold any text.
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def numbers_about(campaign_id: UUID, row_id: UUID, *, before: int, most: int) -> list[int]:
    """Newest first, and secret entries too."""
    reach = _reach.first(campaign_id) or 0
    recent = Entry.objects.filter(campaign=campaign_id, number__gt=reach, number__lt=before).about(row_id)
    indexed = Subject.objects.filter(
        Unselective(F("campaign_id"), campaign_id), row=row_id, number__lt=min(before, reach + 1)
    )
    numbers = (rows.order_by("-number").values_list("number", flat=True)[:most] for rows in (recent, indexed))
    return list(islice(chain.from_iterable(numbers), most))


def keep_up(entry: Entry, _changed: Sequence[Row]) -> None:
    if entry.number % EVERY == 0:
        index_more(entry.campaign_id)


def index_more(campaign_id: UUID) -> bool:
    """Index one batch, and say if there was any. Hold the campaign's lock, once it has members."""
    beyond = Entry.objects.filter(campaign=campaign_id, number__gt=_reach.first(campaign_id) or 0)
    entries = beyond.exclude(subjects="").order_by("number").values_list("number", "subjects")[:BATCH]
    made = [
        Subject(campaign_id=campaign_id, row=row_id, number=number)
        for number, subjects in entries
        for row_id in set(_ID.findall(subjects))
    ]
    return bool(Subject.objects.bulk_create(made, batch_size=BATCH))


@prepared
def _reach(campaign_id: UUID) -> QuerySet[Subject, int]:
    return Subject.objects.filter(campaign=campaign_id).order_by("-number").values_list("number", flat=True)
