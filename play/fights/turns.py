"""What a combatant does in place of an attack, and what the GM asks for in a story element."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from play.fights import rolling, rounds
from play.fights.exchanges import spend_turn
from play.fights.models import Combatant, FightPhase
from play.fights.scene import Scene, require_running, scene_for_gm, scene_of
from rules.combat.orders import Tactic
from rules.combat.points import Manoeuvre
from rules.errors import Refused


def take_turn(actor: Member, combatant_id: UUID, *, beat: int, move: Manoeuvre = Manoeuvre.PASS) -> None:
    with journal(actor, "fight.turn") as entry:
        scene, combatant = scene_of(entry, combatant_id)
        require_running(scene.fight, beat=beat)
        if not _is_up(scene, combatant):
            raise Refused(_("It isn't %(name)s's turn to act.") % {"name": combatant})
        _use_turn(entry, scene, combatant, move)


@transaction.atomic
def skip(actor: Member, combatant_id: UUID, *, beat: int) -> None:
    """A slow player loses the turn, or stands on their trait without a roll."""
    with journal(actor, "fight.skipped") as entry:
        scene, combatant = scene_of(entry, combatant_id)
        require_gm(actor)
        require_running(scene.fight, beat=beat)
        if _is_up(scene, combatant):
            _use_turn(entry, scene, combatant, Manoeuvre.PASS)
            return
        if scene.fight.stage == FightPhase.INITIATIVE:
            raise Refused(_("Initiative can't be skipped. Roll it for them instead."))
        if str(combatant.pk) not in scene.calls:
            raise Refused(_("Nobody is waiting for %(name)s.") % {"name": combatant})
        entry.update(combatant, skipped=True)
        entry.describe(
            _("The fight goes on without a roll from %(name)s.") % {"name": combatant}, about=combatant
        )
        rolling.answer(entry, scene.afresh())
    rounds.go_on_after_a_miss(actor, scene)


def set_segment(actor: Member, fight_id: UUID, *, trait: str, modifier: int, rolls: int) -> None:
    with journal(actor, "fight.segment") as entry:
        scene = scene_for_gm(entry, fight_id)
        entry.update(scene.fight, segment={"trait": trait, "modifier": modifier, "rolls": rolls})
        text = _("The GM calls for %(trait)s at %(modifier)+d.")
        entry.describe(
            text % {"trait": trait or _("fighting skill"), "modifier": modifier}, about=scene.fight
        )


def narrate(actor: Member, fight_id: UUID, *, beat: int, text: str) -> None:
    """Tell how a segment went, and begin the next."""
    with journal(actor, "message.narrated") as entry:
        scene = scene_for_gm(entry, fight_id)
        require_running(scene.fight, beat=beat)
        if text:
            entry.describe(text, about=scene.fight)
        rounds.begin_round(entry, scene)


def _is_up(scene: Scene, combatant: Combatant) -> bool:
    is_free = scene.fight.stage == FightPhase.ROLLING and not scene.progress.attacker
    return is_free and scene.up is not None and scene.up.id == str(combatant.pk)


def _use_turn(entry: OpenEntry, scene: Scene, combatant: Combatant, move: Manoeuvre) -> None:
    fighter = scene.field[str(combatant.pk)]
    guards = move is Manoeuvre.PASS and scene.field.tactic(fighter) is Tactic.ALL_OUT_DEFENCE
    spend_turn(entry, scene, fighter, move, Tactic.ALL_OUT_DEFENCE if guards else Tactic.NORMAL)
    texts = {
        Manoeuvre.MOVE: _("%(name)s moves."),
        Manoeuvre.USE: _("%(name)s uses, draws, swaps or reloads."),
    }
    text = _("%(name)s defends all out.") if guards else texts.get(move, _("%(name)s makes no attack."))
    entry.describe(text % {"name": combatant}, about=combatant)
    rounds.next_turn(entry, scene.afresh())
