"""The log as one member may see it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from uuid import UUID

from django.db.models import QuerySet

from campaigns.access import not_found
from campaigns.fragments import Fragment
from campaigns.log import cards, subjects
from campaigns.log.cursors import START
from campaigns.log.lines import Line, load_rows, readers_of
from campaigns.models import Entry, Member, Row
from campaigns.models.entry import EntryQuerySet
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE

PAGE = 30
LONGEST_PAGE = 1000
_LARGEST_BATCH = 200
_BEYOND_ANY = 2**63 - 1

_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@dataclass(frozen=True)
class ShownLine:
    text: str
    #: Not everyone at the table sees it.
    secret: bool
    card: Fragment | None
    folded: str


@dataclass(frozen=True)
class Shown:
    id: UUID
    kind: str
    actor: str
    created: datetime
    lines: tuple[ShownLine, ...]
    undone: bool
    can_undo: bool
    #: The topics on which it is drawn afresh.
    watches: tuple[str, ...]
    #: The ids of the rows that its visible lines are about, and of their ancestors.
    subjects: frozenset[str]

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def is_secret(self) -> bool:
        return all(line.secret for line in self.lines)

    @property
    def is_minor(self) -> bool:
        """Book-keeping, which the log shows more quietly than rolls and words."""
        return not any(line.card for line in self.lines) and not self.kind.startswith(
            ("message.", "session.")
        )


@dataclass(frozen=True)
class Page:
    entries: list[Shown]
    #: Where the next page starts, if there is one.
    last_id: UUID | None


def entries_of(campaign_id: UUID) -> EntryQuerySet:
    """Unfiltered: narrow it, then pass it to `visible_to`."""
    return Entry.objects.filter(campaign_id=campaign_id).select_related("actor").defer("changes")


def visible_to(
    member: Member, entries: QuerySet[Entry] | None = None, *, oldest_first: bool = False, batch: int = 200
) -> Iterator[Shown]:
    """Read in batches, so that a caller can stop early and a long log costs no more memory."""
    order, beyond = ("number", "number__gt") if oldest_first else ("-number", "number__lt")

    def in_order() -> QuerySet[Entry]:
        chosen = entries_of(member.campaign_id) if entries is None else entries
        return chosen.filter(campaign_id=member.campaign_id).order_by(order)

    is_whole = entries is None
    found = _end_of_log(member.campaign_id, order=order, size=batch) if is_whole else list(in_order()[:batch])
    while found:
        rows = rows_behind(found)
        yield from filter(None, (_show(entry, member, rows) for entry in found))
        if len(found) < batch:
            return
        batch = max(batch, 200)
        found = list(in_order().filter(**{beyond: found[-1].number})[:batch])


@prepared
def _end_of_log(campaign_id: UUID, *, order: str, size: int) -> QuerySet[Entry]:
    return entries_of(campaign_id).order_by(order)[:size]


def page(
    member: Member,
    entries: QuerySet[Entry] | None = None,
    *,
    about: UUID | None = None,
    before: UUID | None = None,
    size: int = PAGE,
    through: UUID | None = None,
) -> Page:
    """The newest entries, or those before one that the member has seen.

    `through` is the oldest entry on a screen that is being drawn again: the page stretches to reach it.
    """
    batch, below = size + (3 if member.is_gm else 10), _find(member, before)[0].number if before else None
    if about and entries is None:
        shown = _history(member, about, below=below or _BEYOND_ANY, batch=batch)
    else:
        narrowing: dict[str, object] = {"subjects__contains": str(about)} if about else {}
        if below:
            narrowing["number__lt"] = below
        if narrowing:
            entries = (entries_of(member.campaign_id) if entries is None else entries).filter(**narrowing)
        shown = visible_to(member, entries, batch=batch)
    wanted = (each for each in shown if not about or str(about) in each.subjects)
    found = list(islice(wanted, size + 1))
    oldest = through and entries_of(member.campaign_id).filter(pk=through).first()
    while oldest and size < min(len(found), LONGEST_PAGE) and found[size].created >= oldest.created:
        found += islice(wanted, 1)
        size += 1
    return Page(found[:size], found[size - 1].id if len(found) > size else None)


def position_of(member: Member, cursor: str) -> int:
    """The number of an entry that the member was told of or can read now. Any other cursor is a 404."""
    if cursor == START:
        return 0
    if not _ID.fullmatch(cursor):
        raise not_found()
    told = Entry.objects.told_to(member).filter(pk=cursor).values_list("number", flat=True).first()
    return _find(member, UUID(cursor))[0].number if told is None else told


def after(member: Member, cursor: str) -> Iterator[Shown]:
    later = entries_of(member.campaign_id).filter(number__gt=position_of(member, cursor))
    return visible_to(member, later, oldest_first=True)


def _history(member: Member, row_id: UUID, *, below: int, batch: int) -> Iterator[Shown]:
    batch = min(batch, _LARGEST_BATCH)
    while numbers := subjects.numbers_about(member.campaign_id, row_id, before=below, most=batch):
        found = _numbered(member.campaign_id, numbers)
        rows = rows_behind(found)
        yield from filter(None, (_show(entry, member, rows) for entry in found))
        if len(numbers) < batch:
            return
        below, batch = numbers[-1], _LARGEST_BATCH


@prepared
def _numbered(campaign_id: UUID, numbers: Collection[int]) -> QuerySet[Entry]:
    return entries_of(campaign_id).filter(number__in=numbers).order_by("-number")


def one(member: Member, entry_id: UUID) -> Shown:
    return _find(member, entry_id)[1]


def _find(member: Member, entry_id: UUID) -> tuple[Entry, Shown]:
    entries = list(entries_of(member.campaign_id).filter(pk=entry_id))
    if not (shown := show(entries, member)):
        raise not_found()
    return entries[0], shown[0]


def rows_behind(entries: Iterable[Entry]) -> dict[str, Row]:
    return load_rows(about for entry in entries for line in entry.lines for about in line["about"])


def show(entries: Sequence[Entry], member: Member, rows: dict[str, Row] | None = None) -> list[Shown]:
    rows = rows_behind(entries) if rows is None else rows
    return [shown for entry in entries if (shown := _show(entry, member, rows))]


def in_words(entries: Sequence[Entry], member: Member) -> Iterator[tuple[Entry, str]]:
    """Each with its text as the member may read it, if they may. No card is drawn."""
    rows = rows_behind(entries)
    for entry in entries:
        if lines := _lines_seen(entry, member, rows):
            yield entry, "\n".join(line["text"] for line in lines)


def _lines_seen(entry: Entry, member: Member, rows: dict[str, Row]) -> list[Line]:
    return [line for line in entry.lines if member in readers_of(line, rows)]


def _show(entry: Entry, member: Member, rows: dict[str, Row]) -> Shown | None:
    lines = _lines_seen(entry, member, rows)
    if not lines:
        return None
    about = [rows[row_id] for line in lines for _label, row_id in line["about"] if row_id in rows]
    return Shown(
        id=entry.pk,
        kind=entry.kind,
        actor=entry.actor.name,
        created=entry.created,
        lines=tuple(_show_line(line, member, rows) for line in lines),
        undone=entry.undone,
        can_undo=entry.is_undoable_by(member),
        watches=(str(entry.pk), *(line["about"][0][1] for line in lines if line["card"])),
        subjects=frozenset(str(each.pk) for row in about for each in (row, *row.ancestors())),
    )


def _show_line(line: Line, member: Member, rows: dict[str, Row]) -> ShownLine:
    drawn = rows.get(line["about"][0][1]) if line["card"] else None
    return ShownLine(
        text=line["text"],
        secret=readers_of(line, rows) != EVERYONE,
        card=cards.fragment_for(drawn, member) if drawn else None,
        folded=str(line.get("folded", "")),
    )
