"""What stands in the way of an undo: a field that has moved on, or a later row that points at a new one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import ManyToOneRel

from campaigns.batches import in_batches
from campaigns.changes import Change, changes_of, values_of
from campaigns.journal import UNDO
from campaigns.models import CampaignRow, Entry, Row
from campaigns.registry import KeyedHook

#: Only so many entries are searched for an obstacle's cause, since the campaign is locked meanwhile.
LOOK_BACK = 500

#: By model, the fields that passing time changes. They don't bar undoing the action that made the row.
changed_by_time: KeyedHook[type[Row], tuple[str, ...]] = KeyedHook()


class Counter(NamedTuple):
    column: str
    #: Whether a row can hold this amount.
    fits: Callable[[Any, int], bool]
    #: Having no row means 0, so the change that made the row is a change like any other.
    starts_at_zero: bool = False


#: By model, a field that is added to and taken from. An undo gives back the difference, whatever came since.
counted: KeyedHook[type[Row], Counter] = KeyedHook()


class Obstacle(NamedTuple):
    row_id: str
    column: str


def to_undoing(target: Entry, rows: dict[str, Row]) -> set[Obstacle]:
    return to_reversing(changes_of(target), rows)


def to_reversing(changes: Sequence[Change], rows: dict[str, Row]) -> set[Obstacle]:
    changes = [as_counted(rows[change["id"]], change) for change in changes]
    touched = {change["id"] for change in changes}
    made = [rows[change["id"]] for change in changes if change["before"] is None]
    moved_on = {each for change in changes for each in _moved_on(rows[change["id"]], change)}
    return moved_on | {each for each in _pointing_at(made) if each.row_id not in touched}


def last_to_write(obstacles: set[Obstacle], *, after: Entry) -> Entry | None:
    """The newest standing action that wrote one of them, which is the first to take back."""
    later = Entry.objects.filter(campaign_id=after.campaign_id, number__gt=after.number, undone=False)
    for entry in later.exclude(kind=UNDO).order_by("-number")[:LOOK_BACK].iterator(chunk_size=50):
        if obstacles & {Obstacle(each["id"], name) for each in changes_of(entry) for name in each["after"]}:
            return entry
    return None


def as_counted(row: Row, change: Change) -> Change:
    """The making of a counter that has been counted on since, as a change from 0. Any other, as it is."""
    counter = counted.get(type(row))
    if not (counter and counter.starts_at_zero and change["before"] is None):
        return change
    first = change["after"][counter.column]
    if getattr(row, counter.column) == first:
        return change
    return {**change, "before": {counter.column: 0}, "after": {counter.column: first}}


def counted_back(row: Row, change: Change) -> dict[str, int]:
    """A counter's value with this change taken out of it; empty if the row couldn't hold that."""
    counter, before = counted.get(type(row)), change["before"]
    if counter is None or before is None or counter.column not in before:
        return {}
    amount = getattr(row, counter.column) + before[counter.column] - change["after"][counter.column]
    return {counter.column: amount} if counter.fits(row, amount) else {}


def _moved_on(row: Row, change: Change) -> Iterator[Obstacle]:
    excused = changed_by_time.get(type(row), ()) if change["before"] is None else counted_back(row, change)
    for name, value in values_of(row, change["after"]).items():
        if name not in excused and value != change["after"][name]:
            yield Obstacle(change["id"], name)


def _pointing_at(made: Iterable[Row]) -> Iterator[Obstacle]:
    """Records, such as rolls, don't count: they stand."""
    ids_by_model = defaultdict(list)
    for row in made:
        ids_by_model[type(row)].append(row.pk)
    for model, ids in ids_by_model.items():
        for other, column in _links_to(model):
            for some in in_batches(ids):
                pointing = other.objects.filter(**{f"{column}__in": some})
                yield from (Obstacle(str(each), column) for each in pointing.values_list("pk", flat=True))


def _links_to(model: type[Row]) -> Iterator[tuple[type[CampaignRow], str]]:
    for link in model._meta.get_fields(include_hidden=True):
        if isinstance(link, ManyToOneRel):
            other = link.related_model
            if issubclass(other, CampaignRow) and not (other.is_record or other.derived):
                yield other, link.field.attname
