"""Undo: one generic action that writes an entry's "before" values back. It never cascades."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, models
from django.utils.translation import gettext as _

from campaigns.access import not_found
from campaigns.batches import in_batches
from campaigns.changes import Change, restored, values_of
from campaigns.journal import UNDO, Draft, journal
from campaigns.log import reading
from campaigns.log.lines import load_rows, readers_of
from campaigns.models import Audience, CampaignRow, Entry, Member, Row, UndoBy
from campaigns.readers import Readers
from rules.errors import Refused

Guard = Callable[[Member, Iterable[Row]], None]
_guards: list[Guard] = []
_timers: dict[str, tuple[str, ...]] = {}


def guard(check: Guard) -> Guard:
    """Register, in `hooks.py`, a check on the rows that an undo would change. It may raise `Refused`."""
    _guards.append(check)
    return check


def runs_by_itself(model: type[Row], *fields: str) -> None:
    """Register, in `hooks.py`, fields that passing time changes. They don't bar undoing a new row."""
    _timers[model._meta.label_lower] = fields


def undo(actor: Member, entry_id: UUID) -> Entry:
    try:
        with journal(actor, UNDO, undo_by=UndoBy.ACTOR) as entry:
            target = _undoable(actor, entry_id)
            rows = load_rows((change["model"], change["id"]) for change in target.changes)
            rows[str(actor.campaign_id)] = entry.campaign
            if not _still_stands(target, rows, actor):
                raise _overtaken(actor)
            for check in _guards:
                check(actor, [rows[change["id"]] for change in target.changes])
            for change in reversed(target.changes):
                _reverse(entry, rows[change["id"]], change)
            entry.update(target, undone=True)
            _echo(entry, target)
    except IntegrityError:
        raise _overtaken(actor) from None
    return entry.row


def _undoable(actor: Member, entry_id: UUID) -> Entry:
    target = Entry.objects.filter(campaign_id=actor.campaign_id, pk=entry_id).first()
    if target is None or not reading.show([target], actor):
        raise not_found()
    if target.undone:
        raise Refused(_("That has been undone already."))
    if target.undo_by == UndoBy.NOBODY:
        raise Refused(_("That entry is a matter of record, and can't be undone."))
    if not target.is_undoable_by(actor):
        raise PermissionDenied(_("You can undo your own edits. For anything else, ask the GM."))
    return target


def _overtaken(actor: Member) -> Refused:
    # What changed may be a secret, so neither wording names it.
    if actor.is_gm:
        return Refused(
            _(
                "Something later builds on this, so it can't simply be undone. Undo the later action first, "
                "or use Correct on the roll or the wound."
            )
        )
    return Refused(_("That can't be undone any more. Edit it again, or ask the GM to correct it."))


def _still_stands(target: Entry, rows: dict[str, Row], actor: Member) -> bool:
    changes: list[Change] = target.changes
    if any(change["id"] not in rows for change in changes):
        return False
    touched = [rows[change["id"]] for change in changes]
    made = [rows[change["id"]] for change in changes if change["before"] is None]
    return (
        all(_is_as_left(rows[change["id"]], change) for change in changes)
        and all(_still_theirs(row, actor) for row in touched)
        and not _is_built_on(made, besides={row.pk for row in touched})
    )


def _is_as_left(row: Row, change: Change) -> bool:
    timers = _timers.get(change["model"], ()) if change["before"] is None else ()
    left = {name: value for name, value in change["after"].items() if name not in timers}
    return values_of(row, left) == left


def _still_theirs(row: Row, actor: Member) -> bool:
    if actor.is_gm or not isinstance(row, CampaignRow) or not row.owner_path:
        return True
    # A row that belongs to no character, such as the party's pool, is anyone's.
    is_shared = "__" in row.owner_path and not any(row.ancestors())
    return is_shared or row.is_editable_by(actor)


def _is_built_on(made: Iterable[Row], *, besides: set[UUID]) -> bool:
    """Whether a later row points at one of these. Records, such as rolls, don't count: they stand."""
    ids_by_model = defaultdict(list)
    for row in made:
        ids_by_model[type(row)].append(row.pk)
    for model, ids in ids_by_model.items():
        for link in model._meta.get_fields(include_hidden=True):
            if not isinstance(link, models.ManyToOneRel):
                continue
            other = link.related_model
            if issubclass(other, CampaignRow) and not (other.is_record or other.derived):
                pointing = (
                    other.objects.filter(**{f"{link.field.attname}__in": some}) for some in in_batches(ids)
                )
                if not all(besides.issuperset(rows.values_list("pk", flat=True)) for rows in pointing):
                    return True
    return False


def _reverse(entry: Draft, row: Row, change: Change) -> None:
    before = change["before"]
    entry.update(row, **({"archived": True} if before is None else restored(row, before)))


def _echo(entry: Draft, target: Entry) -> None:
    """Tell each reader of the old entry, by the first line of it that was theirs, that it is undone."""
    rows = load_rows(about for line in target.lines for about in line["about"])
    told: set[Readers] = set()
    for line in target.lines:
        about = [rows[row_id] for _model, row_id in line["about"] if row_id in rows]
        readers = readers_of(line, rows)
        if any(readers | earlier == earlier for earlier in told):
            continue
        told.add(readers)
        entry.describe(
            _("Undone: %(what)s") % {"what": line["text"]},
            about=about,
            audience=Audience.TABLE if line["readers"] is None else Audience.CHOSEN,
            chosen=line["readers"] or (),
        )
        entry.stir([str(target.pk)], readers)
