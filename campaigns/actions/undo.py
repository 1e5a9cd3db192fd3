"""Undo: one generic action that writes an entry's "before" values back. It undoes no other entry."""

from collections.abc import Callable, Iterable
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns import obstacles, reversal
from campaigns.access import not_found
from campaigns.changes import changes_of
from campaigns.journal import UNDO, OpenEntry, journal
from campaigns.log import reading
from campaigns.log.lines import load_rows, readers_of
from campaigns.models import Audience, CampaignRow, Entry, Member, Row, UndoBy
from campaigns.readers import Readers
from campaigns.registry import Hook
from rules.errors import Refused

#: Withdraws what was derived from the entry, before anything that stands in the way is looked for.
on_undo_begun: Hook[Callable[[OpenEntry, Entry], None]] = Hook()
#: Checks the rows that an undo would change, and may raise `Refused`.
before_undo: Hook[Callable[[Member, Iterable[Row]], None]] = Hook()
#: Brings what was derived from the restored rows up to date.
after_undo: Hook[Callable[[OpenEntry, Entry], None]] = Hook()


def undo(actor: Member, entry_id: UUID) -> Entry:
    try:
        with journal(actor, UNDO, undo_by=UndoBy.ACTOR) as entry:
            target = _undoable(actor, entry_id)
            for prepare in on_undo_begun:
                prepare(entry, target)
            changes = changes_of(target)
            rows = reversal.rows_of(changes)
            rows[str(actor.campaign_id)] = entry.campaign
            _refuse_unless_it_stands(target, rows, actor)
            for check in before_undo:
                check(actor, [rows[change["id"]] for change in changes])
            reversal.reverse(entry, changes, rows)
            entry.update(target, undone=True)
            _tell_readers(entry, target)
            for follow in after_undo:
                follow(entry, target)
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
    if actor.is_gm:
        return Refused(
            _(
                "Something later builds on this, so it can't simply be undone. Undo the later action first, "
                "or use Correct on the roll or the wound."
            )
        )
    return Refused(_("That can't be undone any more. Edit it again, or ask the GM to correct it."))


def _overtaken_by(later: reading.Shown) -> Refused:
    return Refused(
        _("A later action builds on this: “%(what)s” Undo that first, or use Correct on the roll or wound.")
        % {"what": Truncator(later.lines[0].text).chars(120)}
    )


def _refuse_unless_it_stands(target: Entry, rows: dict[str, Row], actor: Member) -> None:
    ids = [change["id"] for change in changes_of(target)]
    if not all(each in rows and _still_theirs(rows[each], actor) for each in ids):
        raise _overtaken(actor)
    if in_the_way := obstacles.to_undoing(target, rows):
        # What changed may be a secret, so a player is never told.
        later = obstacles.last_to_write(in_the_way, after=target) if actor.is_gm else None
        if later and later.is_undoable_by(actor) and (shown := reading.show([later], actor)):
            raise _overtaken_by(shown[0])
        raise _overtaken(actor)


def _still_theirs(row: Row, actor: Member) -> bool:
    if actor.is_gm or not isinstance(row, CampaignRow) or not row.owner_path:
        return True
    # A row that belongs to no character, such as the party's pool, is anyone's.
    is_shared = "__" in row.owner_path and not any(row.ancestors())
    return is_shared or row.is_editable_by(actor)


def _tell_readers(entry: OpenEntry, target: Entry) -> None:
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
        entry.invalidate([str(target.pk)], readers)
