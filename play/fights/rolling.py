"""Making the rolls that a fight calls for. The last of them brings on the exchange."""

from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from play.fights import exchanges, ordering, rounds
from play.fights.models import FightPhase, FightRoll, NpcDice
from play.fights.scene import SHARED_DICE, Scene, require_running, scene_for_gm, scene_of
from play.fights.sums import stored
from play.rolls import recording
from play.rolls.attempts import Attempt
from play.rolls.models import FIGHT
from rules.combat import bouts, pacing
from rules.combat.pacing import Call, Role
from rules.combat.structures import Structure
from rules.dice.method import NO_DICE
from rules.dice.spending import Use, uses
from rules.dice.typed import Typed, read_typed
from rules.errors import Refused
from rules.explained import Step


@transaction.atomic
def roll(
    actor: Member, combatant_id: UUID, *, beat: int, typed: Typed = None, takes_four: bool = False
) -> None:
    with journal(actor, "fight.rolled") as entry:
        scene, combatant = scene_of(entry, combatant_id)
        require_running(scene.fight, beat=beat)
        if (call := scene.calls.get(str(combatant_id))) is None:
            raise Refused(_("%(name)s has nothing to roll just now.") % {"name": combatant})
        if takes_four and not may_take_four(scene, call):
            raise Refused(_("Fudge points can't buy +4 on this roll."))
        if call.role is Role.INITIATIVE:
            _roll_initiative(entry, scene, call, typed)
            return
        _make(entry, scene, call, typed, spend=Use.TAKE_FOUR if takes_four else "")
        if is_the_gms := scene.is_the_gms(call.fighter.id):
            text = (
                _("%(name)s rolls. %(label)s.")
                if typed is None
                else _("%(name)s rolls real dice. %(label)s.")
            )
            entry.describe(text % {"name": combatant, "label": _label(call)}, about=combatant)
        # The GM may be typing in one NPC's dice after another, so those don't set off the rest.
        if scene.structure.has_turns or not is_the_gms or scene.awaited == [call]:
            answer(entry, scene.afresh())
    rounds.go_on_after_a_miss(actor, scene)


@transaction.atomic
def roll_the_rest(actor: Member, fight_id: UUID, *, beat: int) -> None:
    """The GM rolls for everyone who hasn't, players too."""
    with journal(actor, "fight.rolled") as entry:
        scene = scene_for_gm(entry, fight_id)
        require_running(scene.fight, beat=beat)
        if scene.fight.stage != FightPhase.ROLLING:
            raise Refused(_("There is nothing to roll just now."))
        while scene.awaited:
            scene = _make_all(entry, scene)
        if not pacing.is_joined(scene.field, scene.progress):
            raise Refused(_("Nobody is attacking. Change someone's orders, or go on to the next round."))
        exchanges.work_out(entry, scene)
    rounds.go_on_after_a_miss(actor, scene)


def may_take_four(scene: Scene, call: Call) -> bool:
    """In a simultaneous round one roll is a defence too, so any attack on the roller makes it opposed."""
    field, fighter = scene.field, call.fighter
    if (
        call.role is Role.INITIATIVE
        or fighter.sheet.is_npc
        or Use.TAKE_FOUR not in uses(scene.rules, opposed=False)
    ):
        return False
    if call.role is Role.STORY or Use.TAKE_FOUR in uses(scene.rules, opposed=True):
        return True
    if call.role is Role.DEFEND or any(bout.defence for bout in bouts.open_to(field, fighter)):
        return False
    attackers = [field[id_] for id_, target in field.targets.items() if target is fighter]
    return scene.structure.has_turns or not any(
        bouts.defence_against(field, each, fighter) for each in attackers
    )


def answer(entry: OpenEntry, scene: Scene) -> None:
    """Once the players have rolled, the NPCs do if they may; and with all the dice down, the exchange."""
    if not pacing.is_joined(scene.field, scene.progress):
        return
    if scene.awaited:
        if not _npcs_may_answer(scene):
            return
        scene = _make_all(entry, scene)
    exchanges.work_out(entry, scene)


