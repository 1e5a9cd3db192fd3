"""The campaign's definitions, as each member may read them."""

import json
from collections.abc import Iterable
from typing import Any

from campaigns import texts
from campaigns.models import Campaign, Member
from characters.models import Pool, Trait
from characters.pools import kinds
from play.moves import queries as moves
from play.moves.consequences.table import on_table_named
from play.moves.kinds import describe_row
from play.moves.models import Move
from play.own_rules import examples
from play.tracks import queries as tracks
from play.tracks.models import OwnRule, Track
from rules.own_rules import references, words
from rules.own_rules.definitions import Definition, MoveDefinition, TrackDefinition, Who
from rules.own_rules.sense import Known
from rules.ruleset import Ruleset

MOST_SUGGESTED = 500


def known_names(campaign: Campaign) -> Known:
    made_up = Pool.objects.filter(campaign=campaign).order_by().values_list("name", flat=True).distinct()
    return Known(
        tracks=[track.name for track in tracks.defined(campaign.pk)],
        pools=sorted(
            {*made_up, *(str(kind.name) for kind in kinds.KINDS.values() if kind.used(campaign.rules))}
        ),
        moves=[move.name for move in moves.defined(campaign.pk) if move.definition.is_rolled],
        tables=[name for tables in on_table_named for name in tables.names(campaign)],
    )


def in_words(definition: Definition, rules: Ruleset) -> dict[str, Any]:
    values = {"name": definition.name, "text": definition.text, "secret": definition.hidden}
    if isinstance(definition, TrackDefinition):
        return values | {"lines": words.describe_track(definition, rules), "rows": []}
    assert isinstance(definition, MoveDefinition)
    rows = [describe_row(row, definition, rules) for row in definition.outcomes]
    return values | {"lines": words.describe_move(definition, rules), "rows": rows}


def readable_tracks(member: Member) -> list[tuple[OwnRule, Definition]]:
    return [(row, row.definition) for row in tracks.defined(member.campaign_id) if row.is_visible_to(member)]


def readable_moves(member: Member) -> list[tuple[OwnRule, Definition]]:
    rows = moves.defined(member.campaign_id)
    secrets = moves.secrets_from(member, rows) if rows else []
    return [
        (row, moves.as_known_to(member, row.definition, secrets)) for row in rows if row.is_visible_to(member)
    ]


def described(member: Member, readable: Iterable[tuple[OwnRule, Definition]]) -> list[dict[str, Any]]:
    return [in_words(definition, member.rules) | {"id": row.pk} for row, definition in readable]


def rule_json(member: Member, row: OwnRule, definition: Definition) -> dict[str, Any]:
    ticked = {"characters": row.ticked} if member.is_gm and row.ticked else {}
    return definition.stored() | ticked | {"id": row.pk}


def open_to_all(member: Member) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """The tracks and the moves in words, as any player may read them."""
    every_track, every_move = tracks.defined(member.campaign_id), moves.defined(member.campaign_id)
    secrets = [row.name for row in (*every_track, *every_move) if row.is_secret]
    return (
        described(member, ((row, row.definition) for row in every_track if not row.is_secret)),
        described(
            member,
            ((row, references.without(row.definition, secrets)) for row in every_move if not row.is_secret),
        ),
    )


def starting_points(member: Member) -> dict[str, dict[str, Definition]]:
    own = (row for row in tracks.defined(member.campaign_id) if not (row.is_secret or row.definition.rising))
    track = next((row.name for row in own if row.definition.who is not Who.PARTY), "")
    return {"track": examples.tracks(member.rules), "move": examples.moves(member.rules, track)}


def overview(member: Member) -> dict[str, Any]:
    """For the GM."""
    offered = starting_points(member)
    kinds: list[tuple[str, type[OwnRule], Any]] = [
        ("track", Track, readable_tracks),
        ("move", Move, readable_moves),
    ]
    return {
        kind: {
            "rules": described(member, readable(member)),
            "examples": [
                {"key": key, "name": each.name, "text": each.text}
                for key, each in offered[kind].items()
                if key != examples.BLANK
            ],
            "removed": list(
                model.objects.including_archived()
                .visible_to(member)
                .filter(archived=True)
                .values("id", "name")
            ),
        }
        for kind, model, readable in kinds
    }


def version_of(row: OwnRule) -> str:
    return texts.version_of(json.dumps([row.data, row.ticked], sort_keys=True))


def trait_names(member: Member) -> list[str]:
    """To suggest: whatever is on a sheet, gifts too, and the attributes that everyone has."""
    written = Trait.objects.visible_to(member).order_by().values_list("name", flat=True).distinct()
    return sorted({*member.rules.attributes, *written[:MOST_SUGGESTED]})
