"""The campaign's definitions, as each member may read them."""

from collections.abc import Iterable
from typing import Any

from campaigns.models import Campaign, Member
from characters.models import Pool
from characters.pools import kinds
from play.moves import queries as moves
from play.moves.consequences import on_table_named
from play.tracks import queries as tracks
from play.tracks.models import OwnRule
from rules.own_rules import words
from rules.own_rules.definitions import Definition, MoveDefinition, TrackDefinition
from rules.own_rules.sense import Known
from rules.ruleset import Ruleset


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
    rows = [words.describe_row(row, definition, rules) for row in definition.outcomes]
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
