"""Rolling in a fight, and working an exchange out again."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.journal import journal
from campaigns.models import Member
from characters.acting import require_able
from play.fights import exchanges, rolls
from play.fights.access import require_resisted, require_running, state_for_gm, state_of
from play.fights.actions import rounds
from play.fights.models import Exchange, FightPhase, Ruling, Strike, Working
from play.fights.state import FightState
from play.rolls import owed
from rules.checks.spending import Use
from rules.combat import pacing
from rules.combat.pacing import Role
from rules.dice.typed import Typed
from rules.errors import Refused


@transaction.atomic
def roll(
    actor: Member, combatant_id: UUID, *, beat: int, typed: Typed = None, takes_four: bool = False
) -> None:
    with journal(actor, "fight.rolled") as entry:
        state, combatant = state_of(entry, combatant_id)
        require_running(state.fight, beat=beat)
        require_resisted(state)
        if (call := state.calls.get(str(combatant_id))) is None:
            raise Refused(_("%(name)s has nothing to roll just now.") % {"name": combatant})
        if takes_four and not rolls.may_take_four(state, call):
            raise Refused(_("Fudge points can't buy +4 on this roll."))
        if call.role is Role.INITIATIVE:
            rolls.roll_initiative(entry, state, call, typed)
            return
        require_able(actor, combatant.character)
        rolls.make(entry, state, call, typed, spend=Use.TAKE_FOUR if takes_four else "")
        if is_the_gms := state.is_the_gms(call.fighter.id):
            text = (
                _("%(name)s rolls. %(label)s.")
                if typed is None
                else _("%(name)s rolls real dice. %(label)s.")
            )
            entry.describe(text % {"name": combatant, "label": rolls.label_of(call)}, about=combatant)
        # The GM may be typing in one NPC's dice after another, so those don't set off the rest.
        if state.structure.has_turns or not is_the_gms or state.awaited == [call]:
            rolls.answer(entry, state.afresh(entry))
    rounds.go_on_after_a_miss(actor, state)


@transaction.atomic
def roll_the_rest(actor: Member, fight_id: UUID, *, beat: int) -> None:
    """The GM rolls for everyone who hasn't, players too. If resistance rolls are owed, just those."""
    with journal(actor, "fight.rolled") as entry:
        state = state_for_gm(entry, fight_id)
        require_running(state.fight, beat=beat)
        if state.owed_resistance:
            while state.owed_resistance:
                owed.roll_owed(entry, state.owed_resistance[0][1])
                state = state.afresh()
            return
        if state.fight.stage != FightPhase.ROLLING:
            raise Refused(_("There is nothing to roll just now."))
        while state.awaited:
            state = rolls.make_all(entry, state)
        if not pacing.is_joined(state.field, state.progress):
            raise Refused(_("Nobody is attacking. Change someone's orders, or go on to the next round."))
        exchanges.work_out(entry, state)
    rounds.go_on_after_a_miss(actor, state)


def rework(actor: Member, fight_id: UUID, *, beat: int) -> None:
    """The same dice again, after a point was spent on a roll or someone's orders were put right."""
    with journal(actor, "fight.reworked") as entry:
        state = state_for_gm(entry, fight_id)
        require_running(state.fight, beat=beat)
        state = FightState(state.fight, state.rules, reworking=True)
        old = Exchange.objects.filter(fight=state.fight, beat=beat).with_ancestors().first()
        if old is None or not pacing.is_joined(state.field, state.progress):
            raise Refused(_("There is no exchange to work out again."))
        strikes = list(Strike.objects.filter(exchange=old).with_ancestors())
        if any(strike.ruling == Ruling.ACCEPTED for strike in strikes):
            raise Refused(_("A wound from this exchange was accepted. Undo that first."))
        damage = Working.objects.filter(strike__exchange=old, of=Working.Of.DAMAGE).select_related("strike")
        earlier = list(damage)
        for strike in strikes:
            if strike.ruling == Ruling.PROPOSED:
                entry.update(strike, ruling=Ruling.DROPPED)
        entry.archive(old)
        entry.describe(_("The GM works the exchange out again."), about=state.fight)
        exchanges.record(entry, state, earlier)
