"""A roll in a fight as one member may know it, and its chance to hit or to ward off."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.models import Audience, Member
from play.fights.efforts import Efforts
from play.fights.state import FightState
from play.fights.sums import audience_of, known_from
from rules.checks import Check
from rules.combat import bouts, chances, modifiers, pacing
from rules.combat.field import Fighter
from rules.combat.modifiers import Approach
from rules.combat.orders import MAX_STANCE
from rules.combat.pacing import Call, Role
from rules.dice.method import NO_DICE
from rules.dice.odds import percent
from rules.sheets import Scope, Sheet
from rules.trait_checks import check_for
from rules.wounds.systems import wound_system


class Chance(NamedTuple):
    figure: str = ""
    #: What the figure takes for granted.
    note: str = ""


def check_of(
    member: Member, state: FightState, fighter: Fighter, sheet: Sheet, approach: Approach, scope: Scope
) -> Check:
    wounds = wound_system(state.rules).penalty(state.patient(state.combatants[fighter.id])).steps
    return check_for(
        sheet,
        approach.trait,
        state.rules,
        penalty=sum(step.amount for step in wounds if member.is_gm or not step.secret),
        modifiers=known_from(sheet, approach.modifiers),
        scope=scope,
        important=state.fight.important,
        method=state.npc_method if state.is_the_gms(fighter.id) else None,
    )


def attack_faced(member: Member, state: FightState, call: Call) -> int | None:
    """In turns, the result that a defence must equal, if the exchange would tell it to this member."""
    if _is_veiled(member, state) or not (call.role is Role.DEFEND and call.foe and state.progress.attacker):
        return None
    return (
        bouts.bout(state.field, call.foe, call.fighter).attack.value
        + Efforts(state).totals[call.foe.id].total
    )


def chance_of(member: Member, state: FightState, call: Call, own: Check) -> Chance:
    """Empty unless the member may know every defence. No foe's stance goes into it, even for the GM."""
    if _is_veiled(member, state):
        return Chance()
    if (attack := attack_faced(member, state, call)) is not None:
        return Chance(percent(own.chance(attack)))
    if call.role is Role.DEFEND and call.fighter.id not in state.field.targets:
        return _in_defence(member, state, call.fighter, own)
    if call.role is not Role.ATTACK:
        return Chance()
    field, fighter = state.field, call.fighter
    fought = bouts.open_to(field, fighter)
    defences = {
        bout.defender.id: _defence(member, state, fighter, bout.defender) for bout in fought if bout.defence
    }
    if not (member.is_gm or all(_is_open(state, id_, check) for id_, check in defences.items())):
        return Chance()
    checks = defences | {fighter.id: own}
    shared = _sharing(state, checks)

    def against(stance: int) -> str:
        return percent(chances.to_hit(field, fought, checks, foes_stance=stance, shared=shared))

    notes = []
    if len(fought) > 1:
        notes.append(_("To hit any of %(count)s foes.") % {"count": len(fought)})
    if field.uses_stances and defences:
        notes.append(_by_stance(against))
    return Chance(against(0), " ".join(notes))


def _in_defence(member: Member, state: FightState, fighter: Fighter, own: Check) -> Chance:
    """For a simultaneous round. Empty where the attacks also hang on other foes' dice, or share theirs."""
    field, fought, attacks = state.field, [], {}
    for attacker in (field[id_] for id_, target in field.targets.items() if target is fighter):
        bout, *others = bouts.open_to(field, attacker)
        approach, role = modifiers.attack(field, attacker, fighter), pacing.role_in_round(field, attacker)
        attacks[attacker.id] = check_of(member, state, attacker, attacker.sheet, approach, role.scope)
        if others or not (member.is_gm or _is_open(state, attacker.id, attacks[attacker.id])):
            return Chance()
        fought.append(bout)
    checks = attacks | {fighter.id: own}
    if len(_sharing(state, checks)) > 1:
        return Chance()

    def against(stance: int) -> str:
        return percent(chances.to_ward_off(field, fought, checks, foes_stance=stance))

    notes = [_("Against all %(count)s attacks.") % {"count": len(fought)}] if len(fought) > 1 else []
    if field.uses_stances:
        notes.append(_by_stance(against))
    return Chance(against(0), " ".join(notes))


def _by_stance(against: Callable[[int], str]) -> str:
    text = _("If a foe's stance is 0; %(least)s if −2, %(most)s if +2.")
    return text % {"least": against(-MAX_STANCE), "most": against(MAX_STANCE)}


def _sharing(state: FightState, ids: Iterable[str]) -> list[str]:
    return [id_ for id_ in ids if state.dice_of(id_).shares and id_ not in state.progress.skipped]


def _defence(member: Member, state: FightState, attacker: Fighter, foe: Fighter) -> Check:
    guard = bouts.defence_against(state.field, attacker, foe) or Approach("")
    is_skipped = foe.id in state.progress.skipped
    role = Role.DEFEND if state.structure.has_turns else pacing.role_in_round(state.field, foe)
    check = check_of(member, state, foe, foe.sheet, guard, role.scope)
    return replace(check, method=NO_DICE) if is_skipped else check


def _is_open(state: FightState, id_: str, check: Check) -> bool:
    return bool(audience_of(check.steps, state.combatants[id_].character)["audience"] == Audience.TABLE)


def _is_veiled(member: Member, state: FightState) -> bool:
    """Odds that came and went with someone's hidden luck would betray it."""
    return state.is_important and not member.is_gm
