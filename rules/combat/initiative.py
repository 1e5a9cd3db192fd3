"""Who goes first in alternating turns."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain

from rules.chance import FaceSource
from rules.checks import Check, Outcome
from rules.combat.field import Field, Fighter
from rules.dice.method import PLAIN
from rules.dice.parts import Throw
from rules.dice.typed import Typed, read_typed
from rules.explained import Step
from rules.localising import local_name, name_noop
from rules.text import gettext as _
from rules.trait_checks import rating, usual_method

COMBAT_REFLEXES = name_noop("Combat Reflexes")
#: Two fighters who throw no dice would tie for ever, so ties are broken by 4dF, this many times at most.
TIE_BREAKS = 20

#: Dice that are down already, by id: real ones as they were typed in, or an earlier throw.
Given = Mapping[str, Typed | Throw]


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
    gift = sheet.find(COMBAT_REFLEXES)
    steps = [
        *([Step(local_name(COMBAT_REFLEXES), 1, gift.secret)] if gift else []),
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


def roll(field: Field, source: FaceSource, *, by_side: bool, typed: Given | None = None) -> Initiative:
    typed = typed or {}
    leaders = rollers(field, by_side=by_side)
    outcomes = {each.id: outcome_of(check_for(field, each), source, typed.get(each.id)) for each in leaders}
    scores = {each.id: (each.orders.ambush, outcomes[each.id].result) for each in leaders}
    best = sorted(scores.values(), reverse=True)[:2]
    ranked = _ranked(field, scores, source)
    if by_side:
        sides = [field[id_].side for id_ in ranked]
        ranked = [each.id for side in sides for each in field.fighters if each.side == side]
    return Initiative(tuple(ranked), outcomes, tied=len(best) == 2 and best[0] == best[1])


def outcome_of(check: Check, source: FaceSource, typed: Typed | Throw) -> Outcome:
    if typed is None:
        return check.roll(source)
    return check.read(typed if isinstance(typed, Throw) else read_typed(check.method, typed))


def next_up(field: Field, order: Iterable[str], *, gone: Collection[str]) -> Fighter | None:
    """Whoever joined since the roll comes last."""
    for id_ in chain(order, field.by_id):
        if id_ not in gone and (fighter := field.by_id.get(id_)) and not fighter.down:
            return fighter
    return None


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
