"""Telling the table what happened while time passed."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from characters.models import Character
from play.clock.models import Report
from rules.clock import Event
from rules.ladder import Ladder
from rules.signs import signed
from rules.wounds.health import Patient
from rules.wounds.protocol import WoundSystem

#: How many events the log’s plain text gives; its card has them all.
_SPOKEN = 12


def state_of(patient: Patient, system: WoundSystem) -> str:
    """With the wounds that are left, where the headline can stay the same while they heal or fester."""
    headline = system.headline(patient)
    wounds = sorted(patient.health.wounds, key=lambda wound: -wound.grade) if system.uses_infection else []
    return f"{headline} ({', '.join(map(system.name, wounds))})" if wounds else headline


def report(entry: OpenEntry, character: Character, events: Sequence[Event], *, state: str) -> None:
    """The table hears each result. Hidden effects, and sums that rest on a secret, go to the GM apart."""
    ladder = entry.campaign.rules.ladder
    told = [
        _told(each, ladder, working=not _has_secret_sum(each, character))
        for each in events
        if not each.secret
    ]
    kept = [
        _told(each, ladder, working=True)
        for each in events
        if each.secret or _has_secret_sum(each, character)
    ]
    words = {"name": character, "state": state}
    if told:
        _file(entry, character, _("%(name)s is now: %(state)s.") % words, told, Audience.TABLE)
    if kept:
        _file(entry, character, _("%(name)s, for the GM alone.") % words, kept, Audience.GM)


def _file(
    entry: OpenEntry, character: Character, summary: str, events: list[dict[str, Any]], audience: str
) -> None:
    row = entry.create(Report, character=character, summary=summary, events=events, audience=audience)
    entry.describe(" ".join([summary, *(event["text"] for event in events[:_SPOKEN])]), card=row)


def _has_secret_sum(event: Event, character: Character) -> bool:
    return bool(event.roll and (character.secret_numbers or any(step.secret for step in event.roll.steps)))


def _told(event: Event, ladder: Ladder, *, working: bool) -> dict[str, Any]:
    if (roll := event.roll) is None:
        return {"at": event.at, "text": event.text, "working": ""}
    wording = (
        _("%(reason)s. %(result)s against %(difficulty)s: passed.")
        if roll.success
        else _("%(reason)s. %(result)s against %(difficulty)s: failed.")
    )
    text = wording % {
        "reason": event.text,
        "result": ladder.name(roll.result),
        "difficulty": ladder.name(roll.check.difficulty or 0),
    }
    steps = ", ".join(f"{step.label} {signed(step.amount)}" for step in roll.steps)
    return {"at": event.at, "text": text, "working": steps if working else ""}
