from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.actions.secrets import give_audience
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from play.clock.countdowns.queries import ticking
from play.clock.models import Countdown
from rules.calendar import Every
from rules.errors import Refused

MAX_COUNTDOWNS = 100


def start_countdown(
    actor: Member,
    *,
    name: str,
    size: int,
    hidden: bool = False,
    owner: Member | None = None,
    every: Every | None = None,
) -> Countdown:
    """A player's is their own. A hidden one is for the GM and its owner."""
    with journal(actor, "countdown.started", undo_by=UndoBy.ACTOR) as entry:
        if Countdown.objects.visible_to(actor).count() >= MAX_COUNTDOWNS:
            raise Refused(_("There are %(most)s countdowns already. Remove one.") % {"most": MAX_COUNTDOWNS})
        if every and not actor.is_gm:
            raise PermissionDenied(_("Only the GM can tie a countdown to game time."))
        owner = owner if actor.is_gm else actor
        countdown = entry.create(
            Countdown, name=name, size=size, owner=owner, audience=_audience(hidden, owner)
        )
        _pace(entry, countdown, every)
        entry.describe(
            _("A countdown begins: %(name)s, %(filled)s of %(size)s.") % _words(countdown), about=countdown
        )
    return countdown


def change_countdown(
    actor: Member,
    countdown_id: UUID,
    *,
    name: str,
    size: int,
    hidden: bool,
    owner: Member | None = None,
    every: Every | None = None,
) -> None:
    """Its owner and its pace are the GM's to change."""
    with journal(actor, "countdown.changed", undo_by=UndoBy.ACTOR) as entry:
        countdown = editable(Countdown, actor, countdown_id)
        entry.update(countdown, name=name, size=size, filled=min(countdown.filled, size))
        if actor.is_gm:
            entry.update(countdown, owner=owner)
        _pace(entry, countdown, every if actor.is_gm else countdown.every)
        if entry.wrote(countdown, "name", "size", "owner_id", "interval", "unit"):
            line = _("A countdown is changed: %(name)s, %(filled)s of %(size)s.")
        else:
            line = ""
        if (audience := _audience(hidden, countdown.owner)) != countdown.audience:
            give_audience(entry, countdown, audience)
        if line:
            entry.describe(line % _words(countdown), about=countdown)


def tick(actor: Member, countdown_id: UUID, *, by: int = 1) -> Countdown:
    with journal(actor, "countdown.ticked", undo_by=UndoBy.ACTOR) as entry:
        countdown = editable(Countdown, actor, countdown_id)
        fill(entry, countdown, by=by)
    return countdown


def fill(entry: OpenEntry, countdown: Countdown, *, by: int) -> None:
    """It stops at empty and at full."""
    entry.update(countdown, filled=max(0, min(countdown.size, countdown.filled + by)))
    _pace(entry, countdown, countdown.every)
    if entry.wrote(countdown, "filled"):
        _tell(entry, countdown)


def remove_countdown(actor: Member, countdown_id: UUID) -> None:
    with journal(actor, "countdown.removed", undo_by=UndoBy.ACTOR) as entry:
        countdown = entry.archive(editable(Countdown, actor, countdown_id))
        entry.describe(_("A countdown is removed: %(name)s.") % _words(countdown), about=countdown)


def tick_with_time(entry: OpenEntry) -> bool:
    """True if one has run out, which stops the clock."""
    due = list(ticking(entry.campaign).filter(due_at__lte=entry.campaign.clock))
    for countdown in due:
        entry.update(countdown, filled=countdown.filled + 1, due_at=countdown.next_repeat(entry.campaign))
        if countdown.is_full:
            _tell(entry, countdown)
    return any(countdown.is_full for countdown in due)


def _pace(entry: OpenEntry, countdown: Countdown, every: Every | None) -> None:
    """A full one keeps no time, so its next tick is found again when it is opened up."""
    now = entry.campaign.clock
    if every != countdown.every:
        unit = every.unit.value if every else countdown.unit
        entry.update(countdown, interval=every.count if every else None, unit=unit, first_at=now, due_at=None)
    if countdown.due_at is None or countdown.due_at <= now:
        entry.update(countdown, due_at=countdown.next_repeat(entry.campaign))


def _audience(hidden: bool, owner: Member | None) -> Audience:
    if not hidden:
        return Audience.TABLE
    return Audience.OWNER if owner else Audience.GM


def _tell(entry: OpenEntry, countdown: Countdown) -> None:
    if countdown.is_full:
        line = _("%(name)s: %(filled)s of %(size)s. The countdown is full.")
    else:
        line = _("%(name)s: %(filled)s of %(size)s.")
    entry.describe(line % _words(countdown), about=countdown)


def _words(countdown: Countdown) -> dict[str, Any]:
    return {"name": countdown.name, "filled": countdown.filled, "size": countdown.size}
