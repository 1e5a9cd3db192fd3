"""Working out an exchange from the rolls that were made, and writing it down."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from play.fights import openings, proposals, words
from play.fights.durations import start_counting
from play.fights.efforts import Efforts, give_verdicts
from play.fights.models import Exchange, FightPhase, FightRoll, Ruling, Strike, Working
from play.fights.scene import Scene, require_running, scene_for_gm, stored_orders
from play.fights.sums import columns_for
from play.rolls.models import Figures, Roll
from play.rolls.sums import steps_from
from rules.combat import clashes, contests, hits, pacing, points
from rules.combat.clashes import Clash, Verdict
from rules.combat.field import Fighter
from rules.combat.orders import Tactic
from rules.combat.structures import Structure
from rules.errors import Refused
from rules.explained import Step


def work_out(entry: OpenEntry, scene: Scene) -> None:
    fought = _record(entry, scene)
    openings.offer(entry, scene, fought)
    for fighter in scene.field.fighters:
        keep_pairing(entry, scene, fighter)
    if scene.structure.has_turns:
        attacker, defender = fought[0].bout.attacker, fought[0].bout.defender
        spend_turn(entry, scene, attacker, pacing.attack_move(attacker), fought[0].bout.tactic)
        attackers = list(dict.fromkeys((*defender.attacked_by, attacker.id)))
        entry.update(scene.combatants[defender.id], attacked_by=attackers)
    else:
        # A stun may have come since the round began, with a resistance roll.
        start_counting(entry, scene, scene.combatants.values())
    entry.update(scene.fight, stage=FightPhase.WOUNDS)


def rework(actor: Member, fight_id: UUID, *, beat: int) -> None:
    """The same dice again, after a point was spent on a roll or someone's orders were put right."""
    with journal(actor, "fight.reworked") as entry:
        scene = scene_for_gm(entry, fight_id)
        require_running(scene.fight, beat=beat)
        old = Exchange.objects.get_queryset().filter(fight=scene.fight, beat=beat).with_ancestors().first()
        if old is None or not pacing.is_joined(scene.field, scene.progress):
            raise Refused(_("There is no exchange to work out again."))
        strikes = list(Strike.objects.get_queryset().filter(exchange=old).with_ancestors())
        if any(strike.ruling == Ruling.ACCEPTED for strike in strikes):
            raise Refused(_("A wound from this exchange was accepted. Undo that first."))
        damage = Working.objects.filter(strike__exchange=old, of=Working.Of.DAMAGE).select_related("strike")
        earlier = list(damage)
        for strike in strikes:
            if strike.ruling == Ruling.PROPOSED:
                entry.update(strike, ruling=Ruling.DROPPED)
        entry.archive(old)
        entry.describe(_("The GM works the exchange out again."), about=scene.fight)
        _record(entry, scene, earlier)


def is_past(entry: OpenEntry, roll: Roll) -> bool:
    """The fight has gone on, or a wound was accepted, so the roll's exchange can't be worked out again."""
    made = FightRoll.objects.filter(roll=roll).select_related("combatant__fight").first()
    if made is None:
        return False
    fight = made.combatant.fight
    in_view = (fight.beat, Scene(fight, entry.campaign.rules).miss_in_view)
    strikes = Strike.objects.filter(exchange__fight=fight, exchange__beat=made.beat)
    return not (fight.is_running and made.beat in in_view) or strikes.filter(ruling=Ruling.ACCEPTED).exists()


def keep_pairing(entry: OpenEntry, scene: Scene, fighter: Fighter) -> None:
    if target := scene.field.targets.get(fighter.id):
        orders = replace(fighter.orders, target=target.id)
        entry.update(scene.combatants[fighter.id], orders=stored_orders(orders))


