"""What a combatant does in place of an attack, and what the GM asks for in a story element."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from characters.acting import require_able
from characters.models import Character
from play.fights import rolls
from play.fights.access import require_resisted, require_running, state_for_gm, state_of
from play.fights.actions import rounds
from play.fights.engine import running
from play.fights.models import Combatant, FightPhase
from play.fights.state import FightState
from rules.combat import pacing
from rules.combat.points import Manoeuvre
from rules.combat.structures import Structure
from rules.errors import Refused


def take_turn(actor: Member, combatant_id: UUID, *, beat: int, move: Manoeuvre = Manoeuvre.PASS) -> None:
    with journal(actor, "fight.turn") as entry:
        state, combatant = state_of(entry, combatant_id)
        require_running(state.fight, beat=beat)
        require_resisted(state)
        if not _is_up(state, combatant):
            raise Refused(_("It isn't %(name)s's turn to act.") % {"name": combatant})
        if move is not Manoeuvre.PASS:
            require_able(actor, combatant.character)
        _use_turn(entry, state, combatant, move)


@transaction.atomic
def skip(actor: Member, combatant_id: UUID, *, beat: int) -> None:
    """A slow player loses the turn, or stands on their trait without a roll."""
    with journal(actor, "fight.skipped") as entry:
        state, combatant = state_of(entry, combatant_id)
        require_gm(actor)
        require_running(state.fight, beat=beat)
        require_resisted(state)
        if _is_up(state, combatant):
            _use_turn(entry, state, combatant, Manoeuvre.PASS)
            return
        if state.fight.stage == FightPhase.INITIATIVE:
            raise Refused(_("Initiative can't be skipped. Roll it for them instead."))
        if str(combatant.pk) not in state.calls:
            raise Refused(_("Nobody is waiting for %(name)s.") % {"name": combatant})
        entry.update(combatant, skipped=True)
        entry.describe(
            _("The fight goes on without a roll from %(name)s.") % {"name": combatant}, about=combatant
        )
        rolls.answer(entry, state.afresh())
    rounds.go_on_after_a_miss(actor, state)


def yet_to_attack(member: Member, character: Character) -> tuple[FightState, Combatant] | None:
    """The character's place in a fight, if it is their turn, or the round waits for their roll."""
    fighting = Combatant.objects.visible_to(member).filter(fight__stage=FightPhase.ROLLING, fled=False)
    for row in fighting.filter(character=character).select_related("fight"):
        state = FightState(row.fight, member.rules)
        is_called = state.structure is Structure.SIMULTANEOUS and str(row.pk) in state.calls
        if (is_called or _is_up(state, row)) and not state.owed_resistance:
            return state, state.combatants[str(row.pk)]
    return None


def give_up_attack(entry: OpenEntry, character: Character) -> None:
    """For something else that they have just done. In a simultaneous round they defend without a roll."""
    if not (found := yet_to_attack(entry.actor, character)):
        return
    state, combatant = found
    entry.describe(_("That takes the place of %(name)s's attack.") % {"name": combatant}, about=combatant)
    if state.structure.has_turns:
        with running(entry, state) as engine:
            engine.take_turn(state.field[str(combatant.pk)], Manoeuvre.USE)
    else:
        entry.update(combatant, skipped=True)
        rolls.answer(entry, state.afresh())


def set_segment(actor: Member, fight_id: UUID, *, trait: str, modifier: int, rolls: int) -> None:
    with journal(actor, "fight.segment") as entry:
        state = state_for_gm(entry, fight_id)
        entry.update(state.fight, segment={"trait": trait, "modifier": modifier, "rolls": rolls})
        text = _("The GM asks for %(trait)s at %(modifier)+d.")
        entry.describe(
            text % {"trait": trait or _("fighting skill"), "modifier": modifier}, about=state.fight
        )


def narrate(actor: Member, fight_id: UUID, *, beat: int, text: str) -> None:
    """Tell how a segment went, and begin the next."""
    with journal(actor, "message.narrated") as entry:
        state = state_for_gm(entry, fight_id)
        require_running(state.fight, beat=beat)
        require_resisted(state)
        if text:
            entry.describe(text, about=state.fight)
        with running(entry, state) as engine:
            engine.begin_round()


def _is_up(state: FightState, combatant: Combatant) -> bool:
    is_free = state.fight.stage == FightPhase.ROLLING and not state.progress.attacker
    return is_free and state.up is not None and state.up.id == str(combatant.pk)


def _use_turn(entry: OpenEntry, state: FightState, combatant: Combatant, move: Manoeuvre) -> None:
    fighter = state.field[str(combatant.pk)]
    guards = pacing.guards(state.field, fighter, move)
    texts = {
        Manoeuvre.MOVE: _("%(name)s moves."),
        Manoeuvre.USE: _("%(name)s uses, draws, swaps or reloads."),
    }
    text = _("%(name)s defends all out.") if guards else texts.get(move, _("%(name)s makes no attack."))
    entry.describe(text % {"name": combatant}, about=combatant)
    with running(entry, state) as engine:
        engine.take_turn(fighter, move)
