"""Keeping each ledger's lines equal to its balance, inside an open journal entry."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Max, Sum
from django.utils.translation import gettext as _

from campaigns import reversal
from campaigns.changes import changes_of
from campaigns.journal import OpenEntry
from campaigns.models import Entry, Row
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Gear, Pool
from characters.models.pool import MAX_AMOUNT, MONEY
from characters.pools import kinds
from play.possessions.models import Line
from play.possessions.queries import HANDED_OVER
from rules import money
from rules.errors import Refused


def open_ledger(entry: OpenEntry, name: str) -> Pool:
    """A new, empty pool of the party's money."""
    if any(kind.answers_to(name, entry.campaign.rules) for kind in kinds.KINDS.values()):
        raise Refused(_("The rules give out %(pool)s. Choose another name for money.") % {"pool": name})
    require_room(Pool.objects.visible_to(entry.actor).filter(character=None), MAX_OTHER_PARTS)
    return entry.create(Pool, character=None, kind=MONEY, name=name)


def keep_lines_for(entry: OpenEntry, pool: Pool) -> Pool:
    """A plain pool of the party's becomes money, and what it holds is the first line."""
    if not pool.is_money:
        entry.update(pool, kind=MONEY, capacity=None)
        if pool.amount:
            _write(entry, pool, amount=pool.amount, reason=_("Brought forward"))
    return pool


def post(entry: OpenEntry, pool: Pool, *, amount: int, **values: Any) -> Line:
    """Enter a line, and move the balance with it. The caller authorises this, and describes it."""
    move_balance(entry, pool, by=amount)
    return _write(entry, pool, amount=amount, **{"entered_by": entry.actor} | values)


def move_balance(entry: OpenEntry, pool: Pool, *, by: int) -> None:
    if abs(pool.amount + by) > MAX_AMOUNT:
        words = {"pool": pool, "most": money.written(MAX_AMOUNT)}
        raise Refused(_("%(pool)s can't be counted past %(most)s.") % words)
    entry.update(pool, amount=pool.amount + by)


def _write(entry: OpenEntry, pool: Pool, **values: Any) -> Line:
    # One that was undone keeps its number, since it can be brought back.
    lines = Line.objects.including_archived().filter(campaign=entry.campaign)
    number = (lines.aggregate(last=Max("number"))["last"] or 0) + 1
    return entry.create(Line, pool=pool, number=number, at=entry.campaign.clock, **values)


def account_for(entry: OpenEntry, changed: Iterable[Row]) -> None:
    """Money that was changed like any other pool, by a rule or an undo, gets its line too."""
    for pool in changed:
        if isinstance(pool, Pool) and pool.is_money and not pool.archived:
            total = Line.objects.filter(pool=pool).aggregate(total=Sum("amount"))["total"] or 0
            if pool.amount != total:
                _write(entry, pool, amount=pool.amount - total, reason=_("Adjustment"))


def follow_undo(entry: OpenEntry, target: Entry) -> None:
    """Refuse an undo that would strand a ledger's lines, or put something back where nobody can reach it."""
    held = {Pool._meta.label_lower, Gear._meta.label_lower}
    changes = [change for change in changes_of(target) if change["model"] in held]
    rows: dict[str, Any] = reversal.rows_of(changes)
    for change in changes:
        row, written = rows[change["id"]], change["after"].keys()
        if isinstance(row, Pool) and row.kind not in HANDED_OVER:
            continue
        if row.archived and "archived" not in written and written & {"amount", "quantity"}:
            raise Refused(_("%(what)s has been removed since. Undo that first.") % {"what": row})
        if "kind" in written and not row.is_money and Line.objects.filter(pool=row).exists():
            raise Refused(_("Later lines of the ledger build on this. Undo those first."))
    account_for(entry, rows.values())
