"""One encounter, fought again and again. Whatever doesn't depend on the dice is worked out once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from rules.combat import hits, initiative, points
from rules.combat.clashes import Clash, Effort
from rules.combat.engine import Pace, Position
from rules.combat.field import MAX_ROOM, Field, Fighter, Fitness, offers
from rules.combat.forecast.bodies import Bodies, Body, counted
from rules.combat.forecast.draws import CountedFaces, Lottery, efforts_of, points_of
from rules.combat.initiative import Given
from rules.combat.npc_dice import SHARED_DICE
from rules.combat.orders import Action, Orders, Tactic
from rules.combat.structures import Structure
from rules.damage.proposals import propose
from rules.dice.method import Method
from rules.dice.parts import Throw
from rules.dice.typed import Typed
from rules.ruleset import Ruleset
from rules.sheets import Scope
from rules.trait_checks import check_for
from rules.wounds.health import Injury, Patient
from rules.wounds.outcomes import Demand
from rules.wounds.systems import wound_system
from rules.wounds.systems.non_linear import NonLinear

#: A large battle seldom repeats itself, so its memory is emptied at this size.
MAX_REMEMBERED = 5000

#: A fighter's id, fitness and target, and perhaps the tactic that they are committed to and their haste.
Presence = tuple[str, Fitness, str] | tuple[str, Fitness, str, Tactic, bool]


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
    #: Explained on `rules.combat.npc_dice.OwnDice`.
    shares: bool = False
    #: The ids of the effects that the round, or turn, under way counts against.
    counting: tuple[str, ...] = ()


@dataclass(frozen=True)
class Midway:
    """Where a running fight stands. Its present round is the forecast's first."""

    pace: Pace
    #: The dice that are down, toward the order or toward the next exchange.
    initiative: Given = field(default_factory=dict)
    efforts: Mapping[str, Effort] = field(default_factory=dict)
    shared: int | None = None
    #: In turns, whose attack awaits its defence.
    attacker: str = ""
    #: Who makes no attack in this exchange.
    holding: frozenset[str] = frozenset()
    #: Wounds and resistance rolls that wait, each after its fighter's id.
    proposed: tuple[tuple[str, Injury], ...] = ()
    owed: tuple[tuple[str, Demand], ...] = ()


@dataclass(frozen=True)
class Encounter:
    rules: Ruleset
    entrants: tuple[Entrant, ...]
    structure: Structure = Structure.SIMULTANEOUS
    room: int = MAX_ROOM
    by_side: bool = False
    initiative_each_round: bool = False
    range: int = 0
    offence_bares: bool = False
    midway: Midway | None = None


class Arena:
    def __init__(self, encounter: Encounter, generator: Random) -> None:
        self.encounter = encounter
        self.rules = encounter.rules
        self.generator = generator
        self.faces = CountedFaces(generator)
        self.system = wound_system(self.rules)
        self.entrants = {entrant.id: entrant for entrant in encounter.entrants}
        self.arrivals = {entrant.arrives for entrant in encounter.entrants}
        self.sharing = {entrant.id for entrant in encounter.entrants if entrant.shares}
        self.bodies = Bodies(self.system, merges=isinstance(self.system, NonLinear))
        self.fresh = {
            entrant.id: self.bodies.of(entrant.id, counted(entrant.patient, entrant.counting))
            for entrant in encounter.entrants
        }
        self._fighters: dict[Presence, Fighter] = {}
        self._positions: dict[tuple[Structure, tuple[Fighter, ...]], Position] = {}
        self._efforts: dict[object, Lottery[Effort]] = {}
        self._points: dict[tuple[Position, str], Lottery[int]] = {}
        self._injuries: dict[object, Injury] = {}
        # Only a death guard makes a wound depend on the wounds before it.
        self._guarded = self.rules.guard_three_levels or self.rules.guard_near_death
        covered = any(gear.covers for each in encounter.entrants for gear in each.patient.sheet.gear)
        # Where a hit lands is rolled only when it could change the harm.
        self.rolls_locations = covered or self.system.uses_parts or self.rules.head_knockout

    def position(self, structure: Structure, present: Sequence[Presence]) -> Position:
        key = (structure, tuple([self._fighters.get(each) or self._fighter(each) for each in present]))
        if key not in self._positions:
            if len(self._positions) > MAX_REMEMBERED:
                self._positions.clear()
                self._points.clear()
            self._positions[key] = Position(
                Field(
                    self.rules, *key, self.encounter.room, self.encounter.range, self.encounter.offence_bares
                )
            )
        return self._positions[key]

    def effort(self, body: Body, trait: str, scope: Scope) -> Effort:
        if (lottery := body.efforts.get((trait, scope))) is None:
            lottery = body.efforts[trait, scope] = self._lottery(body, trait, scope)
        return lottery.draw(self.generator)

    def shared(self) -> int:
        return SHARED_DICE.throw(self.faces).natural

    def points(self, position: Position, fighter: Fighter, given: Typed | Throw) -> int:
        if given is not None:
            outcome = initiative.outcome_of(points.check_for(position.field, fighter), self.faces, given)
            return points.points_from(position.field, fighter, outcome).value
        if (lottery := self._points.get((position, fighter.id))) is None:
            lottery = self._points[position, fighter.id] = points_of(position.field, fighter)
        return lottery.draw(self.generator)

    def struck(self, field: Field, clash: Clash, body: Body) -> Body:
        injury = self.injury(field, clash, body)
        return self.bodies.struck(body, injury, self.faces) if injury.grade else body

    def _lottery(self, body: Body, trait: str, scope: Scope) -> Lottery[Effort]:
        sheet = body.patient.sheet
        key = (body.id, trait, scope, body.penalty, sheet.effects)
        if (lottery := self._efforts.get(key)) is None:
            method = self.entrants[body.id].method
            check = check_for(sheet, trait, self.rules, penalty=body.penalty, scope=scope, method=method)
            lottery = self._efforts[key] = efforts_of(check)
        return lottery

    def injury(self, field: Field, clash: Clash, body: Body) -> Injury:
        part = hits.landing(self.rules, clash, self.faces).part if self.rolls_locations else ""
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

    def _fighter(self, key: Presence) -> Fighter:
        id_, fitness, target = key[:3]
        committed, hasted = key[3:] if len(key) == 5 else (Tactic.NORMAL, False)
        entrant = self.entrants[id_]
        plain = {"action": Action.ATTACK, "tactic": Tactic.NORMAL, "unaware": False, "haste": False}
        orders = replace(entrant.orders, target=target, **plain)  # type: ignore[arg-type]
        offered = offers(self.system, entrant.patient)
        self._fighters[key] = Fighter(
            id_,
            entrant.side,
            entrant.patient.sheet,
            orders,
            *fitness,
            committed=committed,
            hasted=hasted,
            offers=offered,
        )
        return self._fighters[key]
