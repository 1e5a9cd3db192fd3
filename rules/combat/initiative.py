"""Who goes first in alternating turns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.chance import FaceSource
from rules.checks import Check, Outcome
from rules.combat.field import Field, Fighter
from rules.dice.method import PLAIN
from rules.explained import Step
from rules.text import gettext as _
from rules.trait_checks import rating, usual_method

COMBAT_REFLEXES = "Combat Reflexes"
#: Two fighters who throw no dice would tie for ever, so ties are broken by 4dF, this many times at most.
TIE_BREAKS = 20


@dataclass(frozen=True, slots=True)
class Initiative:
    #: Ids, first to last.
    order: tuple[str, ...]
    #: By the id of each fighter who rolled.
    outcomes: Mapping[str, Outcome]
    #: The best two tied, before any roll to break it.
    tied: bool


def check_for(field: Field, fighter: Fighter) -> Check:
    rules, sheet, orders = field.rules, fighter.sheet, fighter.orders
    steps = [
        Step(COMBAT_REFLEXES, 1 if sheet.find(COMBAT_REFLEXES) else 0),
        Step(_("Surprise"), orders.initiative),
        Step(_("Haste"), int(rules.haste and orders.haste)),
    ]
    trait = [rating(sheet, rules.initiative_trait, rules).step] if sheet.find(rules.initiative_trait) else []
    return Check((*trait, *(step for step in steps if step.amount)), usual_method(rules, sheet))


def rollers(field: Field, *, by_side: bool) -> list[Fighter]:
    """Everyone still standing, or the quickest of each side."""
    standing = [fighter for fighter in field.fighters if not fighter.down]
    if not by_side:
        return standing
    return [
        max(
            (fighter for fighter in standing if fighter.side == side),
            key=lambda fighter: (fighter.orders.ambush, check_for(field, fighter).level),
        )
        for side in field.sides_standing
    ]


def roll(field: Field, source: FaceSource, *, by_side: bool, typed: Mapping[str, int] = {}) -> Initiative:
    """`typed` holds the totals of real dice, by id."""
    leaders = rollers(field, by_side=by_side)
    outcomes = {each.id: outcome_of(check_for(field, each), source, typed.get(each.id)) for each in leaders}
    scores = {each.id: (each.orders.ambush, outcomes[each.id].result) for each in leaders}
    best = sorted(scores.values(), reverse=True)[:2]
    ranked = _ranked(field, scores, source)
    if by_side:
        sides = [field[id_].side for id_ in ranked]
        ranked = [each.id for side in sides for each in field.fighters if each.side == side]
    return Initiative(tuple(ranked), outcomes, tied=len(best) == 2 and best[0] == best[1])


def outcome_of(check: Check, source: FaceSource, typed: int | None) -> Outcome:
    return check.roll(source) if typed is None else check.read(check.method.from_total(typed))


def next_up(field: Field, order: Iterable[str], *, gone: Iterable[str]) -> Fighter | None:
    """Whoever joined since the roll comes last."""
    waiting = [id_ for id_ in dict.fromkeys((*order, *field.by_id)) if id_ not in gone]
    return next((field[id_] for id_ in waiting if id_ in field.by_id and not field[id_].down), None)


def _ranked(field: Field, scores: Mapping[str, tuple[int, ...]], source: FaceSource) -> list[str]:
    scores = dict(scores)
    for _attempt in range(TIE_BREAKS):
        values = list(scores.values())
        tied = [id_ for id_, score in scores.items() if values.count(score) > 1]
        if not tied:
            break
        for id_ in tied:
            scores[id_] += (Check(check_for(field, field[id_]).steps, PLAIN).roll(source).result,)
    return sorted(scores, key=scores.__getitem__, reverse=True)
