"""How a fight goes from beat to beat. The table and the forecast both run this, and differ only in upkeep."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from rules.chance import FaceSource
from rules.combat import bouts, clashes, initiative, pacing, points
from rules.combat.bouts import Bout
from rules.combat.clashes import Clash, Efforts
from rules.combat.field import Field, Fighter
from rules.combat.initiative import Given, Initiative
from rules.combat.orders import Tactic
from rules.combat.structures import Structure, structure_from
from rules.dice.parts import Throw
from rules.dice.typed import Typed
from rules.sheets import Scope


class Awaiting(StrEnum):
    INITIATIVE = "initiative"
    ROLLS = "rolling"
    #: The exchange is worked out, and its wounds have yet to land.
    WOUNDS = "wounds"


@dataclass(slots=True)
class Pace:
    """All that the engine remembers. Fighters are named by their ids."""

    structure: Structure
    by_side: bool = False
    initiative_each_round: bool = False
    round: int = 0
    awaiting: Awaiting = Awaiting.ROLLS
    #: These three are explained on `pacing.Progress`.
    order: tuple[str, ...] = ()
    acted: tuple[str, ...] = ()
    points: dict[str, int] = field(default_factory=dict)
    #: These three are explained on `Fighter`. The normal tactic is left out.
    committed: dict[str, Tactic] = field(default_factory=dict)
    hasted: frozenset[str] = frozenset()
    attacked_by: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def rolls_by_side(self) -> bool:
        """Whether one roll of initiative serves a whole side."""
        is_chosen = self.structure is Structure.ALTERNATING and self.by_side
        return is_chosen or self.structure is Structure.BY_INITIATIVE


class Position:
    """A field, with whatever follows from it without dice. A forecast meets the same one many times."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.targets = {id_: target.id for id_, target in field.targets.items()}
        self.attacks: dict[tuple[str, tuple[str, ...]], Bout] = {}

    @cached_property
    def bouts(self) -> list[list[Bout]]:
        return bouts.round_of(self.field)

    @cached_property
    def rolls(self) -> list[tuple[str, str, Scope]]:
        """The id, trait and scope of each roll in a simultaneous round."""
        calls = pacing.calls(self.field, pacing.Progress())
        return [(id_, call.approach.trait, call.role.scope) for id_, call in calls.items()]

    def attack(self, attacker: Fighter, attacked_by: tuple[str, ...]) -> Bout:
        if (attacker.id, attacked_by) not in self.attacks:
            defender = replace(self.field.targets[attacker.id], attacked_by=attacked_by)
            self.attacks[attacker.id, attacked_by] = bouts.bout(self.field, attacker, defender)
        return self.attacks[attacker.id, attacked_by]


