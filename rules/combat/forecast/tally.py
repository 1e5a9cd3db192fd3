"""Who wins, how long it takes, and what each fighter risks."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from rules.combat.forecast.arena import Arena, Encounter, Entrant
from rules.combat.forecast.run import Simulation
from rules.combat.structures import Structure
from rules.errors import Refused
from rules.ruleset import Ruleset
from rules.sheets import Sheet
from rules.text import gettext as _
from rules.wounds.health import Patient, State
from rules.wounds.systems import wound_system

FIGHTS = 2000
_PERILS = {State.DYING, State.DOOMED, State.DEAD}


@dataclass
class Forecast:
    fights: int = 0
    #: By side, with None for a draw.
    wins: Counter[str | None] = field(default_factory=Counter)
    #: How many fights lasted each number of rounds.
    lengths: Counter[int] = field(default_factory=Counter)
    #: By fighter: in how many fights they took a new wound, fell, and ended dying or dead.
    wounded: Counter[str] = field(default_factory=Counter)
    down: Counter[str] = field(default_factory=Counter)
    dying: Counter[str] = field(default_factory=Counter)

    def chance(self, side: str | None) -> float:
        return self.wins[side] / self.fights

    @property
    def margin_of_error(self) -> float:
        """At 95% confidence, for a chance near a half, where it is widest."""
        return 1.96 * sqrt(0.25 / self.fights)

    def rounds_within(self, share: float) -> int:
        """The number of rounds by which this share of the fights is over."""
        lengths = sorted(self.lengths.elements())
        return lengths[min(int(share * self.fights), self.fights - 1)]


def forecast(
    encounter: Encounter, *, fights: int = FIGHTS, seed: int = 0, stop: Callable[[], bool] = lambda: False
) -> Forecast:
    """`stop` is asked after each fight, so that a caller with a clock can cut a long forecast short."""
    require_two_sides(encounter)
    arena = Arena(encounter, Random(seed))
    tally = Forecast()
    while not tally.fights or (tally.fights < fights and not stop()):
        _count(tally, Simulation(arena))
    return tally


def require_two_sides(encounter: Encounter) -> None:
    system = wound_system(encounter.rules)
    if len({each.side for each in encounter.entrants if system.can_act(each.patient)}) < 2:
        raise Refused(_("A forecast needs someone standing on each of two sides. Add combatants first."))


def forecast_sheets(
    rules: Ruleset,
    sides: Mapping[str, Sequence[Sheet]],
    *,
    structure: Structure = Structure.SIMULTANEOUS,
    fights: int = FIGHTS,
    seed: int = 0,
) -> Forecast:
    """For unhurt sheets. A fighter's id is their side and their place in it, as in "Party 1"."""
    entrants = tuple(
        Entrant(f"{side} {place}", side, Patient(sheet))
        for side, sheets in sides.items()
        for place, sheet in enumerate(sheets, start=1)
    )
    return forecast(Encounter(rules, entrants, structure), fights=fights, seed=seed)


def _count(tally: Forecast, run: Simulation) -> None:
    tally.wins[run.fight()] += 1
    tally.fights += 1
    tally.lengths[run.round] += 1
    for id_, body in run.bodies.items():
        tally.wounded[id_] += body.patient.health.taken > run.arena.fresh[id_].patient.health.taken
        if body.fitness.down:
            tally.down[id_] += 1
            tally.dying[id_] += not _PERILS.isdisjoint(run.arena.system.states(body.patient))
