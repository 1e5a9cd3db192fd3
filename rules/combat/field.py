"""A fight at one moment: who stands on it, and who faces whom."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.combat import arms
from rules.combat.orders import Action, Orders, Tactic
from rules.combat.structures import Structure
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.sheets import Gear, Sheet
from rules.wounds.health import Patient
from rules.wounds.protocol import WoundSystem

#: How many can get at one foe in the open.
MAX_ROOM = 6


@dataclass(frozen=True, eq=False)
class Fighter:
    id: str
    side: str
    sheet: Sheet
    orders: Orders = Orders()  # noqa: RUF009 (frozen)
    #: Incapacitated or worse.
    down: bool = False
    #: Still a target, but unable to do anything.
    helpless: bool = False
    #: Stunned, or skipped this round.
    only_defends: bool = False
    #: Where there are turns, a tactic and haste bind a fighter whatever their orders say since.
    committed: Tactic = Tactic.NORMAL
    hasted: bool = False
    #: The ids of those who have attacked this fighter in this round.
    attacked_by: tuple[str, ...] = ()
    offers: tuple[Step, ...] = ()
    #: Their attack is rolled, so it doesn't pass to another foe if its target goes.
    aimed: bool = False

    @property
    def applying(self) -> list[Step]:
        return [step for step in self.offers if step.label in self.orders.applies]

    @cached_property
    def weapon(self) -> Gear | None:
        return arms.weapon_for(self.sheet, self.orders.weapon)

    @cached_property
    def hand_weapon(self) -> Gear | None:
        return arms.weapon_for(self.sheet, melee=True) if self.shoots else self.weapon

    @cached_property
    def shield(self) -> int:
        return arms.shield_of(self.sheet)

    @property
    def shoots(self) -> bool:
        return self.weapon is not None and self.weapon.ranged

    @cached_property
    def acts(self) -> bool:
        return not (self.down or self.helpless)

    @cached_property
    def defends(self) -> bool:
        return self.acts and not self.orders.unaware and self.orders.action != Action.OTHER

    @cached_property
    def attacks(self) -> bool:
        return self.defends and not self.only_defends and self.orders.action != Action.DEFEND


class Fitness(NamedTuple):
    """What wounds and effects leave a fighter able to do. The names are `Fighter`'s."""

    down: bool
    helpless: bool
    only_defends: bool


def fitness(system: WoundSystem, patient: Patient) -> Fitness:
    effects = patient.sheet.effects
    return Fitness(
        down=not system.can_act(patient),
        helpless=any(effect.stops_actions for effect in effects),
        only_defends=any(effect.stops_attacks for effect in effects),
    )


def offers(system: WoundSystem, patient: Patient) -> tuple[Step, ...]:
    """Modifiers that reach only some rolls: gifts, faults and hurt limbs."""
    traits = (
        Step(trait.name, trait.modifier, trait.secret) for trait in patient.sheet.traits if trait.modifier
    )
    return (*traits, *system.offers(patient))


@dataclass(frozen=True, eq=False)
class Field:
    rules: Ruleset
    structure: Structure
    #: Those who take part: nobody who is hidden or has fled.
    fighters: tuple[Fighter, ...]
    room: int = MAX_ROOM
    #: The difficulty that range and light give a shot.
    range: int = 0
    #: In turns, all-out offence leaves no defence at all, in place of -2.
    offence_bares: bool = False

    def __getitem__(self, fighter_id: str) -> Fighter:
        return self.by_id[fighter_id]

    @cached_property
    def by_id(self) -> dict[str, Fighter]:
        return {fighter.id: fighter for fighter in self.fighters}

    @cached_property
    def sides_standing(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fighter.side for fighter in self.fighters if not fighter.down))

    @property
    def uses_stances(self) -> bool:
        return self.rules.stances and self.structure == Structure.SIMULTANEOUS

    @property
    def uses_all_out(self) -> bool:
        return self.rules.all_out and not self.uses_stances and self.structure != Structure.STORY

    @property
    def has_shooters(self) -> bool:
        return any(fighter.shoots and not fighter.down for fighter in self.fighters)

    def shot_difficulty(self, shooter: Fighter, target: Fighter) -> int:
        own = shooter.orders.range
        return (self.range if own is None else own) + target.orders.cover

    def tactic(self, fighter: Fighter) -> Tactic:
        if not self.uses_all_out or fighter.only_defends or not fighter.defends:
            return Tactic.NORMAL
        if fighter.orders.tactic == Tactic.ALL_OUT_OFFENCE and (fighter.shoots or not fighter.attacks):
            return Tactic.NORMAL
        return fighter.orders.tactic

    def foes_of(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other.side != fighter.side and not other.down]

    def allies_of(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other.side == fighter.side and other.id != fighter.id]

    @cached_property
    def targets(self) -> dict[str, Fighter]:
        """Whom each attacker goes for. Those without a live target answer an attacker, or spread out."""
        attackers = [fighter for fighter in self.fighters if fighter.attacks]
        targets: dict[str, Fighter] = {}
        pressed: Counter[str] = Counter()
        crowd: Counter[str] = Counter()
        for fighter in sorted(attackers, key=self._picking_order):
            chosen = self._chosen(fighter)
            foes = [chosen] if chosen else self.foes_of(fighter)
            if fighter.aimed and not chosen:
                # In a simultaneous melee the one roll was against everyone who attacks them, too.
                is_melee = not (fighter.shoots or self.structure.has_turns)
                foes = [foe for foe in foes if is_melee and not foe.shoots and targets.get(foe.id) is fighter]
            if reachable := [foe for foe in foes if fighter.shoots or crowd[foe.id] < self.room]:
                target = min(reachable, key=lambda foe: (targets.get(foe.id) is not fighter, pressed[foe.id]))
                targets[fighter.id] = target
                pressed[target.id] += 1
                crowd[target.id] += not fighter.shoots
        return targets

    @cached_property
    def engaged(self) -> dict[str, list[Fighter]]:
        """Each fighter's foes at close quarters, their own target first."""
        close = [(self[id_], target) for id_, target in self.targets.items() if not self[id_].shoots]
        engaged: dict[str, list[Fighter]] = {fighter.id: [] for fighter in self.fighters}
        for fighter, target in close:
            engaged[fighter.id].append(target)
        for fighter, target in close:
            if fighter not in engaged[target.id]:
                engaged[target.id].append(fighter)
        return engaged

    def heeded_by(self, fighter: Fighter) -> list[Fighter]:
        target = self.targets.get(fighter.id)
        return [
            foe for foe in self.engaged[fighter.id] if foe is target or foe.id not in fighter.orders.ignored
        ]

    def _picking_order(self, fighter: Fighter) -> int:
        return 0 if self._chosen(fighter) else 2 if fighter.aimed else 1

    def _chosen(self, fighter: Fighter) -> Fighter | None:
        target = self.by_id.get(fighter.orders.target)
        return target if target and not target.down and target.side != fighter.side else None
