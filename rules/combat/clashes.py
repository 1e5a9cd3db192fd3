"""From bouts and dice to who hits whom, and by how much."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from rules.checks import CRITICAL, critical
from rules.combat import contests
from rules.combat.bouts import Bout
from rules.combat.field import Field
from rules.combat.orders import Action, Tactic
from rules.combat.structures import Structure
from rules.explained import Step
from rules.text import gettext as _


class Effort(NamedTuple):
    """What a roll adds to a fighter's level in a bout: the dice, wounds, effects and points spent."""

    total: int = 0
    natural: int = 0


class Verdict(StrEnum):
    HIT = "hit"
    GRABBED = "grabbed"
    STANDOFF = "standoff"
    BEATEN = "beaten"
    #: The result is under the least that hits, or under the range.
    SHORT = "short"
    #: An all-out defence that wins wounds only on a critical.
    HELD_OFF = "held_off"
    #: Ahead of this foe, but with others to deal with.
    CROWDED = "crowded"


class Clash(NamedTuple):
    bout: Bout
    attack: int
    defence: int | None
    #: The relative degree.
    degree: int
    verdict: Verdict
    critical: bool = False
    #: How many foes a sweeping blow has already passed through.
    swept: int = 0


Efforts = Mapping[str, Effort]
_UNROLLED = Effort()


def single(field: Field, bout: Bout, efforts: Efforts) -> Clash:
    """One attack, as if nobody else were there."""
    effort = efforts.get(bout.attacker.id, _UNROLLED)
    attack = bout.attack.value + effort.total
    if bout.defence is None:
        defence = None
        degree = contests.unopposed_degree(result=attack, difficulty=bout.needs) or attack - bout.needs
    else:
        defence = bout.defence.value + efforts.get(bout.defender.id, _UNROLLED).total
        degree = attack - defence
        if degree == 0 and bout.foes_tactic is Tactic.ALL_OUT_OFFENCE:
            degree = 1
        if degree <= 0:
            return Clash(bout, attack, defence, degree, Verdict.BEATEN if degree else Verdict.STANDOFF)
    if attack < bout.needs:
        return Clash(bout, attack, defence, degree, Verdict.SHORT)
    is_critical = _is_critical(field, effort, degree)
    return Clash(
        bout, attack, defence, degree, _won(bout, is_critical or effort.natural >= CRITICAL), is_critical
    )


def simultaneous(field: Field, bouts: Iterable[Sequence[Bout]], efforts: Efforts) -> list[Clash]:
    clashes = []
    for own in bouts:
        if len(own) == 1:
            clashes.append(single(field, own[0], efforts))
        else:
            clashes += _against_many(field, [single(field, bout, efforts) for bout in own])
    return clashes


def worth_telling(clashes: Sequence[Clash]) -> list[Clash]:
    """Every hit and shot, and one line for each pair in which neither was hit."""
    told = [clash for clash in clashes if clash.verdict in (Verdict.HIT, Verdict.GRABBED)]
    pairs = {_pair(clash) for clash in told}
    for clash in sorted(clashes, key=lambda clash: -clash.degree):
        if _pair(clash) not in pairs:
            pairs.add(_pair(clash))
            told.append(clash)
    return [clash for clash in clashes if clash in told]


def damage_steps(field: Field, clash: Clash) -> Iterator[Step]:
    if clash.bout.foes_tactic is Tactic.ALL_OUT_OFFENCE:
        yield Step(_("Foe went all out"), 2)
    if clash.swept:
        yield Step(_("Sweeping blow"), -clash.swept * (field.rules.sweep_penalty or 0))


def openings(field: Field, clashes: Sequence[Clash]) -> dict[str, str]:
    """For each all-out defender who was attacked and not hit, the foe who may have left an opening."""
    hit = {clash.bout.defender.id for clash in clashes if clash.verdict is Verdict.HIT}
    bouts = [clash.bout for clash in clashes if clash.defence is not None and not clash.bout.attacker.shoots]
    return {
        bout.defender.id: bout.attacker.id
        for bout in reversed(bouts)
        if bout.defender.id not in hit
        and Tactic.ALL_OUT_DEFENCE in (bout.foes_tactic, bout.defender.committed)
    }


def margin_in_a_crowd(clash: Clash) -> int:
    """A foe who makes no attack keeps nobody from hitting another."""
    return clash.degree if clash.bout.defender.attacks else max(clash.degree, 1)


def _is_critical(field: Field, effort: Effort, degree: int) -> bool:
    if degree >= CRITICAL and field.structure is Structure.POINTS:
        return True
    return critical(field.rules.criticals, natural=effort.natural, margin=degree) > 0


def _won(bout: Bout, is_critical: bool) -> Verdict:
    if bout.tactic is Tactic.ALL_OUT_DEFENCE and not is_critical:
        return Verdict.HELD_OFF
    return Verdict.GRABBED if bout.attacker.orders.action is Action.GRAB else Verdict.HIT


def _against_many(field: Field, clashes: list[Clash]) -> list[Clash]:
    """One blow, at the chosen target if that is open; or a sweep, by someone who beat them all."""
    margins = [margin_in_a_crowd(clash) for clash in clashes]
    wins = [index for index, clash in enumerate(clashes) if clash.verdict in (Verdict.HIT, Verdict.GRABBED)]
    struck = [index for index in contests.open_to_a_hit(margins) if index in wins]
    if not (min(margins) > 0 and field.rules.sweep_penalty and clashes[0].bout.attacker.orders.sweep):
        del struck[1:]
    for index in wins:
        if index not in struck:
            clashes[index] = clashes[index]._replace(verdict=Verdict.CROWDED)
    for passed, index in enumerate(struck[1:], start=1):
        clashes[index] = clashes[index]._replace(swept=passed)
    return clashes


def _pair(clash: Clash) -> frozenset[str]:
    attacker, defender = clash.bout.attacker, clash.bout.defender
    return frozenset([attacker.id] if attacker.shoots else [attacker.id, defender.id])