def spend_turn(
    entry: OpenEntry, scene: Scene, fighter: Fighter, move: points.Manoeuvre, tactic: Tactic
) -> None:
    combatant = entry.update(scene.combatants[fighter.id], committed=tactic.value)
    if scene.structure is Structure.POINTS:
        entry.update(combatant, points=points.after(combatant.points or 0, move))
    else:
        start_counting(entry, scene, [combatant])
    entry.update(scene.fight, acted=[*(id_ for id_ in scene.fight.acted if id_ != fighter.id), fighter.id])


def _record(entry: OpenEntry, scene: Scene, earlier: Sequence[Working] = ()) -> list[Clash]:
    fight, efforts = scene.fight, Efforts(scene)
    for each in scene.rolls:
        entry.update(each, result=each.roll.truth.result)
    exchange = entry.create(Exchange, fight=fight, round=fight.round, beat=fight.beat)
    if scene.structure is Structure.STORY:
        fought = []
        strikes = [
            _story_result(entry, scene, exchange, id_)
            for id_ in scene.field.by_id
            if id_ in scene.progress.rolled
        ]
    else:
        fought = pacing.exchange(scene.field, scene.progress, efforts.totals)
        strikes = [
            _strike(entry, scene, exchange, clash, efforts, earlier)
            for clash in clashes.worth_telling(fought)
        ]
        give_verdicts(entry, scene, fought)
    text = " ".join(f"{words.verdict(strike, scene.rules.ladder)}." for strike in strikes)
    named = {row for strike in strikes for row in (strike.attacker, strike.defender) if row}
    entry.describe(text or _("Nobody comes to blows."), card=exchange, about=named)
    return fought


def _strike(
    entry: OpenEntry,
    scene: Scene,
    exchange: Exchange,
    clash: Clash,
    efforts: Efforts,
    earlier: Sequence[Working],
) -> Strike:
    bout = clash.bout
    attacker, defender = scene.combatants[bout.attacker.id], scene.combatants[bout.defender.id]
    remark = _remark(scene, clash)
    strike = entry.create(
        Strike,
        exchange=exchange,
        attacker=attacker,
        defender=defender,
        verdict=clash.verdict.value,
        critical=clash.critical,
        **_told(scene, attack=clash.attack, defence=clash.defence, degree=clash.degree, remark=remark),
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
        proposals.propose_for(entry, scene, strike, clash, earlier)
    return strike


def _story_result(entry: OpenEntry, scene: Scene, exchange: Exchange, id_: str) -> Strike:
    rolls = [each.roll.truth for each in scene.rolls if str(each.combatant_id) == id_]
    results = [roll.result or 0 for roll in rolls]
    result = contests.story_result(results)
    median = _("The median of %(results)s.") % {"results": ", ".join(map(scene.rules.ladder.name, results))}
    remark = median if len(results) > 1 else ""
    told = _told(scene, attack=result, remark=remark)
    strike = entry.create(Strike, exchange=exchange, attacker=scene.combatants[id_], **told)
    middle = rolls[results.index(result)]
    _keep(entry, strike, Working.Of.ATTACK, steps_from(middle.steps), middle, remark=remark)
    return strike


def _told(scene: Scene, **results: Any) -> dict[str, Any]:
    """A true result, beside the dice that its player saw, would betray hidden luck."""
    return {} if scene.is_important else results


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
    entry.create(
        Working,
        strike=strike,
        of=of,
        faces=roll.faces if roll else [],
        notes=[remark] if remark and strike.is_veiled else [],
        **columns_for(strike, steps, whose.character),
    )


def _remark(scene: Scene, clash: Clash) -> str:
    """The least result that hits is left out of a melee miss, since it follows the foe's Scale."""
    needs = {"level": scene.rules.ladder.name(clash.bout.needs)}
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
    if (on_the_mark := hits.hits_small_part(scene.rules, clash)) is None:
        return ""
    text = _("On the mark: %(part)s.") if on_the_mark else _("It misses the %(part)s, and lands elsewhere.")
    return text % {"part": clash.bout.attacker.orders.small_part}
