from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.models import Status
from characters.queries import in_play
from play.conflicts import settling
from play.conflicts.efforts import did_help
from play.conflicts.models import Conflict, Help, MagicalFact, Side
from play.rolls.consequences import consequences_of
from rules import conflicts
from rules.wounds.systems import wound_system

OUTCOME_SHOWS_FOR = timedelta(minutes=15)


@dataclass(frozen=True)
class SideView:
    id: UUID
    name: str
    goal: str
    is_mine: bool
    suited: bool
    #: Each helper's name, and whether they earned a die.
    helpers: list[tuple[str, bool]]
    result: int | None
    standing: str
    is_ahead: bool
    stands: bool


@dataclass(frozen=True)
class Board:
    id: UUID
    round: int
    is_open: bool
    difficulty: str
    dangerous: bool
    sides: list[SideView]
    goals_stated: bool
    any_rolled: bool
    margin: int | None
    loser: str
    #: The grades that the loser might take, with their names.
    harms: list[tuple[int, str]]
    #: The member's characters who could still lend a hand.
    onlookers: list[tuple[UUID, str]]
    #: A roll was changed after it closed, and the harm was left as it had landed.
    is_outdated: bool = False


def difficulty_name(level: int) -> str:
    name = conflicts.DIFFICULTIES.get(level)
    return f"{level} {_(name)}" if name else str(level)


def boards(member: Member) -> list[Board]:
    if not member.rules.margin_conflicts:
        return []
    found = Conflict.objects.visible_to(member).filter(is_open=True)
    return [board for conflict in found if (board := _board(member, conflict))]


def boards_or_outcome(member: Member) -> list[Board]:
    """With none under way, the one that has just ended stays up, so that its outcome can be read."""
    if (under_way := boards(member)) or not member.rules.margin_conflicts:
        return under_way
    recent = Conflict.objects.visible_to(member).filter(created__gt=timezone.now() - OUTCOME_SHOWS_FOR).last()
    board = _board(member, recent) if recent else None
    return [board] if board and board.margin is not None else []


def facts(member: Member) -> list[Mapping[str, Any]]:
    return list(MagicalFact.objects.visible_to(member).values("id", "text", "worth"))


def _board(member: Member, conflict: Conflict) -> Board | None:
    sides = settling.sides_of(conflict)
    if not all(side.is_visible_to(member) for side in sides):
        return None
    margin = settling.margin_of(conflict, sides)
    helps = list(
        Help.objects.visible_to(member).filter(side__in=sides).with_ancestors().select_related("roll")
    )
    loser, grades = settling.harm_in(conflict, sides, margin or 0)
    names = wound_system(member.rules).grades()
    busy = [side.character_id for side in sides] + [each.character_id for each in helps]
    onlookers = (
        in_play(member).filter(status=Status.ACTIVE).exclude(pk__in=busy).exclude(is_npc=True, in_scene=False)
    )
    return Board(
        id=conflict.pk,
        round=conflict.round,
        is_open=conflict.is_open,
        difficulty="" if conflict.difficulty is None else difficulty_name(conflict.difficulty),
        dangerous=conflict.dangerous,
        sides=[
            _side(member, side, helps, margin and margin * sign)
            for side, sign in zip(sides, (1, -1), strict=False)
        ],
        goals_stated=all(side.goal for side in sides),
        any_rolled=any(side.roll_id for side in sides),
        margin=margin and abs(margin),
        loser=str(loser),
        harms=[(grade, names[grade - 1]) for grade in grades],
        onlookers=[(each.pk, each.name) for each in onlookers if each.is_editable_by(member)],
        is_outdated=not conflict.is_open and _is_outdated(sides[0]),
    )


def _is_outdated(side: Side) -> bool:
    return side.roll is not None and consequences_of(side.roll).exclude(kept_despite="").exists()


def _side(member: Member, side: Side, helps: list[Help], ahead: int | None) -> SideView:
    return SideView(
        id=side.pk,
        name=str(side),
        goal=side.goal,
        is_mine=side.is_editable_by(member),
        suited=side.suited,
        helpers=[(str(each), did_help(each)) for each in helps if each.side_id == side.pk],
        result=side.roll.figures_for(member).result if side.roll else None,
        standing="" if ahead is None else conflicts.standing(ahead),
        is_ahead=(ahead or 0) > 0,
        stands=side.stands,
    )
