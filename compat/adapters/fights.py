"""The steps of a fight that were functions of their own, before one engine took them over."""

from collections.abc import Collection, Sequence

from campaigns.journal import OpenEntry
from play.fights.engine import running
from play.fights.models import FightRoll
from play.fights.state import FightState
from rules.combat.field import Fighter
from rules.combat.initiative import Given
from rules.combat.orders import Tactic
from rules.combat.points import Manoeuvre


def begin_round(entry: OpenEntry, scene: FightState) -> None:
    with running(entry, scene) as engine:
        engine.begin_round()


def next_turn(entry: OpenEntry, scene: FightState) -> None:
    with running(entry, scene) as engine:
        engine.next_turn()


def settle_order(
    entry: OpenEntry, scene: FightState, typed: Given, *, want_story: Collection[str] = ()
) -> None:
    with running(entry, scene) as engine:
        engine.settle_order(typed, want_story=want_story)


def roll_order(
    entry: OpenEntry,
    scene: FightState,
    typed: Given,
    *,
    made: Sequence[FightRoll] = (),
    want_story: Collection[str] = (),
) -> None:
    with running(entry, scene) as engine:
        engine.roll_order_after(made, typed, want_story=want_story)


def spend_turn(
    entry: OpenEntry, scene: FightState, fighter: Fighter, move: Manoeuvre, tactic: Tactic
) -> None:
    with running(entry, scene) as engine:
        engine.spend_turn(fighter, move, tactic)
