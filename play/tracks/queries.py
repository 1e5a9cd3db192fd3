"""Who has which tracks, and where they stand. However many there are, it takes four queries."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import and_, or_
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.addresses import address
from campaigns.models import Campaign, Member, Row
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, GMS_ONLY, Readers
from characters.models import Character, Trait
from characters.parts import traits_called
from characters.snapshots import sheet_from
from play.tracks.models import Track, TrackValue
from rules.own_rules import holding
from rules.own_rules.definitions import Amount, Who
from rules.own_rules.tracks import Reading, reading
from rules.ruleset import Ruleset
from rules.sheets import Sheet, name_key

#: Up to this many boxes are drawn; a longer track is a bar.
MOST_BOXES = 12


@dataclass
class Held:
    """The truth of one track on one sheet."""

    track: Track
    #: None for the party's.
    character: Character | None
    reading: Reading
    row: TrackValue | None
    #: Who may know of it, should they see the character. It tells of the traits that it follows.
    limit: Readers

    @property
    def about(self) -> list[Row | None]:
        return [self.track, self.character, self.row]

    def is_known_to(self, member: Member) -> bool:
        return member in self.limit

    def is_marked_by(self, member: Member) -> bool:
        is_theirs = self.character.is_editable_by(member) if self.character else not member.is_spectator
        return is_theirs and self.is_known_to(member)


@prepared
def defined(campaign_id: UUID) -> QuerySet[Track]:
    return Track.objects.filter(campaign=campaign_id)


def every_character(campaign: Campaign) -> list[Character]:
    """Hidden ones too, but not the bestiary's templates."""
    return list(Character.objects.filter(campaign=campaign, is_template=False))


def tracks_of(
    campaign: Campaign,
    characters: Iterable[Character],
    tracks: Sequence[Track] | None = None,
    *,
    traits: Mapping[UUID, Sequence[Trait]] | None = None,
) -> dict[UUID | None, list[Held]]:
    """By character. The party's are under None, and among those of each player character.

    A caller that has all of their `traits` already, hidden ones too, can pass them.
    """
    tracks = defined(campaign.pk) if tracks is None else tracks
    by_id = {each.pk: each for each in characters}
    held: dict[UUID | None, list[Held]] = {pk: [] for pk in (None, *by_id)}
    if not tracks:
        return held
    rows = {(row.track_id, row.character_id): row for row in _values(campaign.pk, by_id or None)}
    own, rules = [track for track in tracks if track.definition.who is not Who.PARTY], campaign.rules

    @cache
    def is_read(name: str) -> bool:
        return any(holding.bears_on(name, track.definition, rules) for track in own)

    traits = traits_called(is_read, by_id) if traits is None else traits
    held[None] = [_held(track, None, Sheet(""), [], rows, rules) for track in tracks if track not in own]
    for pk, character in by_id.items():
        read = [trait for trait in traits[pk] if is_read(trait.name)]
        for trait in read:
            trait.character = character
        sheet = sheet_from(character, read, (), ())
        held[pk] = [
            *(_held(track, character, sheet, read, rows, rules) for track in own if track.is_held_by(sheet)),
            *([] if character.is_npc else held[None]),
        ]
    return held


def each_once(held: dict[UUID | None, list[Held]]) -> list[Held]:
    return [each for pk, some in held.items() for each in some if pk is None or each.character]


def named(held: Iterable[Held], name: str) -> Held | None:
    return next((each for each in held if name_key(each.track.name) == name_key(name)), None)


def figure(reading: Reading, rules: Ruleset) -> str:
    """Such as "3/8"; for a drained trait, its level."""
    return rules.ladder.name(reading.value) if reading.track.drains else f"{reading.value}/{reading.high}"


def track_values(member: Member, held: Held) -> dict[str, Any]:
    now, stage = held.reading, held.reading.stage
    route, whose = ("tracks:mark", [held.character.pk]) if held.character else ("tracks:mark_party", [])
    size, filled = now.high - now.low, now.value - now.low
    return {
        "id": held.track.pk,
        "name": held.track.name,
        "url": address(route, member.campaign_id, held.track.pk, *whose),
        "character_id": held.character and held.character.pk,
        "figure": figure(now, member.rules),
        "size": size,
        "filled": filled,
        "boxes": [place < filled for place in range(size)] if size <= MOST_BOXES else [],
        "stage": stage.name if stage else "",
        "tone": "bad"
        if stage and stage.stops_actions
        else "warn"
        if stage and stage.modifier < 0
        else "accent",
        "secret": held.limit != EVERYONE,
        "can_mark": held.is_marked_by(member),
    }


def drawn(
    member: Member, characters: Sequence[Character], *, traits: Mapping[UUID, Sequence[Trait]] | None = None
) -> dict[UUID | None, list[dict[str, Any]]]:
    return {
        pk: [track_values(member, each) for each in some if each.is_known_to(member)]
        for pk, some in tracks_of(member.campaign, characters, traits=traits).items()
    }


def tracks_json(member: Member, characters: Sequence[Character]) -> dict[UUID, dict[str, Any]]:
    held = tracks_of(member.campaign, characters)
    return {
        character.pk: {
            "tracks": {
                each.track.name: _json(each.reading)
                for each in held[character.pk]
                if each.is_known_to(member)
            }
        }
        for character in characters
    }


def activities(campaign: Campaign) -> list[str]:
    """Those that some track recovers by."""
    rates = (rate for track in defined(campaign.pk) for rate in track.definition.recovery)
    return sorted({name_key(rate.activity): rate.activity for rate in rates if rate.activity}.values())


def _json(now: Reading) -> dict[str, Any]:
    return {"value": now.value, "max": now.high, "stage": now.stage.name if now.stage else None}


@prepared
def _values(campaign_id: UUID, character_ids: Collection[UUID] | None) -> QuerySet[TrackValue]:
    whose = Q(character=None) if character_ids is None else Q(character=None) | Q(character__in=character_ids)
    return TrackValue.objects.filter(whose, campaign=campaign_id)


def _held(
    track: Track,
    character: Character | None,
    sheet: Sheet,
    traits: Sequence[Trait],
    rows: dict[tuple[UUID, UUID | None], TrackValue],
    rules: Ruleset,
) -> Held:
    if row := rows.get((track.pk, character.pk if character else None)):
        row.track, row.character = track, character
    now = reading(track.definition, sheet, rules, offset=row.offset if row else 0)
    limit = track.own_readers() & (_told_of(track, character, sheet, traits) if character else EVERYONE)
    return Held(track, character, now, row, limit)


def _told_of(track: Track, character: Character, sheet: Sheet, traits: Sequence[Trait]) -> Readers:
    def readers_of(names: Iterable[str]) -> list[Readers]:
        ids = {each.id for name in names if name for each in holding.counted(sheet, name)}
        return [trait.own_readers() for trait in traits if str(trait.pk) in ids]

    if character.secret_numbers or character.overall_level_is_secret:
        return GMS_ONLY
    definition = track.definition
    amount = definition.max or Amount(trait=definition.drains)
    granting = [] if sheet.id in track.ticked else readers_of(definition.needs)
    return reduce(and_, readers_of([amount.trait, amount.gift]), reduce(or_, granting or [EVERYONE]))
