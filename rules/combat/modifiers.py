"""The trait and the modifiers that a fight gives one fighter against another.

Wounds, effects and dice are not here: they come with the roll.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.combat import arms, position
from rules.combat.field import Field, Fighter
from rules.combat.orders import Animal, Tactic
from rules.combat.structures import Structure
from rules.explained import Step
from rules.text import gettext as _

#: By a shield's size: none, small, medium, large.
SHIELD_IN_MELEE = (0, -1, -1, -2)
SHIELD_AGAINST_SHOTS = (0, 0, -1, -2)
UNARMED_VALUE = -1
OUTREACHED_BY = 2


@dataclass(frozen=True, slots=True)
class Approach:
    """A trait, by name, with the modifiers that go with it."""

    trait: str
    modifiers: tuple[Step, ...] = ()


def attack(field: Field, fighter: Fighter, foe: Fighter | None) -> Approach:
    trait = fighter.orders.skill or arms.skill_for(field.rules, fighter.sheet, fighter.weapon)
    steps = [*_own(field, fighter), *_tactic(field, fighter), *position.on_attack(field, fighter, foe)]
    if fighter.orders.small_part and field.rules.small_parts:
        steps.append(Step(_("Aiming at a small part"), -1))
    if foe:
        steps += _against(field, fighter, foe, shot=fighter.shoots)
    return _approach(trait, steps)


def parry(field: Field, fighter: Fighter, foe: Fighter | None) -> Approach:
    if field.structure.has_turns:
        steps = [*_own(field, fighter), *_in_turns(fighter), *position.on_defence(field, fighter, foe)]
        return _approach(fighter.orders.defence_skill or _melee_skill(field, fighter), steps)
    if fighter.attacks and not fighter.shoots:
        # One roll is both attack and defence.
        return attack(field, fighter, foe)
    trait = fighter.orders.defence_skill or _melee_skill(field, fighter)
    return _approach(trait, [*_own(field, fighter), *_tactic(field, fighter)])


def dodge(field: Field, fighter: Fighter, shooter: Fighter) -> Approach:
    steps = [*_own(field, fighter), *position.on_defence(field, fighter, shooter)]
    steps += _in_turns(fighter) if field.structure.has_turns else _guard(field.tactic(fighter))
    if not shooter.orders.thrown:
        steps.append(Step(_("Dodging a shot"), -field.rules.dodge_penalty))
    return _approach(arms.dodge_for(field.rules, fighter.sheet), steps)


def outreached(*, own: int, foes: int) -> int:
    """Each number is a weapon's value plus a shield's size."""
    return -1 if foes - own >= OUTREACHED_BY else 0


def _approach(trait: str, steps: Iterable[Step]) -> Approach:
    return Approach(trait, tuple(step for step in steps if step.amount))


def _melee_skill(field: Field, fighter: Fighter) -> str:
    if fighter.orders.skill and not fighter.shoots:
        return fighter.orders.skill
    return arms.skill_for(field.rules, fighter.sheet, fighter.hand_weapon)


def _own(field: Field, fighter: Fighter) -> Iterator[Step]:
    yield Step(fighter.orders.reason or _("Situation"), fighter.orders.modifier)
    yield from fighter.applying
    if fighter.hasted:
        yield Step(_("Haste"), -1)
    if field.structure == Structure.SIMULTANEOUS and field.rules.outnumbering:
        threats = [foe for foe in field.heeded_by(fighter) if foe.attacks]
        yield Step(_("Outnumbered"), -max(0, len(threats) - 1))


def _tactic(field: Field, fighter: Fighter) -> Iterator[Step]:
    tactic = field.tactic(fighter)
    if tactic == Tactic.ALL_OUT_OFFENCE:
        yield Step(_("All-out offence"), 1)
    elif not field.structure.has_turns:
        yield from _guard(tactic)


def _guard(tactic: Tactic) -> Iterator[Step]:
    if tactic == Tactic.ALL_OUT_DEFENCE:
        yield Step(_("All-out defence"), 2)


def _in_turns(fighter: Fighter) -> Iterator[Step]:
    yield from _guard(fighter.committed)
    if fighter.committed == Tactic.ALL_OUT_OFFENCE:
        yield Step(_("Open after all-out offence"), -2)
    if fighter.orders.animal == Animal.CARNIVORE:
        yield Step(_("A carnivore's defence"), -1)
    elif fighter.orders.animal == Animal.PREY:
        yield Step(_("A prey animal's defence"), 1)


def _against(field: Field, fighter: Fighter, foe: Fighter, *, shot: bool) -> Iterator[Step]:
    if not foe.defends:
        return
    if field.rules.shields:
        yield Step(_("Foe's shield"), (SHIELD_AGAINST_SHOTS if shot else SHIELD_IN_MELEE)[foe.shield])
    if field.rules.weapon_reach and not shot:
        yield Step(_("Foe's bigger weapon"), outreached(own=_reach(fighter), foes=_reach(foe)))


def _reach(fighter: Fighter) -> int:
    weapon = fighter.hand_weapon
    return (UNARMED_VALUE if weapon is None else weapon.odf or 0) + fighter.shield
