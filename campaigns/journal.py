"""The one way to write: lock the campaign, change rows, append one log entry, wake the streams."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, QuerySet, Value
from django.utils import translation
from django.utils.translation import gettext

from campaigns import wake
from campaigns.access import not_found
from campaigns.changes import Change, check_values, column, columns_of, values_of
from campaigns.log.lines import Line, own_readers, readers_of, reference
from campaigns.long_work import pacing
from campaigns.models import Audience, Campaign, CampaignRow, Entry, Member, Row, SecretRow, UndoBy, choose
from campaigns.models.rows import EVERYTHING
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, GMS_ONLY, Readers
from campaigns.registry import Hook
from rules.errors import Refused

R = TypeVar("R", bound=Row)
C = TypeVar("C", bound=CampaignRow)
S = TypeVar("S", bound=SecretRow)

#: Invalidated when someone's seat changes, so that open streams are admitted afresh.
SEATS = "seats"
UNDO = "undo"

RowsCallback = Callable[["OpenEntry", Sequence[Row]], None]
#: Makes the changes that follow from an entry's changed rows, as part of it. It doesn't run for an undo.
after_rows_change: Hook[RowsCallback] = Hook()
#: Invalidates further topics, for pages that show what comes of rows that they can't see.
before_entry_saved: Hook[RowsCallback] = Hook()
#: Keeps derived rows in step, still inside the lock.
after_entry_saved: Hook[Callable[[Entry, Sequence[Row]], None]] = Hook()


class AlreadyDone(Exception):
    """This request was acted on before: it is a double tap or a retry."""


@dataclass
class Part:
    """What one block of an action wrote."""

    changes: dict[UUID, Change] = field(default_factory=dict)
    #: Each line's place in the entry, and its text.
    lines: list[tuple[int, str]] = field(default_factory=list)


class OpenEntry:
    """The entry that an action is writing."""

    def __init__(self, actor: Member, kind: str, undo_by: UndoBy) -> None:
        self.actor = actor
        self.campaign = actor.campaign
        self.row = Entry(
            campaign=self.campaign,
            number=self.campaign.counter + 1,
            actor=actor,
            kind=kind,
            undo_by=undo_by,
            request_key=actor.request_key,
        )
        self._changes: dict[UUID, Change] = {}
        self._changed: dict[UUID, Row] = {}
        self._lines: list[tuple[Line, Sequence[Row]]] = []
        self._invalidated: dict[str, Readers] = {}
        self._noticers = EVERYONE
        self._parts: list[Part] = []

    @property
    def id(self) -> UUID:
        return self.row.pk

    def create(self, model: type[C], **values: Any) -> C:
        row = self._adopt(model(**values))
        row.save(force_insert=True)
        return row

    def create_from(self, sources: Iterable[Row | None], model: type[S], **values: Any) -> S:
        """A row made from others is for nobody who can't see them all now. It is revealed by itself."""
        row, limit = model(**values), EVERYONE
        for source in filter(None, sources):
            limit &= source.readers()
        return self.create(model, **values | row.audience_within(limit))

    def create_all(self, rows: Iterable[C]) -> list[C]:
        """Insert unsaved rows of one model together."""
        adopted = [self._adopt(row) for row in rows]
        return type(adopted[0]).objects.bulk_create(adopted, batch_size=500) if adopted else []

    def update(self, row: R, **values: Any) -> R:
        """Give new values: one that is changed in place can't be told from the old.

        A row gains readers only when the values name its audience or its owner. One that is merely moved
        from under a hidden parent keeps the readers that it had.
        """
        before = {name: getattr(row, name) for name in (column(row, name).attname for name in values)}
        recorded, readers, topics = values_of(row, before), row.readers(), list(row.topics())
        for name, value in values.items():
            setattr(row, name, value)
        changed = [name for name, value in before.items() if getattr(row, name) != value]
        if not changed:
            return row
        if isinstance(row, SecretRow) and self._would_slip_out(row, readers, named=before):
            recorded |= values_of(row, ["audience", "chosen"])
            for name, value in row.audience_within(readers).items():
                setattr(row, name, value)
                changed.append(name)
        check_values(row, changed)
        row.save(update_fields=changed)
        self._record(row, before={name: recorded[name] for name in changed if name in recorded})
        self.invalidate([*topics, *row.own_topics], readers)
        self.invalidate([*row.topics(), *row.own_topics], row.readers())
        if row.visibility_fields.intersection(changed):
            self.invalidate([EVERYTHING], readers | row.readers())
            if isinstance(row, Member):
                self.invalidate([SEATS, f"seat:{row.pk}"], EVERYONE)
        return row

    def _would_slip_out(self, row: SecretRow, readers: Readers, *, named: Iterable[str]) -> bool:
        # An undo puts back exactly what was there.
        is_meant = self.row.kind == UNDO or row.visibility_fields.intersection(named)
        return not (is_meant or row.readers() <= readers)

    def archive(self, row: C) -> C:
        return self.update(row, archived=True)

    def wrote(self, row: Row, *fields: str) -> bool:
        """Whether this entry made the row, or changed any of these fields."""
        change = self._changes.get(row.pk)
        return change is not None and (
            change["before"] is None or not change["after"].keys().isdisjoint(fields)
        )

    def has_touched(self, row_id: UUID) -> bool:
        """Whether this entry has changed a row that was there before it, or any part of that row."""
        return str(row_id) in self._invalidated

    def replaced(self, row: Row) -> dict[str, Any] | None:
        """What this entry has overwritten in a row, by column. None for a row that it made."""
        change = self._changes.get(row.pk)
        return change["before"] if change else {}

    def keep_lines_to(self, readers: Readers) -> None:
        """Narrow the lines that are written so far, as to those in one scene."""
        for line, _rows in self._lines:
            line["readers"] = (Readers.from_stored(line["readers"]) & readers).stored()

    def describe(
        self,
        text: str,
        *,
        about: Row | Iterable[Row | None] | None = None,
        audience: Audience | str = Audience.TABLE,
        chosen: Iterable[object] = (),
        card: Row | None = None,
        folded: str = "",
    ) -> None:
        """Add a line to the log. It is for its audience, while they can see all that it is about."""
        rows = [row for row in (card, *(about if isinstance(about, Iterable) else [about])) if row]
        line = Line(
            text=str(text),
            about=[reference(row) for row in rows],
            readers=own_readers(audience, actor=self.actor, rows=rows, chosen=chosen).stored(),
            card=card is not None,
        )
        if folded:
            line["folded"] = str(folded)
        for part in self._parts:
            part.lines.append((len(self._lines), line["text"]))
        self._lines.append((line, rows))

    def invalidate(self, topics: Iterable[str], readers: Readers) -> None:
        """Refresh the fragments that watch these topics. Changing a row does this by itself."""
        for topic in topics:
            self._invalidated[topic] = self._invalidated.get(topic, GMS_ONLY) | (readers & self._noticers)

    @contextmanager
    def noticed_only_by(self, readers: Readers) -> Iterator[None]:
        """Changes made in this block refresh only these readers' pages: to others the rows read the same."""
        before, self._noticers = self._noticers, self._noticers & readers
        try:
            yield
        finally:
            self._noticers = before

    @contextmanager
    def part(self) -> Iterator[Part]:
        """Record this block's writes apart as well, so that they can be reversed without the rest."""
        self._parts.append(Part())
        try:
            yield self._parts[-1]
        finally:
            self._parts.pop()

    def _records(self) -> list[dict[UUID, Change]]:
        return [self._changes, *(part.changes for part in self._parts)]

    def _adopt(self, row: C) -> C:
        row.campaign = self.campaign
        columns = columns_of(row)
        check_values(row, columns)
        self._changed[row.pk] = row
        for changes in self._records():
            changes[row.pk] = Change(
                model=row._meta.label_lower, id=str(row.pk), before=None, after=values_of(row, columns)
            )
        topics = (topic for topic in row.topics() if topic != str(row.pk))
        self.invalidate([*topics, *row.own_topics], row.readers())
        return row

    def _record(self, row: Row, *, before: dict[str, Any]) -> None:
        self._changed[row.pk] = row
        for changes in self._records():
            change = changes.setdefault(
                row.pk, Change(model=row._meta.label_lower, id=str(row.pk), before={}, after={})
            )
            if change["before"] is not None:
                change["before"] = before | change["before"]
            change["after"] |= values_of(row, before)

    def _told(self) -> Readers:
        told = GMS_ONLY
        for readers in self._invalidated.values():
            told |= readers
        for line, rows in self._lines:
            told |= readers_of(line, {str(row.pk): row for row in rows})
        return told

    def close(self) -> None:
        if not (self._changes or self._lines):
            return
        for hook in (*([] if self.row.kind == UNDO else after_rows_change), *before_entry_saved):
            hook(self, list(self._changed.values()))
        entry, told = self.row, self._told()
        subjects = {
            str(each.pk) for _line, rows in self._lines for row in rows for each in (row, *row.ancestors())
        }
        entry.lines = [line for line, _rows in self._lines]
        entry.subjects = " ".join(sorted(subjects))
        entry.changes = list(self._changes.values())
        entry.invalidated = {topic: readers.stored() for topic, readers in self._invalidated.items()}
        entry.told_all, entry.told = told == EVERYONE, choose(told.players or ())
        check_values(entry, ["lines"])
        entry.save(force_insert=True)
        self.campaign.counter = entry.number
        self.campaign.save(update_fields=["counter"])
        for keep_up in after_entry_saved:
            keep_up(entry, list(self._changed.values()))
        self.actor.request_key, self.actor.last_entry = "", entry
        wake.campaign_changed(self.campaign.pk)


