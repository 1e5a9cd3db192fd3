"""Between recorded rolls and the rules of a fight."""

from collections.abc import Sequence

from campaigns.journal import OpenEntry
from play.fights.models import FightRoll
from play.fights.state import FightState
from play.rolls.revising import give_verdict
from play.rolls.sums import steps_from
from rules.combat.clashes import Clash, Effort, Verdict
from rules.explained import Step
from rules.sheets import Scope
from rules.trait_checks import effects_on
from rules.wounds.systems import wound_system


class Efforts:
    """What each fighter adds to their trait and the fight's modifiers: dice, wounds, effects, points."""

    def __init__(self, state: FightState) -> None:
        rolls = {str(each.combatant_id): each for each in state.rolls}
        self.steps = {
            id_: _rolled(rolls[id_]) if id_ in rolls else _unrolled(state, id_) for id_ in state.fighters
        }
        self.dice = {id_: each.roll.truth for id_, each in rolls.items()}
        self.totals = {
            id_: Effort(sum(step.amount for step in steps), (id_ in rolls and self.dice[id_].natural) or 0)
            for id_, steps in self.steps.items()
        }


def give_verdicts(entry: OpenEntry, state: FightState, fought: Sequence[Clash]) -> None:
    """A player's roll succeeds when it wins, so that it can count toward a feat."""
    landed = [clash.bout for clash in fought if clash.verdict in (Verdict.HIT, Verdict.GRABBED)]
    warded = [clash.bout for clash in fought if clash.verdict is Verdict.BEATEN]
    missed = [clash.bout for clash in fought if clash.verdict in (Verdict.BEATEN, Verdict.SHORT)]
    verdicts = {bout.attacker.id: False for bout in missed} | {bout.defender.id: True for bout in warded}
    verdicts |= {bout.defender.id: False for bout in landed} | {bout.attacker.id: True for bout in landed}
    for each in state.rolls:
        fighter = state.fighters.get(str(each.combatant_id))
        if fighter and not fighter.sheet.is_npc:
            give_verdict(entry, each.roll, verdict=verdicts.get(fighter.id))


def _rolled(made: FightRoll) -> list[Step]:
    _trait, *steps = steps_from(made.roll.truth.steps)
    for label, amount in made.modifiers:
        if same := [step for step in steps if (step.label, step.amount) == (label, amount)]:
            steps.remove(same[0])
    return steps


def _unrolled(state: FightState, id_: str) -> list[Step]:
    patient = state.patient(state.combatants[id_])
    reaching = effects_on(patient.sheet, Scope.DEFENCE, important=state.fight.important)
    effects = [Step(each.name, each.modifier, each.secret) for each in reaching]
    return [*wound_system(state.rules).penalty(patient).steps, *effects]
