"""The rolls that a fight calls for. The last of them brings on the exchange."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from play.fights import exchanges, turn_order
from play.fights.engine import keep_pairing, running
from play.fights.models import FightRoll
from play.fights.state import FightState
from play.fights.sums import stored
from play.rolls import recording
from play.rolls.attempts import Attempt
from play.rolls.models import FIGHT
from rules.checks.spending import Use, uses
from rules.combat import bouts, pacing
from rules.combat.npc_dice import SHARED_DICE
from rules.combat.pacing import Call, Role
from rules.combat.structures import Structure
from rules.dice.typed import Typed, read_typed
from rules.explained import Step


def may_take_four(state: FightState, call: Call) -> bool:
    """In a simultaneous round one roll is a defence too, so any attack on the roller makes it opposed."""
    field, fighter = state.field, call.fighter
    if (
        call.role is Role.INITIATIVE
        or fighter.sheet.is_npc
        or fighter.sheet.is_thing
        or Use.TAKE_FOUR not in uses(state.rules, opposed=False)
    ):
        return False
    if call.role is Role.STORY or Use.TAKE_FOUR in uses(state.rules, opposed=True):
        return True
    if call.role is Role.DEFEND or any(bout.defence for bout in bouts.open_to(field, fighter)):
        return False
    attackers = [field[id_] for id_, target in field.targets.items() if target is fighter]
    return state.structure.has_turns or not any(
        bouts.defence_against(field, each, fighter) for each in attackers
    )


def answer(entry: OpenEntry, state: FightState) -> None:
    """Once the players have rolled, the NPCs do if they may; and with all the dice down, the exchange."""
    if not pacing.is_joined(state.field, state.progress):
        return
    if state.awaited:
        if not _npcs_may_answer(state):
            return
        state = make_all(entry, state)
    exchanges.work_out(entry, state)


def _npcs_may_answer(state: FightState) -> bool:
    return state.fight.npcs_answer and all(state.is_the_gms(call.fighter.id) for call in state.awaited)


def roll_initiative(entry: OpenEntry, state: FightState, call: Call, typed: Typed) -> None:
    """The last player's roll settles the order, unless the GM has dice to type in or sides to ask."""
    turn_order.roll_own(entry, state, call.fighter, typed)
    state = state.afresh()
    if state.structure is Structure.BY_INITIATIVE:
        return
    if state.awaited and (
        state.is_the_gms(call.fighter.id)
        or not _npcs_may_answer(state)
        or any(member.is_gm for member in turn_order.with_real_dice(state))
    ):
        return
    with running(entry, state) as engine:
        engine.settle_order({})


def make_all(entry: OpenEntry, state: FightState) -> FightState:
    for call in state.awaited:
        make(entry, state, call, None)
    return state.afresh(entry)


def make(entry: OpenEntry, state: FightState, call: Call, typed: Typed, *, spend: str = "") -> None:
    """Real dice, or points, serve one roll at a time; the server throws all that a story element asks for."""
    combatant, is_the_gms = state.combatants[call.fighter.id], state.is_the_gms(call.fighter.id)
    keep_pairing(entry, state, call.fighter)
    left = call.times - state.progress.rolled.get(call.fighter.id, 0)
    for _each in range(left if typed is None and not spend else 1):
        shared = _shared(state, typed) if state.dice_of(call.fighter.id).shares else None
        attempt = replace(_attempt(state, call, typed, shared), spend=spend)
        # An NPC's roll shows in the exchange, so that a mob doesn't flood the log.
        made = recording.make_roll(entry, attempt, logged=not is_the_gms)
        kept = {"role": call.role.value, "modifiers": stored(call.approach.modifiers), "shared": shared}
        state.rolls.append(
            entry.create(
                FightRoll,
                combatant=combatant,
                beat=state.fight.beat,
                roll=made,
                result=made.truth.result,
                **kept,
            )
        )
    # Where all roll at once, this calls on nobody else, so their trays, which watch the fight's id, can rest.
    spared = () if state.structure.has_turns else (str(state.fight.pk),)
    entry.invalidate((topic for topic in combatant.topics() if topic not in spared), combatant.readers())


def _attempt(state: FightState, call: Call, typed: Typed, shared: int | None) -> Attempt:
    attempt = Attempt(
        state.combatants[call.fighter.id].character,
        call.approach.trait,
        modifiers=call.approach.modifiers,
        scope=call.role.scope,
        typed=typed,
        audience=_audience(state, call),
        label=label_of(call),
        kind=FIGHT,
        important=state.fight.important,
    )
    method = state.dice_of(call.fighter.id).method
    if shared is not None:
        return replace(
            attempt, modifiers=[*attempt.modifiers, Step(_("Shared 2dF"), shared)], dice=method, typed=None
        )
    return replace(attempt, dice=method) if typed is None else attempt


def _audience(state: FightState, call: Call) -> str:
    """Whoever saw two rolls, and a verdict at odds with them, would know of hidden luck."""
    if not state.is_important:
        return Audience.TABLE
    return Audience.GM if state.is_the_gms(call.fighter.id) else Audience.OWNER


def _shared(state: FightState, typed: Typed) -> int:
    if typed is not None:
        return read_typed(SHARED_DICE, typed).natural
    earlier = state.shared_total
    return SHARED_DICE.throw(recording.server_dice).natural if earlier is None else earlier


def label_of(call: Call) -> str:
    if call.foe is None:
        return _("In the fight") if call.role is Role.STORY else _("Defence")
    text = _("Attack on %(foe)s") if call.role is Role.ATTACK else _("Defence against %(foe)s")
    return text % {"foe": call.foe.sheet.name}