@contextmanager
def journal(
    actor: Member, kind: str, *, undo_by: UndoBy = UndoBy.GM, even_if_read_only: bool = False
) -> Iterator[OpenEntry]:
    """Read inside this block, where nobody else can be writing to the campaign.

    `even_if_read_only` is for what changes who may read, and nothing that is read.
    """
    pacing.wait_if_held(actor.campaign_id)
    with transaction.atomic():
        _lock(actor)
        draft = OpenEntry(actor, kind, undo_by)
        # The log keeps its lines as text, so they are in the table's language whoever is acting.
        with translation.override(actor.campaign.language):
            if not (actor.campaign.takes_changes or even_if_read_only):
                raise _read_only(actor.campaign)
            yield draft
            draft.close()


def _read_only(campaign: Campaign) -> Refused:
    if campaign.deleted_at:
        return Refused(gettext("This campaign is deleted, so nothing in it can change. A GM can restore it."))
    return Refused(
        gettext("This campaign is read-only. A GM can allow changes again, under People and settings.")
    )


def _lock(actor: Member) -> None:
    """Take the campaign's lock, then bring the actor up to date: they may have waited for it."""
    campaign, standing = (
        _locked.first(actor.campaign_id),
        _standing.first(actor.pk, actor.request_key or None),
    )
    if campaign is None or standing is None:
        raise not_found()
    actor.campaign, (actor.role, is_answered) = campaign, standing
    if is_answered:
        raise AlreadyDone


@prepared
def _locked(campaign_id: UUID) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign_id)


@prepared
def _standing(member_id: UUID, request_key: str | None) -> QuerySet[Member, Any]:
    """Their role, and whether the request was answered. In the lock's own statement, both would be stale."""
    answers = Entry.objects.filter(actor=member_id, request_key=request_key)
    is_answered = Value(False) if request_key is None else Exists(answers)
    return Member.objects.filter(pk=member_id).order_by().values_list("role", is_answered)
