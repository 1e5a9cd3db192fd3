"""Changing tracks, inside an open journal entry. The caller authorises."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from characters.models import Effect, Status
from play.tracks import queries
from play.tracks.models import TrackValue
from play.tracks.queries import Held
from rules.own_rules import tracks
from rules.own_rules.definitions import Rate
from rules.own_rules.tracks import Reading
from rules.signs import signed


def mark(entry: OpenEntry, held: Held, *, by: int) -> None:
    """It stops at its bounds."""
    _move_to(entry, held, held.reading.changed(by))


def store(entry: OpenEntry, held: Held, now: Reading, **columns: Any) -> None:
    """Without a word in the log."""
    if now != held.reading or (held.row and held.row.offset != now.offset):
        columns["offset"] = now.offset
    held.reading = now
    if held.row:
        entry.update(held.row, **columns)
    elif any(columns.values()):
        whose = {"track": held.track, "character": held.character}
        held.row = entry.create(
            TrackValue, **whose, **columns, **TrackValue(**whose).audience_within(held.limit)
        )


def time_passed(entry: OpenEntry, minutes: int, activity: str) -> None:
    for held in _recovering(entry, lambda rate: rate.minutes is not None):
        banked = held.row.banked if held.row else {}
        now, banked = tracks.after_time(held.reading, banked, minutes=minutes, activity=activity)
        _move_to(entry, held, now, folded=_("Tracks"), banked=banked)


def period_ended(
    entry: OpenEntry, period: str, *, among: Callable[[UUID], bool] = lambda character_id: True
) -> None:
    """A "scene" or a "session", for the party and for those characters who were in it."""
    for held in _recovering(entry, lambda rate: rate.per == period):
        if held.character is None or among(held.character.pk):
            _move_to(entry, held, tracks.after_period(held.reading, period), folded=_("Tracks"))
    for effect in Effect.objects.filter(campaign=entry.campaign, kind=lasting_for(period)).with_ancestors():
        if among(effect.character_id):
            entry.archive(effect)
            entry.describe(
                _("%(name)s: %(effect)s ends.") % {"name": effect.character, "effect": effect}, about=effect
            )


def lasting_for(period: str) -> str:
    """The kind of an effect that ends with a scene or a session."""
    return f"until-{period}"


def _recovering(entry: OpenEntry, by: Callable[[Rate], bool]) -> list[Held]:
    campaign = entry.campaign
    some = [track for track in queries.defined(campaign.pk) if any(map(by, track.definition.recovery))]
    if not some:
        return []
    active = [each for each in queries.every_character(campaign) if each.status == Status.ACTIVE]
    return queries.each_once(queries.tracks_of(campaign, active, some))


def _move_to(entry: OpenEntry, held: Held, now: Reading, *, folded: str = "", **columns: Any) -> None:
    before = held.reading
    store(entry, held, now, **columns)
    if now == before:
        return
    words = {
        "name": held.character or _("The party"),
        "track": held.track,
        "by": signed(now.value - before.value),
        "now": queries.figure(now, entry.campaign.rules),
        "stage": now.stage.name if now.stage else "",
    }
    if now.stage:
        text = _("%(name)s: %(track)s %(by)s, now %(now)s (%(stage)s).")
    else:
        text = _("%(name)s: %(track)s %(by)s, now %(now)s.")
    entry.describe(text % words, about=held.about, folded=folded if now.stage == before.stage else "")
