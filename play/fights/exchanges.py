"""Working out an exchange from the rolls that were made, and writing it down."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from play.fights import openings, proposals, words
from play.fights.efforts import Efforts, give_verdicts
from play.fights.engine import TableEngine, running
from play.fights.models import Exchange, Ruling, Strike, Working
from play.fights.state import FightState, made_as
from play.fights.sums import columns_for
from play.rolls.models import Figures, Roll
from play.rolls.sums import steps_from
from rules.combat import clashes, contests, hits
from rules.combat.clashes import Clash, Verdict
from rules.combat.structures import Structure
from rules.explained import Step


def work_out(entry: OpenEntry, state: FightState) -> None:
    fought = record(entry, state)
    openings.offer(entry, state, fought)
    with running(entry, state) as engine:
        engine.close_exchange(fought)


def is_past(entry: OpenEntry, roll: Roll) -> bool:
    """The fight has gone on, or a wound was accepted, so the roll's exchange can't be worked out again."""
    made = made_as.first(roll.pk)
    if made is None:
        return False
    fight = made.combatant.fight
    in_view = (fight.beat, FightState(fight, entry.campaign.rules).miss_in_view)
    strikes = Strike.objects.filter(exchange__fight=fight, exchange__beat=made.beat)
    return not (fight.is_running and made.beat in in_view) or strikes.filter(ruling=Ruling.ACCEPTED).exists()


def tell_if_it_stands(entry: OpenEntry, roll: Roll) -> None:
    """Until an exchange is past, the GM is offered it again. After that, the log has to say what holds."""
    made = made_as.first(roll.pk)
    if made is None or made.result == roll.truth.result or not is_past(entry, roll):
        return
    if Exchange.objects.filter(fight=made.combatant.fight_id, beat=made.beat).exists():
        text = _(
            "That exchange is over, so its hits and wounds stay. The GM can correct a wound on the sheet."
        )
        # With an important roll, that its true result has changed is the GM's secret.
        entry.describe(text, about=roll.truth if roll.important else roll)


def record(entry: OpenEntry, state: FightState, earlier: Sequence[Working] = ()) -> list[Clash]:
    fight, efforts = state.fight, Efforts(state)
    for each in state.rolls:
        entry.update(each, result=each.roll.truth.result)
    exchange = entry.create(Exchange, fight=fight, round=fight.round, beat=fight.beat)
    fought = TableEngine(entry, state).exchange(efforts.totals, attacker=state.progress.attacker)
    if state.structure is Structure.STORY:
        strikes = [
            _story_result(entry, state, exchange, id_)
            for id_ in state.field.by_id
            if id_ in state.progress.rolled
        ]
    else:
        strikes = [
            _strike(entry, state, exchange, clash, efforts, earlier)
            for clash in clashes.worth_telling(fought)
        ]
        give_verdicts(entry, state, fought)
    text = " ".join(f"{words.verdict(strike, state.rules.ladder)}." for strike in strikes)
    named = {row for strike in strikes for row in (strike.attacker, strike.defender) if row}
    entry.describe(text or _("Nobody comes to blows."), card=exchange, about=named)
    return fought


def _strike(
    entry: OpenEntry,
    state: FightState,
    exchange: Exchange,
    clash: Clash,
    efforts: Efforts,
    earlier: Sequence[Working],
) -> Strike:
    bout = clash.bout
    attacker, defender = state.combatants[bout.attacker.id], state.combatants[bout.defender.id]
    remark = _remark(state, clash)
    strike = entry.create(
        Strike,
        exchange=exchange,
        attacker=attacker,
        defender=defender,
        verdict=clash.verdict.value,
        critical=clash.critical,
        **_told(state, attack=clash.attack, defence=clash.defence, degree=clash.degree, remark=remark),
    )
    _keep(
        entry,
        strike,
        Working.Of.ATTACK,
        [*bout.attack.steps, *efforts.steps[bout.attacker.id]],
        efforts.dice.get(bout.attacker.id),
        remark=remark,
    )
    if bout.defence:
        _keep(
            entry,
            strike,
            Working.Of.DEFENCE,
            [*bout.defence.steps, *efforts.steps[bout.defender.id]],
            efforts.dice.get(bout.defender.id),
        )
    if clash.verdict is Verdict.HIT:
        proposals.propose_for(entry, state, strike, clash, earlier)
    return strike


def _story_result(entry: OpenEntry, state: FightState, exchange: Exchange, id_: str) -> Strike:
    rolls = [each.roll.truth for each in state.rolls if str(each.combatant_id) == id_]
    results = [roll.result or 0 for roll in rolls]
    result = contests.story_result(results)
    median = _("The median of %(results)s.") % {"results": ", ".join(map(state.rules.ladder.name, results))}
    remark = median if len(results) > 1 else ""
    told = _told(state, attack=result, remark=remark)
    strike = entry.create(Strike, exchange=exchange, attacker=state.combatants[id_], **told)
    middle = rolls[results.index(result)]
    _keep(entry, strike, Working.Of.ATTACK, steps_from(middle.steps), middle, remark=remark)
    return strike


def _told(state: FightState, **results: Any) -> dict[str, Any]:
    """A true result, beside the dice that its player saw, would betray hidden luck."""
    return {} if state.is_important else results


def _keep(
    entry: OpenEntry,
    strike: Strike,
    of: str,
    steps: Sequence[Step],
    roll: Figures | None,
    *,
    remark: str = "",
) -> None:
    whose = strike.defender if of == Working.Of.DEFENCE and strike.defender else strike.attacker
    if roll and whose.character.is_npc and entry.campaign.rules.open_npc_dice and not strike.is_veiled:
        entry.update(strike, open_faces=strike.open_faces | {str(of): roll.faces})
    entry.create(
        Working,
        strike=strike,
        of=of,
        faces=roll.faces if roll else [],
        notes=[remark] if remark and strike.is_veiled else [],
        **columns_for(strike, steps, whose.character),
    )


def _remark(state: FightState, clash: Clash) -> str:
    """The least result that hits is left out of a melee miss, since it follows the foe's Scale."""
    needs = {"level": state.rules.ladder.name(clash.bout.needs)}
    if clash.verdict is Verdict.SHORT:
        if clash.bout.attacker.shoots or clash.defence is None:
            return _("It needed %(level)s.") % needs
        return _("The blow is too poor to land.")
    if clash.verdict is not Verdict.HIT:
        return ""
    if clash.defence is None and not clash.bout.attacker.orders.small_part:
        just = _("It needed %(level)s, and just reaching that counts as a hit by 1.")
        return (just if clash.attack == clash.bout.needs else _("It needed %(level)s.")) % needs
    if clash.attack == clash.defence:
        return _("A tie goes against all-out offence.")
    if (on_the_mark := hits.hits_small_part(state.rules, clash)) is None:
        return ""
    text = _("On the mark: %(part)s.") if on_the_mark else _("It misses the %(part)s, and lands elsewhere.")
    return text % {"part": clash.bout.attacker.orders.small_part}