def _npcs_may_answer(scene: Scene) -> bool:
    return scene.fight.npcs_answer and all(scene.is_the_gms(call.fighter.id) for call in scene.awaited)


def _roll_initiative(entry: OpenEntry, scene: Scene, call: Call, typed: Typed) -> None:
    """The last player's roll settles the order, unless the GM has dice to type in or sides to ask."""
    ordering.roll_own(entry, scene, call.fighter, typed)
    scene = scene.afresh()
    if scene.structure is Structure.BY_INITIATIVE:
        return
    if scene.awaited and (
        scene.is_the_gms(call.fighter.id)
        or not _npcs_may_answer(scene)
        or any(member.is_gm for member in ordering.with_real_dice(scene))
    ):
        return
    rounds.settle_order(entry, scene, {})


def _make_all(entry: OpenEntry, scene: Scene) -> Scene:
    for call in scene.awaited:
        _make(entry, scene, call, None)
    return scene.afresh()


def _make(entry: OpenEntry, scene: Scene, call: Call, typed: Typed, *, spend: str = "") -> None:
    """Real dice, or points, serve one roll at a time; the server throws all that a story element asks for."""
    combatant, is_the_gms = scene.combatants[call.fighter.id], scene.is_the_gms(call.fighter.id)
    exchanges.keep_pairing(entry, scene, call.fighter)
    left = call.times - scene.progress.rolled.get(call.fighter.id, 0)
    for _each in range(left if typed is None and not spend else 1):
        shared = _shared(scene, typed) if is_the_gms and scene.fight.npc_dice == NpcDice.SHARED else None
        attempt = replace(_attempt(scene, call, typed, shared), spend=spend)
        # An NPC's roll shows in the exchange, so that a mob doesn't flood the log.
        made = recording.make_roll(entry, attempt, logged=not is_the_gms)
        kept = {"role": call.role.value, "modifiers": stored(call.approach.modifiers), "shared": shared}
        scene.rolls.append(
            entry.create(
                FightRoll,
                combatant=combatant,
                beat=scene.fight.beat,
                roll=made,
                result=made.truth.result,
                **kept,
            )
        )
    entry.invalidate(combatant.topics(), combatant.readers())


def _attempt(scene: Scene, call: Call, typed: Typed, shared: int | None) -> Attempt:
    is_the_gms = scene.is_the_gms(call.fighter.id)
    attempt = Attempt(
        scene.combatants[call.fighter.id].character,
        call.approach.trait,
        modifiers=call.approach.modifiers,
        scope=call.role.scope,
        typed=typed,
        audience=Audience.GM if is_the_gms and scene.is_important else Audience.TABLE,
        label=_label(call),
        kind=FIGHT,
        important=scene.fight.important,
    )
    if shared is not None:
        return replace(
            attempt, modifiers=[*attempt.modifiers, Step(_("Shared 2dF"), shared)], dice=NO_DICE, typed=None
        )
    is_unrolled = scene.fight.npc_dice == NpcDice.UNROLLED and is_the_gms
    return replace(attempt, dice=NO_DICE) if is_unrolled and typed is None else attempt


def _shared(scene: Scene, typed: Typed) -> int:
    if typed is not None:
        return read_typed(SHARED_DICE, typed).natural
    earlier = [each.shared for each in scene.rolls if each.shared is not None]
    return earlier[0] if earlier else SHARED_DICE.throw(recording.server_dice).natural


def _label(call: Call) -> str:
    if call.foe is None:
        return _("In the fight") if call.role is Role.STORY else _("Defence")
    text = _("Attack on %(foe)s") if call.role is Role.ATTACK else _("Defence against %(foe)s")
    return text % {"foe": call.foe.sheet.name}
