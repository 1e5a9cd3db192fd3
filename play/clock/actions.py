from collections.abc import Mapping
from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm
from campaigns.journal import journal
from campaigns.long_work.rehearsal import rehearsed_if_long
from campaigns.models import Member
from characters.models import Character
from characters.wounds.records import record
from characters.wounds.snapshots import patients_of
from play.clock.models import Destination
from play.clock.passing import Rolling, pass_time
from rules.calendar import Calendar, Date
from rules.errors import Refused
from rules.wounds.health import Care
from rules.wounds.systems import infects


@rehearsed_if_long
def advance_clock(
    actor: Member, minutes: int, *, rolling: Rolling = Rolling.NOBODY, activity: str = ""
) -> int:
    """Returns the minutes that passed."""
    with journal(actor, "clock.advanced") as entry:
        require_gm(actor)
        return pass_time(entry, minutes, rolling=rolling, activity=activity)


@rehearsed_if_long
def go_on(actor: Member, *, rolling: Rolling = Rolling.NOBODY) -> int:
    """Finish an advance that stopped early."""
    with journal(actor, "clock.advanced") as entry:
        require_gm(actor)
        destination = Destination.objects.filter(
            campaign=entry.campaign, until__gt=entry.campaign.clock
        ).first()
        if destination is None:
            raise Refused(_("The clock has got there already."))
        left = destination.until - entry.campaign.clock
        return pass_time(entry, left, rolling=rolling, activity=destination.activity)


def set_calendar(actor: Member, calendar: Calendar | None) -> None:
    """The calendar's own date becomes today's. No time passes, so all that is due stays as far off."""
    with journal(actor, "clock.calendar") as entry:
        require_gm(actor)
        campaign, stored = entry.campaign, {}
        if calendar:
            today = Date(calendar.year, calendar.month, calendar.day)
            stored = calendar.making_it(today, now=campaign.clock).model_dump(mode="json")
        if stored != campaign.calendar:
            entry.update(campaign, calendar=stored)
            entry.describe(_("It is %(now)s.") % {"now": campaign.moment(campaign.clock)})


def set_care(actor: Member, choices: Mapping[UUID, tuple[Care, int | None]]) -> None:
    """Each character's care, and the difficulty that their surroundings give to infection rolls."""
    with journal(actor, "clock.care") as entry:
        require_gm(actor)
        rules = entry.campaign.rules
        characters = [editable(Character, actor, pk) for pk in choices]
        for character, before in zip(characters, patients_of(characters, rules).values(), strict=True):
            care, level = choices[character.pk]
            health = replace(
                before.health, care=care, surroundings=before.health.surroundings if level is None else level
            )
            if health == before.health:
                continue
            record(entry, character, before, before.having(health))
            words = {"name": character, "care": care.label, "level": rules.ladder.name(health.surroundings)}
            text = (
                _("%(name)s: %(care)s, with infection at %(level)s.")
                if infects(rules)
                else _("%(name)s: %(care)s.")
            )
            entry.describe(text % words, about=character)
