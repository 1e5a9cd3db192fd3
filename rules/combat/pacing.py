"""Whose turn it is, and who has still to roll, in each structure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from rules.checks import Check
from rules.combat import arms, bouts, initiative, modifiers, points
from rules.combat.field import Field, Fighter
from rules.combat.modifiers import Approach
from rules.combat.orders import Action, Tactic
from rules.combat.structures import Structure
from rules.explained import Step
from rules.sheets import Scope
from rules.text import gettext as _

MAX_STORY_MODIFIER = 3


class Role(StrEnum):
    ATTACK = "attack"
    DEFEND = "defend"
    STORY = "story"
    #: For the order of turns, or for the round's points.
    INITIATIVE = "first"

    @property
    def scope(self) -> Scope:
        return {Role.ATTACK: Scope.ATTACK, Role.DEFEND: Scope.DEFENCE}.get(self, Scope.ALL)


@dataclass(frozen=True)
class Segment:
    """What the GM asks for in a story element."""

    #: Empty for each fighter's own weapon skill.
    trait: str = ""
    modifier: int = 0
    rolls: int = 1


@dataclass(frozen=True)
class Progress:
    """How far a round has come. Fighters are named by their ids."""

    order: tuple[str, ...] = ()
    #: Who has acted in this round, the latest last.
    acted: tuple[str, ...] = ()
    points: Mapping[str, int] = field(default_factory=dict)
    #: How many rolls each has made toward the next exchange.
    rolled: Mapping[str, int] = field(default_factory=dict)
    #: In turns, who has rolled an attack that awaits its defence.
    attacker: str = ""
    skipped: frozenset[str] = frozenset()
    segment: Segment = Segment()


@dataclass(frozen=True)
class Call:
    """A roll that the fight waits for."""

    fighter: Fighter
    role: Role
    approach: Approach
    foe: Fighter | None = None
    times: int = 1


def up(field: Field, progress: Progress) -> Fighter | None:
    """None where there are no turns, and when the round is over."""
    if not field.structure.has_turns:
        return None
    if progress.attacker in field.targets:
        return field[progress.attacker]
    return next_up(field, order=progress.order, acted=progress.acted, left=progress.points)


def next_up(
    field: Field, *, order: Sequence[str], acted: Sequence[str], left: Mapping[str, int]
) -> Fighter | None:
    if field.structure is Structure.POINTS:
        return points.next_up(field, left, acted=acted)
    return initiative.next_up(field, order, gone=acted)


def calls(field: Field, progress: Progress) -> dict[str, Call]:
    if field.structure.has_turns:
        wanted = _in_turn(field, progress)
    elif field.structure is Structure.STORY:
        wanted = [_in_story(field, fighter, progress) for fighter in field.fighters if fighter.acts]
    else:
        wanted = [call for fighter in field.fighters if (call := _in_round(field, fighter))]
    return {
        call.fighter.id: call
        for call in wanted
        if call.times > progress.rolled.get(call.fighter.id, 0) and call.fighter.id not in progress.skipped
    }


def awaited(field: Field, progress: Progress) -> list[Call]:
    """The calls that hold up the exchange. A story element is about the player characters."""
    is_story = field.structure is Structure.STORY
    return [call for call in calls(field, progress).values() if not (is_story and call.fighter.sheet.is_npc)]


def initiative_check(field: Field, fighter: Fighter) -> Check:
    return (points if field.structure is Structure.POINTS else initiative).check_for(field, fighter)


def initiative_calls(field: Field, progress: Progress, *, by_side: bool) -> dict[str, Call]:
    return {
        fighter.id: Call(fighter, Role.INITIATIVE, Approach("", initiative_check(field, fighter).steps))
        for fighter in initiative.rollers(field, by_side=by_side)
        if fighter.id not in progress.rolled
    }


def is_joined(field: Field, progress: Progress) -> bool:
    """Whether there is an exchange to work out, once everyone has rolled."""
    if field.structure.has_turns:
        return progress.attacker in field.targets
    return bool(progress.rolled or progress.skipped)


def guards(field: Field, fighter: Fighter, move: points.Manoeuvre) -> bool:
    """Whether this use of a turn is an all-out defence."""
    return move is points.Manoeuvre.PASS and field.tactic(fighter) is Tactic.ALL_OUT_DEFENCE


def attack_move(fighter: Fighter) -> points.Manoeuvre:
    return points.Manoeuvre.GRAB if fighter.orders.action is Action.GRAB else points.Manoeuvre.ATTACK


def role_in_round(field: Field, fighter: Fighter) -> Role:
    attacks = fighter.id in field.targets and field.tactic(fighter) is not Tactic.ALL_OUT_DEFENCE
    return Role.ATTACK if attacks else Role.DEFEND


def _in_round(field: Field, fighter: Fighter) -> Call | None:
    if (approach := bouts.approach_for_round(field, fighter)) is None:
        return None
    return Call(fighter, role_in_round(field, fighter), approach, field.targets.get(fighter.id))


def _in_turn(field: Field, progress: Progress) -> list[Call]:
    fighter = up(field, progress)
    if fighter is None or (target := field.targets.get(fighter.id)) is None:
        return []
    if progress.attacker != fighter.id:
        holds_back = field.tactic(fighter) is Tactic.ALL_OUT_DEFENCE
        return (
            []
            if holds_back
            else [Call(fighter, Role.ATTACK, modifiers.attack(field, fighter, target), target)]
        )
    guard = bouts.defence_against(field, fighter, target)
    return [Call(target, Role.DEFEND, guard, fighter)] if guard else []


def _in_story(field: Field, fighter: Fighter, progress: Progress) -> Call:
    segment, orders = progress.segment, fighter.orders
    trait = segment.trait or orders.skill or arms.skill_for(field.rules, fighter.sheet, fighter.weapon)
    steps = (
        Step(_("Circumstances"), segment.modifier),
        Step(orders.reason or _("Situation"), orders.modifier),
        *fighter.applying,
    )
    return Call(
        fighter, Role.STORY, Approach(trait, tuple(s for s in steps if s.amount)), times=segment.rolls
    )
