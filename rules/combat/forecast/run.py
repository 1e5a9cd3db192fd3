"""One simulated fight: the engine, with dice drawn quickly and wounds kept in memory."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.combat.clashes import Effort, Verdict
from rules.combat.engine import Awaiting, Engine, Pace, Position
from rules.combat.field import Fighter
from rules.combat.forecast.arena import Arena, Midway, Presence
from rules.combat.forecast.bodies import Body
from rules.combat.initiative import Initiative
from rules.combat.orders import Tactic
from rules.combat.points import Manoeuvre
from rules.combat.structures import Structure
from rules.dice.parts import Throw
from rules.dice.typed import Typed
from rules.sheets import Scope

#: A fight that lasts this long is a draw.
MAX_ROUNDS = 100
#: No dice are down.
_NOTHING = Midway(Pace(Structure.SIMULTANEOUS))


class Simulation(Engine):
    def __init__(self, arena: Arena) -> None:
        encounter = arena.encounter
        structure = Structure.SIMULTANEOUS if encounter.structure is Structure.STORY else encounter.structure
        super().__init__(Pace(structure, encounter.by_side, encounter.initiative_each_round), arena.faces)
        self.arena = arena
        self.bodies = dict(arena.fresh)
        self.targets = {id_: entrant.orders.target for id_, entrant in arena.entrants.items()}
        self.sides = self._sides_left()
        #: What the table has done toward the present beat.
        self._begun = _NOTHING
        self._counting: set[str] = set()
        self._position: Position | None = None
        #: Whether the position holds anyone's haste or tactic, which the next beat may end.
        self._is_marked = False
        self._up: Fighter | None = None

    @property
    def round(self) -> int:
        return min(self.pace.round, MAX_ROUNDS)

    def fight(self) -> str | None:
        """The side that wins; None for a draw."""
        if midway := self.arena.encounter.midway:
            self._take_over(midway)
        else:
            self.begin_round()
        while len(self.sides) > 1:
            if self.pace.round > MAX_ROUNDS:
                return None
            self.step()
        return next(iter(self.sides), None)

    def step(self) -> None:
        """What the table would do next, if everyone attacked at every chance."""
        pace = self.pace
        if pace.awaiting is Awaiting.WOUNDS:
            self.go_on()
        elif pace.awaiting is Awaiting.INITIATIVE:
            self.roll_order(self._begun.initiative)
            self.next_beat()
        elif not pace.structure.has_turns:
            position = self.position()
            self.keep_targets(position.targets)
            self._come_to_blows(position.rolls, attacker="")
        elif fighter := self._up or self.position().field.by_id.get(self._begun.attacker) or self.up():
            self._act(fighter)
        else:
            self.go_on()

    def position(self) -> Position:
        pace = self.pace
        if self._position is None:
            present = [
                self._presence(id_, body)
                for id_, body in self.bodies.items()
                if not body.fitness.down and self.arena.entrants[id_].arrives <= pace.round
            ]
            self._position = self.arena.position(pace.structure, present)
            self._is_marked = bool(pace.hasted or pace.committed)
        return self._position

    def keep_targets(self, targets: Mapping[str, str]) -> None:
        if not targets.items() <= self.targets.items():
            self.targets.update(targets)
            self._position = None

    def start_counting(self, only: str = "") -> None:
        for id_ in (only,) if only else self.bodies:
            if (body := self.bodies[id_]).timed:
                self.bodies[id_] = self.arena.bodies.counting(body)
                self._counting.add(id_)

    def count_down(self) -> None:
        while self._counting:
            body = self.bodies[self._counting.pop()]
            self._become(self.arena.bodies.ticked(body, body.counted))

    def roll_points(self, fighter: Fighter, given: Typed | Throw) -> int:
        return self.arena.points(self.position(), fighter, given)

    def round_begun(self) -> None:
        if self.pace.round in self.arena.arrivals:
            self._position = None

    def beat_begun(self) -> None:
        self._up = None
        if self._begun is not _NOTHING or self._is_marked:
            self._begun, self._position = _NOTHING, None

    def initiative_rolled(self, rolled: Initiative) -> None:
        self._position = None

    def turn_begun(self, fighter: Fighter) -> None:
        self._up = fighter

    def _take_over(self, midway: Midway) -> None:
        pace = midway.pace
        self.pace = replace(
            pace, points=dict(pace.points), committed=dict(pace.committed), attacked_by=dict(pace.attacked_by)
        )
        self._begun, self._counting = midway, {id_ for id_, body in self.bodies.items() if body.counted}
        for id_, demand in midway.owed:
            self._become(self.arena.bodies.tried(self.bodies[id_], demand, self.faces))
        for id_, injury in midway.proposed:
            self._become(self.arena.bodies.struck(self.bodies[id_], injury, self.faces))
        self.catch_up()

    def _act(self, fighter: Fighter) -> None:
        if (target := self.position().targets.get(fighter.id)) is None:
            self.take_turn(fighter, Manoeuvre.PASS)
            return
        if target != self.targets[fighter.id]:
            self.keep_targets({fighter.id: target})
        bout = self.attack_of(fighter.id)
        rolls = [(fighter.id, bout.trait, Scope.ATTACK)]
        if bout.defence:
            rolls.append((bout.defender.id, bout.foes_trait, Scope.DEFENCE))
        self._come_to_blows(rolls, attacker=fighter.id)

    def _come_to_blows(self, rolls: Iterable[tuple[str, str, Scope]], *, attacker: str) -> None:
        arena, field = self.arena, self.position().field
        fought = self.exchange(self._efforts(rolls), attacker=attacker)
        # Every wound is proposed before any lands, as at the table.
        injuries = [
            (clash.bout.defender.id, arena.injury(field, clash, self.bodies[clash.bout.defender.id]))
            for clash in fought
            if clash.verdict is Verdict.HIT
        ]
        self.close_exchange(fought)
        for id_, injury in injuries:
            if injury.grade:
                self._become(arena.bodies.struck(self.bodies[id_], injury, self.faces))

    def _efforts(self, rolls: Iterable[tuple[str, str, Scope]]) -> dict[str, Effort]:
        arena, efforts, shared = self.arena, dict(self._begun.efforts), self._begun.shared
        for id_, trait, scope in rolls:
            if id_ in efforts:
                continue
            body = self.bodies[id_]
            efforts[id_] = arena.effort(body, trait, scope)
            if id_ in arena.sharing:
                shared = arena.shared() if shared is None else shared
                efforts[id_] = Effort(efforts[id_].total + shared, efforts[id_].natural)
            if body.has_one_roll_effects:
                self._become(arena.bodies.after_rolling(body, scope))
        return efforts

    def _presence(self, id_: str, body: Body) -> Presence:
        fitness = body.fitness._replace(only_defends=True) if id_ in self._begun.holding else body.fitness
        committed = self.pace.committed.get(id_, Tactic.NORMAL)
        return (id_, fitness, self.targets[id_], committed, id_ in self.pace.hasted)

    def _become(self, body: Body) -> None:
        before, self.bodies[body.id] = self.bodies[body.id], body
        if body.fitness != before.fitness:
            self._position = None
            if body.fitness.down != before.fitness.down:
                self.sides = self._sides_left()

    def _sides_left(self) -> set[str]:
        return {self.arena.entrants[id_].side for id_, body in self.bodies.items() if not body.fitness.down}