class Engine(ABC):
    """A subclass keeps the fighters, brings the dice and lands the wounds. All the pacing is here."""

    def __init__(self, pace: Pace, faces: FaceSource) -> None:
        self.pace = pace
        self.faces = faces

    # Rounds and turns

    def go_on(self) -> None:
        """After an exchange whose wounds have landed. Before one, it gives up the rest of the round."""
        if self.pace.structure.has_turns and self.pace.awaiting is Awaiting.WOUNDS:
            self.next_turn()
        else:
            self.begin_round()

    def begin_round(self) -> None:
        self.count_down()
        self.pace.round += 1
        self.round_begun()
        self.open_round(is_first=self.pace.round == 1)

    def change_structure(self, structure: Structure) -> None:
        """The round begins again."""
        self.pace.structure, self.pace.order, self.pace.committed = structure, (), {}
        self.open_round(is_first=True)

    def open_round(self, *, is_first: bool) -> None:
        pace = self.pace
        pace.acted, pace.points, pace.attacked_by, pace.hasted = (), {}, {}, frozenset()
        self.next_beat()
        is_alternating = pace.structure is Structure.ALTERNATING
        if not is_alternating:
            self.start_counting()
        keeps_order = is_alternating and pace.order and not pace.initiative_each_round
        if pace.structure.has_initiative and not keeps_order:
            pace.awaiting = Awaiting.INITIATIVE
            if not self.waits_for_initiative(is_first=is_first):
                self.roll_order({})

    def next_turn(self) -> None:
        if self.pace.structure is Structure.ALTERNATING:
            self.count_down()
        self.next_beat()
        if fighter := self.up():
            self.turn_begun(fighter)
        else:
            self.begin_round()

    def next_beat(self) -> None:
        """Any dice that are down are done with."""
        self.pace.awaiting = Awaiting.ROLLS
        self.beat_begun()

    def up(self) -> Fighter | None:
        pace = self.pace
        return pacing.next_up(self.position().field, order=pace.order, acted=pace.acted, left=pace.points)

    def take_turn(self, fighter: Fighter, move: points.Manoeuvre) -> None:
        """In place of an attack."""
        guards = pacing.guards(self.position().field, fighter, move)
        self.spend_turn(fighter, move, Tactic.ALL_OUT_DEFENCE if guards else Tactic.NORMAL)
        self.next_turn()

    def spend_turn(self, fighter: Fighter, move: points.Manoeuvre, tactic: Tactic) -> None:
        pace, id_ = self.pace, fighter.id
        if tactic is Tactic.NORMAL:
            pace.committed.pop(id_, None)
        else:
            pace.committed[id_] = tactic
        if pace.structure is Structure.POINTS:
            pace.points[id_] = points.after(pace.points.get(id_, 0), move)
        else:
            self.start_counting(id_)
        earlier = [each for each in pace.acted if each != id_] if id_ in pace.acted else pace.acted
        pace.acted = (*earlier, id_)

    # Who goes first

    def roll_order(self, given: Given, *, want_story: Collection[str] = ()) -> None:
        """Throws for whoever has no dice `given`. `want_story` names sides."""
        if self.pace.structure is Structure.POINTS:
            self.pace.points = {}
            self._give_points(given)
        else:
            self._roll_initiative(given, want_story)
        self.pace.awaiting = Awaiting.ROLLS

    def catch_up(self) -> None:
        """Whoever comes in during a round on points gets some."""
        if self.pace.structure is Structure.POINTS and self.pace.awaiting is not Awaiting.INITIATIVE:
            self._give_points({})

    def _give_points(self, given: Given) -> None:
        for fighter in initiative.rollers(self.position().field, by_side=False):
            if fighter.id not in self.pace.points:
                self.pace.points[fighter.id] = self.roll_points(fighter, given.get(fighter.id))

    def _roll_initiative(self, given: Given, want_story: Collection[str]) -> None:
        pace, field = self.pace, self.position().field
        rolled = initiative.roll(field, self.faces, by_side=pace.rolls_by_side, typed=given)
        pace.order, pace.by_side = rolled.order, pace.rolls_by_side
        if pace.structure is Structure.BY_INITIATIVE:
            pace.structure = structure_from(
                field.rules,
                tied=rolled.tied,
                winner_wants_story=any(field[id_].side in want_story for id_ in rolled.order[:1]),
                all_want_story=bool(want_story) and all(side in want_story for side in field.sides_standing),
            )
        if pace.structure is Structure.ALTERNATING and field.rules.haste:
            pace.hasted = frozenset(id_ for id_ in rolled.outcomes if field[id_].orders.haste)
        self.initiative_rolled(rolled)

    # Exchanges

    def attack_of(self, attacker: str) -> Bout:
        """In turns."""
        position = self.position()
        attacked_by = self.pace.attacked_by.get(position.targets[attacker], ())
        return position.attack(position.field[attacker], attacked_by)

    def exchange(self, efforts: Efforts, *, attacker: str) -> list[Clash]:
        """It changes nothing, so it can be worked out again. `attacker` is empty where there are no turns."""
        position, structure = self.position(), self.pace.structure
        if structure.has_turns:
            return [clashes.single(position.field, self.attack_of(attacker), efforts)]
        if structure is Structure.STORY:
            return []
        return clashes.simultaneous(position.field, position.bouts, efforts)

    def close_exchange(self, fought: Sequence[Clash]) -> None:
        pace = self.pace
        self.keep_targets(self.position().targets)
        if pace.structure.has_turns:
            bout = fought[0].bout
            self.spend_turn(bout.attacker, pacing.attack_move(bout.attacker), bout.tactic)
            earlier = pace.attacked_by.get(bout.defender.id, ())
            if bout.attacker.id not in earlier:
                pace.attacked_by[bout.defender.id] = (*earlier, bout.attacker.id)
        else:
            # A stun may have come since the round began, with a resistance roll.
            self.start_counting()
        pace.awaiting = Awaiting.WOUNDS

    # The subclass's part

    @abstractmethod
    def position(self) -> Position:
        """As it stands now."""

    @abstractmethod
    def keep_targets(self, targets: Mapping[str, str]) -> None:
        """These become their fighters' standing orders."""

    @abstractmethod
    def start_counting(self, only: str = "") -> None:
        """Note the effects that last some rounds, and are there to hinder this round or turn."""

    @abstractmethod
    def count_down(self) -> None:
        """Take a round off each effect that was noted."""

    @abstractmethod
    def roll_points(self, fighter: Fighter, given: Typed | Throw) -> int: ...

    @abstractmethod
    def round_begun(self) -> None:
        """Bring in whoever arrives now."""

    @abstractmethod
    def beat_begun(self) -> None: ...

    def waits_for_initiative(self, *, is_first: bool) -> bool:
        """Whether people will throw these dice, and `roll_order` be called then."""
        return False

    def initiative_rolled(self, rolled: Initiative) -> None:  # noqa: B027 (only a table is told)
        pass

    def turn_begun(self, fighter: Fighter) -> None:  # noqa: B027 (only a table is told)
        pass
