"""Writing definitions, inside an open journal entry. The caller authorises."""

from collections.abc import Iterable
from typing import TypeVar
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from characters.limits import require_room
from characters.models import Character
from play.moves import queries as moves
from play.moves.models import Move
from play.own_rules.queries import known_names
from play.tracks import marking
from play.tracks import queries as tracks
from play.tracks.models import OwnRule, Track
from rules.own_rules import references, sense
from rules.own_rules.definitions import Definition, MoveDefinition, TrackDefinition
from rules.own_rules.sense import Known, Nonsense
from rules.own_rules.tracks import carried_over
from rules.sheets import name_key

MAX_TRACKS = 100
MAX_MOVES = 500

R = TypeVar("R", bound=OwnRule)


def define_track(
    entry: OpenEntry,
    definition: TrackDefinition,
    row: Track | None = None,
    *,
    ticked: Iterable[UUID] | None = None,
) -> Track:
    """With a `row` it is an edit. Values stay as they are, and moves follow a new name."""
    campaign = entry.campaign
    sense.check_track(definition)
    if row is None:
        return _write(entry, Track, MAX_TRACKS, None, definition, ticked)
    old_name, characters = row.name, tracks.every_character(campaign)
    before = {
        each.character: each.reading
        for each in tracks.each_once(tracks.tracks_of(campaign, characters, [row]))
    }
    _write(entry, Track, MAX_TRACKS, row, definition, ticked)
    for held in tracks.each_once(tracks.tracks_of(campaign, characters, [row])):
        if held.row and held.row.offset and (old := before.get(held.character)):
            marking.store(entry, held, carried_over(old, held.reading))
    for move in moves.defined(campaign.pk) if old_name != row.name else ():
        entry.update(move, data=references.with_track_renamed(move.definition, old_name, row.name).stored())
    return row


def define_move(
    entry: OpenEntry,
    definition: MoveDefinition,
    row: Move | None = None,
    *,
    ticked: Iterable[UUID] | None = None,
    known: Known | None = None,
) -> Move:
    """With a `row` it is an edit. Whatever names the move follows a new name."""
    campaign, old_name = entry.campaign, row.name if row else definition.name
    definition = references.with_move_renamed(definition, old_name, definition.name)
    sense.check_move(definition, known or known_names(campaign))
    row = _write(entry, Move, MAX_MOVES, row, definition, ticked)
    if old_name != row.name:
        for move in moves.defined(campaign.pk):
            entry.update(
                move, data=references.with_move_renamed(move.definition, old_name, row.name).stored()
            )
        for track in tracks.defined(campaign.pk):
            entry.update(
                track, data=references.with_move_renamed(track.definition, old_name, row.name).stored()
            )
    return row


def check(row: OwnRule, known: Known, *, was_called: str = "") -> None:
    """All that saving this unsaved row would refuse."""
    if isinstance(row, Track):
        sense.check_track(row.definition)
    elif isinstance(row, Move):
        sense.check_move(
            references.with_move_renamed(row.definition, was_called or row.name, row.name), known
        )
    refuse_namesake(row, row.name)


def refuse_namesake(row: OwnRule, name: str) -> None:
    others = type(row).objects.filter(campaign=row.campaign_id).exclude(pk=row.pk)
    if name_key(name) in map(name_key, others.values_list("name", flat=True)):
        raise Nonsense(
            "name", _("“%(name)s” is taken. Edit that one, or choose another name.") % {"name": name}
        )


def _write(
    entry: OpenEntry,
    model: type[R],
    most: int,
    row: R | None,
    definition: Definition,
    ticked: Iterable[UUID] | None,
) -> R:
    refuse_namesake(row or model(campaign=entry.campaign), definition.name)
    columns = {
        "name": definition.name,
        "data": definition.stored(),
        "audience": Audience.GM if definition.hidden else Audience.TABLE,
    }
    if ticked is not None:
        wanted = set(ticked)
        found = Character.objects.filter(campaign=entry.campaign, pk__in=wanted).values_list("pk", flat=True)
        if len(found) < len(wanted):
            raise Nonsense("characters", _("One of those characters isn't in this campaign."))
        columns["ticked"] = sorted(map(str, wanted))
    if row is None:
        require_room(model.objects.filter(campaign=entry.campaign), most)
        return entry.create(model, **columns)
    vars(row).pop("definition", None)
    return entry.update(row, **columns)
