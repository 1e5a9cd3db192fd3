"""The orders that change most often, each as a strip of radios that takes one tap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.models import Member
from play.fights import labels
from play.fights.models import FightPhase
from play.fights.state import FightState
from rules.combat.field import Field, Fighter
from rules.combat.orders import Action, Tactic
from rules.combat.structures import Structure
from rules.damage.factors import weapons
from rules.sheets import Sheet

#: With more than this to hand, a weapon is chosen in the orders dialog.
MOST_WEAPONS = 3


@dataclass(frozen=True)
class Strip:
    #: A field of `Orders`.
    name: str
    label: str
    value: str | int
    choices: Sequence[tuple[str | int, str]]


def strips_for(member: Member, state: FightState, fighter: Fighter, seen: Sheet) -> list[Strip]:
    field = state.field
    if fighter.id not in field.by_id or not fighter.acts or state.structure is Structure.STORY:
        return []
    if state.progress.attacker and fighter.id in state.calls:
        # They are defending in someone else's turn, which none of these would change.
        return []
    if state.fight.stage == FightPhase.INITIATIVE:
        return list(_haste(state, fighter))
    has_rolled = state.fight.stage == FightPhase.ROLLING and fighter.id in state.progress.rolled
    if has_rolled and not member.is_gm:
        return [] if state.structure.has_turns else list(_target(field, fighter))
    return [
        *_target(field, fighter),
        *_action(field, fighter),
        *_weapon(fighter, seen),
        *_manner(field, fighter),
    ]


def _haste(state: FightState, fighter: Fighter) -> Iterator[Strip]:
    if state.rules.haste and state.structure is not Structure.POINTS and fighter.id in state.calls:
        choices = [(str(False), _("Steady")), (str(True), _("Hasty"))]
        yield Strip("haste", _("Haste: +1 now, −1 to attack and defence"), str(fighter.orders.haste), choices)


def _target(field: Field, fighter: Fighter) -> Iterator[Strip]:
    foes = [(foe.id, foe.sheet.name) for foe in field.foes_of(fighter)]
    if len(foes) > 1 and fighter.orders.action in (Action.ATTACK, Action.GRAB):
        target = field.targets.get(fighter.id)
        yield Strip("target", _("Target"), target.id if target else fighter.orders.target, foes)


def _action(field: Field, fighter: Fighter) -> Iterator[Strip]:
    """A shooter under fire chooses in each round. Anyone who holds back is one tap from attacking again."""
    action = fighter.orders.action
    under_fire = any(foe.shoots for foe in field.foes_of(fighter))
    if fighter.shoots and under_fire and field.structure is Structure.SIMULTANEOUS:
        choices = [(Action.ATTACK.value, _("Shoot")), (Action.DEFEND.value, _("Dodge"))]
        yield Strip("action", _("Whoever shoots can't dodge"), action.value, choices)
    elif field.structure is Structure.POINTS and not fighter.shoots:
        yield Strip("action", _("Action"), action.value, labels.actions(Action.ATTACK, Action.GRAB, action))
    elif action is not Action.ATTACK:
        yield Strip("action", _("Action"), action.value, labels.actions(Action.ATTACK, action))


def _weapon(fighter: Fighter, seen: Sheet) -> Iterator[Strip]:
    held = [(weapon.name, weapon.name) for weapon in weapons(seen) if weapon.in_use]
    if 1 < len(held) <= MOST_WEAPONS:
        yield Strip("weapon", _("Weapon"), fighter.weapon.name if fighter.weapon else "", held)


def _manner(field: Field, fighter: Fighter) -> Iterator[Strip]:
    if field.uses_all_out and (not fighter.shoots or fighter.orders.tactic is Tactic.ALL_OUT_DEFENCE):
        yield Strip("tactic", _("Tactic"), fighter.orders.tactic.value, labels.tactics())
    if field.uses_stances:
        label = _("Secret stance: − guards, + attacks")
        yield Strip("stance", label, fighter.orders.stance, labels.stances())
