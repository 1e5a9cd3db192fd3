"""One simulated fight, from the first round to the last."""

from rules.checks import Check
from rules.combat import clashes, initiative, points
from rules.combat.clashes import Verdict
from rules.combat.field import Fighter
from rules.combat.forecast.arena import Arena, Position
from rules.combat.forecast.draws import Lottery
from rules.combat.structures import Structure, structure_from
from rules.dice.parts import Throw
from rules.sheets import Scope

#: A fight that lasts this long is a draw.
MAX_ROUNDS = 100


class Run:
    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self.structure = arena.encounter.structure
        self.by_side = arena.encounter.by_side
        self.bodies = dict(arena.fresh)
        self.targets = {id_: entrant.orders.target for id_, entrant in arena.entrants.items()}
        self.order: tuple[str, ...] = ()
        self.round = 0

    def fight(self) -> str | None:
        """The side that wins; None for a draw."""
        if self.structure is Structure.STORY:
            self.structure = Structure.SIMULTANEOUS
        while len(sides := self._sides_left()) > 1:
            if self.round == MAX_ROUNDS:
                return None
            self.round += 1
            position = self._position()
            if self.structure is Structure.BY_INITIATIVE:
                position = self._choose_structure(position)
            _ROUNDS[self.structure](self, position)
        return sides.pop() if sides else None

    def _sides_left(self) -> set[str]:
        return {self.arena.entrants[id_].side for id_, body in self.bodies.items() if not body.fitness.down}

    def _position(self) -> Position:
        present = [
            (id_, body.fitness, self.targets[id_])
            for id_, body in self.bodies.items()
            if not body.fitness.down and self.arena.entrants[id_].arrives <= self.round
        ]
        position = self.arena.position(self.structure, present)
        self.targets |= position.targets
        return position

    def _choose_structure(self, position: Position) -> Position:
        rolled = initiative.roll(position.field, self.arena.faces, by_side=True)
        self.order, self.by_side = rolled.order, True
        self.structure = structure_from(
            self.arena.rules, tied=rolled.tied, winner_wants_story=False, all_want_story=False
        )
        return self._position()

    def simultaneous(self, position: Position) -> None:
        arena, bodies = self.arena, self.bodies
        efforts = {id_: arena.effort(bodies[id_], trait, scope) for id_, trait, scope in position.rolls}
        for id_, body in bodies.items():
            if body.timed:
                bodies[id_] = arena.bodies.ticked(body, body.timed)
        for clash in clashes.simultaneous(position.field, position.bouts, efforts):
            if clash.verdict is Verdict.HIT:
                id_ = clash.bout.defender.id
                bodies[id_] = arena.struck(position.field, clash, bodies[id_])

    def alternating(self, position: Position) -> None:
        if not self.order or (self.arena.encounter.initiative_each_round and self.round > 1):
            self.order = initiative.roll(position.field, self.arena.faces, by_side=self.by_side).order
        gone: set[str] = set()
        while fighter := initiative.next_up(position.field, self.order, gone=gone):
            gone.add(fighter.id)
            if fighter.id in position.targets:
                position = self._attack(position, fighter, ())
            if (body := self.bodies[fighter.id]).timed:
                self.bodies[fighter.id] = self.arena.bodies.ticked(body, body.timed)
                position = self._position()

    def on_points(self, position: Position) -> None:
        left = {fighter.id: self._points(position, fighter) for fighter in position.field.fighters}
        timed = {id_: body.timed for id_, body in self.bodies.items() if body.timed}
        acted: list[str] = []
        attackers: dict[str, tuple[str, ...]] = {}
        while fighter := points.next_up(position.field, left, acted=acted):
            acted.append(fighter.id)
            target = position.targets.get(fighter.id)
            left[fighter.id] = points.after(
                left[fighter.id], points.Manoeuvre.ATTACK if target else points.Manoeuvre.PASS
            )
            if target:
                earlier = attackers.get(target, ())
                attackers[target] = earlier if fighter.id in earlier else (*earlier, fighter.id)
                position = self._attack(position, fighter, earlier)
        self.bodies |= {
            id_: self.arena.bodies.ticked(self.bodies[id_], effects) for id_, effects in timed.items()
        }

    def _points(self, position: Position, fighter: Fighter) -> int:
        if fighter.id not in position.points:
            check: Check = points.check_for(position.field, fighter)
            ways = check.method.naturals().ways
            prizes = [points.points_from(position.field, fighter, check.read(Throw(n))).value for n in ways]
            position.points[fighter.id] = Lottery(prizes, [*ways.values()])
        return position.points[fighter.id].draw(self.arena.generator)

    def _attack(self, position: Position, fighter: Fighter, attacked_by: tuple[str, ...]) -> Position:
        arena, bout = self.arena, position.attack(fighter, attacked_by)
        foe, body = bout.defender.id, self.bodies[bout.defender.id]
        efforts = {fighter.id: arena.effort(self.bodies[fighter.id], bout.trait, Scope.ATTACK)}
        if bout.defence:
            efforts[foe] = arena.effort(body, bout.foes_trait, Scope.DEFENCE)
        clash = clashes.single(position.field, bout, efforts)
        if clash.verdict is not Verdict.HIT:
            return position
        self.bodies[foe] = arena.struck(position.field, clash, body)
        return position if self.bodies[foe].fitness == body.fitness else self._position()


_ROUNDS = {
    Structure.SIMULTANEOUS: Run.simultaneous,
    Structure.ALTERNATING: Run.alternating,
    Structure.POINTS: Run.on_points,
}
