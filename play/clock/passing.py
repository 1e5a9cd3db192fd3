"""Passing time inside an open journal entry: wounds, effects and alarms, each in its turn."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.long_work import progress
from campaigns.models import Audience
from characters.models import Character, Effect
from characters.models.character import OUT_OF_TIME
from characters.wounds.models import Condition, Wound
from characters.wounds.snapshots import patients_of
from play.clock.alarms import after_time_passed, on_time_passing
from play.clock.models import Destination
from play.clock.reports import report, state_of
from play.harm import injuries
from play.rolls import owed, recording
from play.rolls.models import OwedRoll
from rules import clock
from rules.wounds.systems import wound_system

#: An advance stops early once alarms have rung this often.
MAX_RINGS = 200


class Rolling(StrEnum):
    """Whose rolls the server throws without stopping the clock."""

    NOBODY = "nobody"
    NPCS = "npcs"
    ALL = "all"

    def covers(self, *, is_npc: bool) -> bool:
        return self is Rolling.ALL or (self is Rolling.NPCS and is_npc)


@dataclass
class _Advance:
    entry: OpenEntry
    rolling: Rolling
    start: int
    minutes: int
    events: defaultdict[Character, list[clock.Event]] = field(default_factory=lambda: defaultdict(list))

    def run(self) -> None:
        campaign, until = self.entry.campaign, self.start + self.minutes
        for _ring in range(MAX_RINGS):
            dues = [due for alarm in on_time_passing if (due := alarm.next_due(campaign)) is not None]
            horizon = max(campaign.clock, min([until, *dues]))
            stopped = self._pass_to(horizon) or campaign.clock < horizon
            if self._ring() or stopped or campaign.clock >= until:
                return

    def throw(self, *, besides: set[UUID], only_wounds: bool = False) -> bool:
        """Throw the waiting rolls that the GM left to the server. True if any others are left waiting."""
        campaign = self.entry.campaign
        rolls = (injuries.owed_for_wounds if only_wounds else owed.due)(campaign).exclude(pk__in=besides)
        while roll := self._next_to_throw(list(rolls.all())):
            self._reach(campaign.clock)
            owed.roll_owed(self.entry, roll)
        return rolls.exists()

    def _reach(self, now: int) -> None:
        progress.report(now - self.start, self.minutes)

    def _next_to_throw(self, rolls: list[OwedRoll]) -> OwedRoll | None:
        return next((roll for roll in rolls if self.rolling.covers(is_npc=roll.character.is_npc)), None)

    def _pass_to(self, horizon: int) -> bool:
        """True if it stopped at a roll."""
        entry, campaign = self.entry, self.entry.campaign
        self._reach(campaign.clock)
        characters = _touched_by_time(entry)
        before = list(patients_of(characters, campaign.rules).values())
        passage = clock.advance(
            before,
            campaign.rules,
            now=campaign.clock,
            minutes=horizon - campaign.clock,
            faces=recording.server_dice,
            rolls_for=lambda patient: self.rolling.covers(is_npc=patient.sheet.is_npc),
            on_step=self._reach,
        )
        entry.update(campaign, clock=passage.now)
        for character, was, now in zip(characters, before, passage.patients, strict=True):
            injuries.store(entry, character, was, now)
        for event in passage.events:
            self.events[characters[event.patient]].append(event)
        for index, demand in passage.waiting:
            injuries.owe(entry, characters[index], demand)
        return bool(passage.waiting)

    def _ring(self) -> bool:
        """True if an alarm stops time, or leaves a roll waiting."""
        campaign = self.entry.campaign
        due = [
            alarm
            for alarm in on_time_passing
            if (at := alarm.next_due(campaign)) is not None and at <= campaign.clock
        ]
        if not due:
            return False
        earlier = set(owed.waiting(campaign).values_list("pk", flat=True))
        stops = [alarm.ring(self.entry) for alarm in due]
        return self.throw(besides=earlier) or any(stops)


def pass_time(
    entry: OpenEntry, minutes: int, *, rolling: Rolling = Rolling.NOBODY, activity: str = ""
) -> int:
    """Returns the minutes that passed: fewer than were asked for, if something stopped time."""
    campaign = entry.campaign
    start, advance = campaign.clock, _Advance(entry, rolling, campaign.clock, minutes)
    clock.check_span(start, minutes)
    if not minutes:
        return 0
    advance.throw(besides=set(), only_wounds=True)
    advance.run()
    _announce(entry, start=start, until=start + minutes, activity=activity)
    for callback in after_time_passed:
        callback(entry, campaign.clock - start, activity)
    system = wound_system(campaign.rules)
    characters = list(Character.objects.filter(pk__in=[each.pk for each in advance.events]))
    patients = patients_of(characters, campaign.rules)
    for character in characters:
        report(entry, character, advance.events[character], state=state_of(patients[character.pk], system))
    return campaign.clock - start


def _announce(entry: OpenEntry, *, start: int, until: int, activity: str) -> None:
    """Say what time it is, and remember where an advance that stopped early was bound."""
    now = entry.campaign.clock
    words = {
        "span": clock.duration(now - start),
        "now": entry.campaign.moment(now),
        "left": clock.duration(until - now),
    }
    entry.describe(_("Time passes: %(span)s. It is %(now)s.") % words)
    for destination in Destination.objects.filter(campaign=entry.campaign):
        if destination.until <= now or now < until:
            entry.archive(destination)
    if now < until:
        entry.create(Destination, until=until, activity=activity, audience=Audience.GM)
        entry.describe(_("The clock stops here, with %(left)s to go.") % words, audience=Audience.GM)


def _touched_by_time(entry: OpenEntry) -> list[Character]:
    campaign = entry.campaign
    timed = Effect.objects.filter(Q(ends_at__isnull=False) | Q(rounds__isnull=False))
    touched = Q()
    for rows in (Wound.objects.all(), Condition.objects.all(), timed):
        touched |= Q(pk__in=rows.filter(campaign=campaign).values("character_id"))
    characters = Character.objects.filter(touched, campaign=campaign, is_template=False)
    return list(characters.exclude(status__in=OUT_OF_TIME))
