"""The exact chance that one roll lands a blow, or wards blows off, against one foe or a crowd."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from math import prod

from rules.checks import Check
from rules.combat import clashes, contests
from rules.combat.bouts import Bout
from rules.combat.clashes import Effort, Verdict
from rules.combat.field import Field

#: A margin over one foe, no finer than the rules for a crowd read it, and whether that foe could be hit.
_Standing = tuple[int, bool]


def to_hit(
    field: Field,
    bouts: Sequence[Bout],
    checks: Mapping[str, Check],
    *,
    foes_stance: int = 0,
    shared: Collection[str] = (),
) -> Fraction:
    """That the attacker in these bouts hits anyone.

    `checks` has, by id, the attacker's roll in the first bout and each defence, all without stances.
    `foes_stance` stands in for every foe's own. Those named in `shared` have one throw between them.
    """
    throws = {id_: check.method.naturals().ways for id_, check in checks.items()}
    together = [id_ for id_ in checks if id_ in shared]
    if not together:
        return _given(field, bouts, checks, throws, foes_stance)
    common = throws[together[0]]
    chances = (
        ways * _given(field, bouts, checks, throws | {id_: {natural: 1} for id_ in together}, foes_stance)
        for natural, ways in common.items()
    )
    return sum(chances, Fraction()) / sum(common.values())


def to_ward_off(
    field: Field, bouts: Sequence[Bout], checks: Mapping[str, Check], *, foes_stance: int = 0
) -> Fraction:
    """That none of these attacks lands on their one defender, for attackers who have no other foe.

    `checks` has, by id, each attack and the defender's roll in the first opposed bout, all without stances.
    """
    defender, guard = next((bout.defender, bout.defence) for bout in bouts if bout.defence)
    own, theirs = (defender.orders.stance, foes_stance) if field.uses_stances else (0, 0)
    throws = {id_: check.method.naturals().ways for id_, check in checks.items()}

    def misses(bout: Bout, defence: Effort) -> Fraction:
        id_, count = bout.attacker.id, 0
        for natural, ways in throws[id_].items():
            attack = Effort(checks[id_].result_of(natural) + theirs - bout.attack.value, natural)
            verdict = clashes.single(field, bout, {id_: attack, defender.id: defence}).verdict
            count += 0 if verdict in (Verdict.HIT, Verdict.GRABBED) else ways
        return Fraction(count, sum(throws[id_].values()))

    safe = Fraction()
    for natural, ways in throws[defender.id].items():
        defence = Effort(checks[defender.id].result_of(natural) - own - guard.value, natural)
        safe += ways * prod(misses(bout, defence) for bout in bouts)
    return safe / sum(throws[defender.id].values())


def _given(
    field: Field,
    bouts: Sequence[Bout],
    checks: Mapping[str, Check],
    throws: Mapping[str, Mapping[int, int]],
    foes_stance: int,
) -> Fraction:
    attacker = bouts[0].attacker
    stance = attacker.orders.stance if field.uses_stances else 0
    guards = [_guards(bout, checks, throws, foes_stance if field.uses_stances else 0) for bout in bouts]
    hits = 0
    for natural, ways in throws[attacker.id].items():
        effort = Effort(checks[attacker.id].result_of(natural) + stance - bouts[0].attack.value, natural)
        standings = [_standings(field, bout, effort, each) for bout, each in zip(bouts, guards, strict=True)]
        hits += ways * _ways_to_hit(standings)
    return Fraction(hits, sum(throws[attacker.id].values()) * prod(each.total() for each in guards))


def _guards(
    bout: Bout, checks: Mapping[str, Check], throws: Mapping[str, Mapping[int, int]], stance: int
) -> Counter[Effort]:
    if bout.defence is None:
        return Counter([Effort()])
    id_ = bout.defender.id
    return Counter(
        {
            Effort(checks[id_].result_of(natural) - stance - bout.defence.value, natural): ways
            for natural, ways in throws[id_].items()
        }
    )


def _standings(field: Field, bout: Bout, effort: Effort, guards: Counter[Effort]) -> Counter[_Standing]:
    standings: Counter[_Standing] = Counter()
    for guard, ways in guards.items():
        clash = clashes.single(field, bout, {bout.attacker.id: effort, bout.defender.id: guard})
        margin = max(-1, min(clashes.margin_in_a_crowd(clash), contests.FAR_BEHIND))
        standings[margin, clash.verdict in (Verdict.HIT, Verdict.GRABBED)] += ways
    return standings


def _ways_to_hit(foes: Sequence[Counter[_Standing]]) -> int:
    """Only which standings occur matters, not against whom, so a large crowd is quick to count."""
    crowds: Counter[frozenset[_Standing]] = Counter([frozenset()])
    for standings in foes:
        earlier, crowds = crowds, Counter()
        for crowd, ways in earlier.items():
            for standing, more in standings.items():
                crowds[crowd | {standing}] += ways * more
    return sum(ways for crowd, ways in crowds.items() if _has_a_hit(list(crowd)))


def _has_a_hit(crowd: Sequence[_Standing]) -> bool:
    return any(crowd[index][1] for index in contests.open_to_a_hit([margin for margin, _wins in crowd]))
