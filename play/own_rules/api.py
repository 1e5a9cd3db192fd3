from typing import Any
from uuid import UUID

from ninja import Router
from pydantic import BaseModel, ConfigDict, Field

from campaigns.access import member_of, member_through
from campaigns.models import Member
from campaigns.web.paging import Listing, PageNumber, paged
from play.moves.models import Move
from play.own_rules import actions, queries
from play.tracks.models import Track
from rules.own_rules.definitions import MoveDefinition, TrackDefinition

router = Router(tags=["Own rules"])


class Ticked(BaseModel):
    characters: list[UUID] | None = Field(
        default=None, max_length=500, exclude=True, description="They have it, whatever `who` says."
    )


class TrackIn(TrackDefinition, Ticked):
    pass


class MoveIn(MoveDefinition, Ticked):
    pass


class RuleOut(BaseModel):
    """The definition as it is posted, without whatever is at its default."""

    model_config = ConfigDict(extra="allow")

    id: UUID
    name: str


@router.get("/campaigns/{campaign_id}/tracks", response=Listing[RuleOut])
def list_tracks(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The tracks that the caller may know of, by name."""
    member = member_of(request.auth, campaign_id)
    return paged([queries.rule_json(member, *each) for each in queries.readable_tracks(member)], page)


@router.post("/campaigns/{campaign_id}/tracks", response=RuleOut)
def define_track(request: Any, campaign_id: UUID, track: TrackIn) -> dict[str, Any]:
    """For the GM: define a track. One that makes no sense is a 422 that names the field."""
    return _save_track(member_of(request.auth, campaign_id), track, None)


@router.post("/tracks/{track_id}", response=RuleOut)
def edit_track(request: Any, track_id: UUID, track: TrackIn) -> dict[str, Any]:
    """For the GM: replace a track's definition. Its values stay."""
    return _save_track(member_through(request.auth, Track, track_id), track, track_id)


@router.get("/campaigns/{campaign_id}/moves", response=Listing[RuleOut])
def list_moves(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The moves that the caller may know of, by name."""
    member = member_of(request.auth, campaign_id)
    return paged([queries.rule_json(member, *each) for each in queries.readable_moves(member)], page)


@router.post("/campaigns/{campaign_id}/moves", response=RuleOut)
def define_move(request: Any, campaign_id: UUID, move: MoveIn) -> dict[str, Any]:
    """For the GM: define a move. One that makes no sense is a 422 that names the field."""
    return _save_move(member_of(request.auth, campaign_id), move, None)


@router.post("/moves/{move_id}", response=RuleOut)
def edit_move(request: Any, move_id: UUID, move: MoveIn) -> dict[str, Any]:
    """For the GM: replace a move's definition. Rolls that were made keep their outcomes."""
    return _save_move(member_through(request.auth, Move, move_id), move, move_id)


def _save_track(member: Member, track: TrackIn, track_id: UUID | None) -> dict[str, Any]:
    row = actions.save_track(member, track, track_id, ticked=track.characters)
    return queries.rule_json(member, row, row.definition)


def _save_move(member: Member, move: MoveIn, move_id: UUID | None) -> dict[str, Any]:
    row = actions.save_move(member, move, move_id, ticked=move.characters)
    return queries.rule_json(member, row, row.definition)
