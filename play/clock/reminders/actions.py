from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm
from campaigns.actions.secrets import give_audience
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from play.clock.models import Reminder
from rules.calendar import Every
from rules.clock import MAX_TIME
from rules.errors import Refused

MAX_REMINDERS = 200


def set_reminder(
    actor: Member, *, name: str, at: int, every: Every | None = None, stops: bool = True, hidden: bool = True
) -> Reminder:
    with journal(actor, "reminder.set") as entry:
        require_gm(actor)
        if Reminder.objects.filter(campaign=entry.campaign, due_at__isnull=False).count() >= MAX_REMINDERS:
            raise Refused(_("There are %(most)s reminders already. Remove one.") % {"most": MAX_REMINDERS})
        audience = Audience.GM if hidden else Audience.TABLE
        reminder = entry.create(
            Reminder, name=name, stops=stops, audience=audience, **_timing(entry, at, every)
        )
        _tell(entry, reminder, at)
    return reminder


def change_reminder(
    actor: Member, reminder_id: UUID, *, name: str, at: int, every: Every | None, stops: bool, hidden: bool
) -> None:
    with journal(actor, "reminder.set") as entry:
        reminder = editable(Reminder, actor, reminder_id)
        is_moved = (at, every) != (reminder.due_at, reminder.every)
        entry.update(reminder, name=name, stops=stops, **(_timing(entry, at, every) if is_moved else {}))
        if hidden != reminder.is_secret:
            give_audience(entry, reminder, Audience.GM if hidden else Audience.TABLE)
        _tell(entry, reminder, at)


def remove_reminder(actor: Member, reminder_id: UUID) -> None:
    with journal(actor, "reminder.removed") as entry:
        reminder = entry.archive(editable(Reminder, actor, reminder_id))
        entry.describe(_("A reminder is removed: %(name)s") % {"name": reminder}, about=reminder)


def ring(entry: OpenEntry) -> bool:
    """True if one of them stops the clock."""
    campaign = entry.campaign
    due = list(Reminder.objects.filter(campaign=campaign, due_at__lte=campaign.clock))
    for reminder in due:
        entry.update(reminder, due_at=reminder.next_repeat(campaign), rang_at=campaign.clock)
        words = {"name": reminder, "when": campaign.moment(campaign.clock)}
        entry.describe(_("%(when)s: %(name)s") % words, about=reminder)
    return any(reminder.stops for reminder in due)


def _timing(entry: OpenEntry, at: int, every: Every | None) -> dict[str, Any]:
    now = entry.campaign.clock
    if at <= now:
        raise Refused(_("Choose a time after %(now)s.") % {"now": entry.campaign.moment(now)})
    if at > MAX_TIME:
        raise Refused(_("The clock can’t count past 4,000 years."))
    repeats = {"interval": every.count, "unit": every.unit.value} if every else {"interval": None}
    return {"first_at": at, "due_at": at, **repeats}


def _tell(entry: OpenEntry, reminder: Reminder, at: int) -> None:
    words = {"name": reminder, "when": entry.campaign.moment(at), "every": reminder.every}
    if reminder.every:
        line = _("A reminder is set for %(when)s, then %(every)s: %(name)s")
    else:
        line = _("A reminder is set for %(when)s: %(name)s")
    entry.describe(line % words, about=reminder)
