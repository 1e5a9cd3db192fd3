"""One encounter, fought again and again. Whatever doesn't depend on the dice is worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from rules.combat import bouts, hits
from rules.combat.bouts import Bout
from rules.combat.clashes import Clash, Effort
from rules.combat.field import MAX_ROOM, Field, Fighter, Fitness, offers
from rules.combat.forecast.bodies import Bodies, Body
from rules.combat.forecast.draws import CountedFaces, Lottery, efforts_of
from rules.combat.orders import Action, Orders, Tactic
from rules.combat.structures import Structure
from rules.damage.proposals import propose
from rules.dice.method import Method
from rules.ruleset import Ruleset
from rules.sheets import Scope
from rules.trait_checks import check_for
from rules.wounds.health import Injury, Patient
from rules.wounds.systems import wound_system
from rules.wounds.systems.non_linear import NonLinear

#: A large battle seldom repeats itself, so its memory is emptied at this size.
MAX_REMEMBERED = 5000


@dataclass(frozen=True)
class Entrant:
    id: str
    side: str
    patient: Patient
    orders: Orders = Orders()  # noqa: RUF009 (frozen)
    #: The round in which they join.
    arrives: int = 1
    #: In place of the campaign's dice.
    method: Method | None = None


@dataclass(frozen=True)
class Encounter:
    rules: Ruleset
    entrants: tuple[Entrant, ...]
    structure: Structure = Structure.SIMULTANEOUS
    room: int = MAX_ROOM
    by_side: bool = False
    initiative_each_round: bool = False
    range: int = 0


class Position:
    """A field, with its bouts."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.targets = {id_: target.id for id_, target in field.targets.items()}
        self.attacks: dict[tuple[str, tuple[str, ...]], Bout] = {}
        self.points: dict[str, Lottery[int]] = {}

    @cached_property
    def bouts(self) -> list[list[Bout]]:
        return bouts.round_of(self.field)

    @cached_property
    def rolls(self) -> list[tuple[str, str, Scope]]:
        """The id, trait and scope of each roll in a simultaneous round."""
        return [
            (fighter.id, approach.trait, Scope.ATTACK if fighter.id in self.targets else Scope.DEFENCE)
            for fighter in self.field.fighters
            if (approach := bouts.approach_for_round(self.field, fighter))
        ]

    def attack(self, attacker: Fighter, attacked_by: tuple[str, ...]) -> Bout:
        if (attacker.id, attacked_by) not in self.attacks:
            defender = replace(self.field.targets[attacker.id], attacked_by=attacked_by)
            self.attacks[attacker.id, attacked_by] = bouts.bout(self.field, attacker, defender)
        return self.attacks[attacker.id, attacked_by]


class Arena:
    def __init__(self, encounter: Encounter, generator: Random) -> None:
        self.encounter = encounter
        self.rules = encounter.rules
        self.generator = generator
        self.faces = CountedFaces(generator)
        self.system = wound_system(self.rules)
        self.entrants = {entrant.id: entrant for entrant in encounter.entrants}
        # On points a stun is told from the one that it replaces, which merged bodies can't do.
        merges = isinstance(self.system, NonLinear) and encounter.structure is not Structure.POINTS
        self.bodies = Bodies(self.system, merges=merges)
        self.fresh = {
            entrant.id: self.bodies.of(entrant.id, entrant.patient) for entrant in encounter.entrants
        }
        self._fighters: dict[tuple[str, Fitness, str], Fighter] = {}
        self._positions: dict[tuple[Structure, tuple[Fighter, ...]], Position] = {}
        self._efforts: dict[object, Lottery[Effort]] = {}
        self._injuries: dict[object, Injury] = {}
        # Only a death guard makes a wound depend on the wounds before it.
        self._guarded = self.rules.guard_three_levels or self.rules.guard_near_death
        covered = any(gear.covers for each in encounter.entrants for gear in each.patient.sheet.gear)
        # Where a hit lands is rolled only when it could change the harm.
        self._places = covered or self.system.uses_parts or self.rules.head_knockout

    def position(self, structure: Structure, present: Sequence[tuple[str, Fitness, str]]) -> Position:
        """Each of those present is an id, with their fitness and their target."""
        key = (structure, tuple([self._fighters.get(each) or self._fighter(each) for each in present]))
        if key not in self._positions:
            if len(self._positions) > MAX_REMEMBERED:
                self._positions.clear()
            self._positions[key] = Position(
                Field(self.rules, *key, self.encounter.room, self.encounter.range)
            )
        return self._positions[key]

    def effort(self, body: Body, trait: str, scope: Scope) -> Effort:
        if (lottery := body.efforts.get((trait, scope))) is None:
            lottery = body.efforts[trait, scope] = self._lottery(body, trait, scope)
        return lottery.draw(self.generator)

    def struck(self, field: Field, clash: Clash, body: Body) -> Body:
        injury = self._injury(field, clash, body)
        return self.bodies.struck(body, injury, self.faces) if injury.grade else body

    def _lottery(self, body: Body, trait: str, scope: Scope) -> Lottery[Effort]:
        sheet = body.patient.sheet
        key = (body.id, trait, scope, body.penalty, sheet.effects)
        if (lottery := self._efforts.get(key)) is None:
            method = self.entrants[body.id].method
            check = check_for(sheet, trait, self.rules, penalty=body.penalty, scope=scope, method=method)
            lottery = self._efforts[key] = efforts_of(check)
        return lottery

    def _injury(self, field: Field, clash: Clash, body: Body) -> Injury:
        part = hits.landing(self.rules, clash, self.faces).part if self._places else ""
        bout = clash.bout
        knocks_out = clash.attack if self.rules.head_knockout else 0
        key = (
            bout.attacker.id,
            bout.defender.id,
            clash.degree,
            clash.critical,
            clash.swept,
            knocks_out,
            part,
        )
        if (injury := self._injuries.get(key)) is None:
            thrown = self.faces.thrown
            blow = hits.blow_of(field, clash, body.patient, location=part)
            injury = propose(blow, self.rules, self.faces).injury
            if self.faces.thrown == thrown and not self._guarded:
                self._injuries[key] = injury
        return injury

    def _fighter(self, key: tuple[str, Fitness, str]) -> Fighter:
        id_, fitness, target = key
        entrant = self.entrants[id_]
        plain = {"action": Action.ATTACK, "tactic": Tactic.NORMAL, "unaware": False, "haste": False}
        orders = replace(entrant.orders, target=target, **plain)  # type: ignore[arg-type]
        offered = offers(self.system, entrant.patient)
        self._fighters[key] = Fighter(
            id_, entrant.side, entrant.patient.sheet, orders, *fitness, offers=offered
        )
        return self._fighters[key]
