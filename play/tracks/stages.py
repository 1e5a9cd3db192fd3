"""A stage is kept on the sheet as an effect. So it reaches every roll, fight and forecast."""

from collections.abc import Iterable, Sequence
from typing import Any

from campaigns import reversal
from campaigns.batches import in_batches
from campaigns.changes import changes_of
from campaigns.journal import OpenEntry
from campaigns.models import Entry, Row
from characters.models import Character, Effect, Trait
from characters.parts import parts_of
from play.tracks import queries
from play.tracks.models import Track, TrackValue
from play.tracks.queries import Held
from rules.ladder import MAX_LEVEL
from rules.own_rules.tracks import STAGE
from rules.ruleset import Ruleset

_SOURCES = {model._meta.label_lower for model in (Character, Trait, Effect, Track, TrackValue)}


def follow_changes(entry: OpenEntry, changed: Sequence[Row]) -> None:
    if any(
        isinstance(row, Track) or (isinstance(row, TrackValue) and not row.character_id) for row in changed
    ):
        keep_stages(entry, queries.every_character(entry.campaign))
        return
    stale = [row for row in changed if isinstance(row, Effect) and row.kind == STAGE]
    ids = {row.character_id for row in changed if isinstance(row, Trait | TrackValue) and row.character_id}
    ids |= {row.character_id for row in stale}
    ids |= {row.pk for row in changed if isinstance(row, Character)}
    if ids and (stale or queries.defined(entry.campaign.pk)):
        for some in in_batches(ids):
            keep_stages(entry, list(Character.objects.filter(pk__in=some, is_template=False)))


def follow_undo(entry: OpenEntry, target: Entry) -> None:
    """An undo gives back a difference, which may leave a track at a stage that it had not been in."""
    changes = [change for change in changes_of(target) if change["model"] in _SOURCES]
    follow_changes(entry, list(reversal.rows_of(changes).values()))


def follow_rules(entry: OpenEntry, _old: Ruleset, _new: Ruleset) -> None:
    if queries.defined(entry.campaign.pk):
        keep_stages(entry, queries.every_character(entry.campaign))


def keep_stages(entry: OpenEntry, characters: Sequence[Character]) -> None:
    held, effects = (
        queries.tracks_of(entry.campaign, characters),
        parts_of(Effect, [each.pk for each in characters]),
    )
    for each in queries.each_once(held):
        if each.row:
            whose = {"track": each.track, "character": each.character}
            entry.update(each.row, **TrackValue(**whose).audience_within(each.limit))
    for character in characters:
        wanted = _effects(character, held[character.pk])
        for effect in (each for each in effects[character.pk] if each.kind == STAGE):
            effect.character = character
            if same := next((each for each in wanted if each.items() <= vars(effect).items()), None):
                wanted.remove(same)
            else:
                entry.archive(effect)
        entry.create_all(Effect(character=character, kind=STAGE, **columns) for columns in wanted)


def _effects(character: Character, held: Iterable[Held]) -> list[dict[str, Any]]:
    return [
        {
            "name": effect.name,
            "modifier": max(effect.modifier, -MAX_LEVEL),
            "traits": list(effect.traits),
            "stops_actions": effect.stops_actions,
            **Effect(character=character).audience_within(each.limit),
        }
        for each in held
        for effect in each.reading.effects()
    ]
