"""Each attack that could be made, with everything about it that doesn't depend on the dice."""

from dataclasses import dataclass

from rules.combat import contests, modifiers
from rules.combat.field import Field, Fighter
from rules.combat.modifiers import Approach
from rules.combat.orders import Tactic
from rules.combat.structures import Structure
from rules.explained import Explained, Step
from rules.text import gettext as _
from rules.trait_checks import rating


@dataclass(frozen=True, slots=True, eq=False)
class Bout:
    attacker: Fighter
    defender: Fighter
    attack: Explained[int]
    #: None when the attack is unopposed.
    defence: Explained[int] | None
    #: The least result that hits. It is the difficulty of an unopposed attack.
    needs: int
    tactic: Tactic
    foes_tactic: Tactic
    #: The names of the traits that each rolls.
    trait: str
    foes_trait: str


def bout(field: Field, attacker: Fighter, defender: Fighter) -> Bout:
    approach = modifiers.attack(field, attacker, defender)
    guard = defence_against(field, attacker, defender)
    shift = (attacker.orders.stance, -defender.orders.stance) if field.uses_stances else (0, 0)
    return Bout(
        attacker,
        defender,
        _level(field, attacker, approach, stance=shift[0]),
        _level(field, defender, guard, stance=shift[1]) if guard else None,
        _needs(field, attacker, defender, opposed=guard is not None),
        field.tactic(attacker),
        Tactic.NORMAL if field.structure.has_turns or attacker.shoots else field.tactic(defender),
        approach.trait,
        guard.trait if guard else "",
    )


def defence_against(field: Field, attacker: Fighter, defender: Fighter) -> Approach | None:
    is_bare = (
        field.offence_bares and field.structure.has_turns and defender.committed is Tactic.ALL_OUT_OFFENCE
    )
    if is_bare or not defender.defends:
        return None
    at_once = field.structure == Structure.SIMULTANEOUS
    if attacker.shoots:
        shoots_back = at_once and defender.attacks and defender.shoots
        return None if shoots_back else modifiers.dodge(field, defender, attacker)
    if at_once and attacker not in field.heeded_by(defender):
        return None
    return modifiers.parry(field, defender, attacker)


def round_of(field: Field) -> list[list[Bout]]:
    """For each attacker in a simultaneous round, a bout with every foe that they could hit."""
    return [open_to(field, fighter) for fighter in field.fighters if fighter.id in field.targets]


def open_to(field: Field, attacker: Fighter) -> list[Bout]:
    """The bouts that an attacker's one roll goes into, the one with their target first."""
    has_one_foe = attacker.shoots or field.structure.has_turns
    foes = [field.targets[attacker.id]] if has_one_foe else field.heeded_by(attacker)
    return [bout(field, attacker, foe) for foe in foes]


def approach_for_round(field: Field, fighter: Fighter) -> Approach | None:
    """A fighter's one roll in a simultaneous round; None for someone who has no need of one."""
    if target := field.targets.get(fighter.id):
        return modifiers.attack(field, fighter, target)
    attackers = (field[id_] for id_, target in field.targets.items() if target is fighter)
    return next(filter(None, (defence_against(field, each, fighter) for each in attackers)), None)


def _level(field: Field, fighter: Fighter, approach: Approach, *, stance: int) -> Explained[int]:
    trait = rating(fighter.sheet, approach.trait, field.rules).step
    return Explained.sum(trait, *approach.modifiers, *([Step(_("Stance"), stance)] if stance else []))


def _needs(field: Field, attacker: Fighter, defender: Fighter, *, opposed: bool) -> int:
    if attacker.shoots:
        return field.shot_difficulty(attacker, defender)
    if attacker.orders.needs is not None:
        return attacker.orders.needs
    if not opposed:
        return contests.HELPLESS
    gap = defender.sheet.mass_scale - attacker.sheet.mass_scale
    return contests.minimum_to_hit(field.rules, scale_gap=gap)
