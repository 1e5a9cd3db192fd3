"""Initiative points: rolled each round, and spent by whoever has the most."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from rules.attributes import HUMAN_POINTS_LIMIT
from rules.checks import Check, Outcome
from rules.combat import position
from rules.combat.field import Field, Fighter
from rules.errors import Refused
from rules.explained import Explained, Step
from rules.text import gettext as _
from rules.text import ngettext

BASE = 3


class Manoeuvre(StrEnum):
    ATTACK = "attack"
    GRAB = "grab"
    MOVE = "move"
    #: Use, draw, swap or reload something.
    USE = "use"
    PASS = "pass"


COSTS = {Manoeuvre.ATTACK: 1, Manoeuvre.GRAB: 1, Manoeuvre.MOVE: 2, Manoeuvre.USE: 2}


def check_for(field: Field, fighter: Fighter) -> Check:
    steps = [Step(_("Base"), BASE), Step(_("Awareness"), fighter.orders.initiative)]
    return Check(tuple(step for step in (*steps, *position.on_points(field, fighter)) if step.amount))


def points_from(field: Field, fighter: Fighter, outcome: Outcome) -> Explained[int]:
    # An Initiative left at the baseline was never filled in, and would mean never acting.
    limit = max(fighter.sheet.level(field.rules.points_limit_trait), 0) or HUMAN_POINTS_LIMIT
    points = min(max(outcome.result, 0), limit)
    kept = [Step(_("Limit"), points - outcome.result)] if points != outcome.result else []
    return Explained.sum(*outcome.steps, *kept)


def next_up(field: Field, points: Mapping[str, int], *, acted: Sequence[str]) -> Fighter | None:
    """`acted` lists who has acted, the latest last. None when the round is over."""
    latest = {id_: index for index, id_ in enumerate(acted)}
    return max(
        (fighter for fighter in field.fighters if fighter.acts and points.get(fighter.id, 0) > 0),
        key=lambda fighter: (points[fighter.id], fighter.orders.began_it, -latest.get(fighter.id, -1)),
        default=None,
    )


def after(points: int, move: Manoeuvre) -> int:
    """What is left. Passing gives up the rest."""
    cost = COSTS.get(move, points)
    if cost > points:
        raise Refused(
            ngettext(
                "That costs %(cost)s point, with only %(points)s left. Do something quicker, or pass.",
                "That costs %(cost)s points, with only %(points)s left. Do something quicker, or pass.",
                cost,
            )
            % {"cost": cost, "points": points}
        )
    return points - cost
