"""Moving a fight along: its start, turns, rounds and end."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.wounds.queries import hurts_from
from play.fights import lineup, openings, words
from play.fights.access import require_resisted, require_running, state_for_gm
from play.fights.actions import wounding
from play.fights.engine import WENT_ON, running
from play.fights.models import FightPhase, Strike
from play.fights.state import FightState
from play.harm import injuries
from rules.combat.clashes import Verdict
from rules.combat.initiative import Given
from rules.combat.structures import Structure
from rules.errors import Refused


def start_fight(actor: Member, fight_id: UUID) -> None:
    with journal(actor, "fight.started") as entry:
        state = state_for_gm(entry, fight_id)
        if state.fight.stage != FightPhase.PREPARED:
            raise Refused(_("This fight has started already."))
        if not state.has_enough_sides:
            raise Refused(_("A fight needs two sides. Add combatants first."))
        entry.update(state.fight, audience=Audience.TABLE)
        entry.describe(_("A fight begins: %(name)s.") % {"name": state.fight}, about=state.fight)
        with running(entry, state) as engine:
            engine.begin_round()


def advance(
    actor: Member, fight_id: UUID, *, beat: int, anyway: bool = False, shown: Collection[str] | None = None
) -> None:
    """Accept whatever is still proposed, and go on to the next turn or round.

    It stops at a wound that calls for a resistance roll. A deciding wound leaves the fight on its beat, so
    only a tap that says `anyway` goes past it.
    """
    with journal(actor, "fight.advanced") as entry:
        state = state_for_gm(entry, fight_id)
        require_running(state.fight, beat=beat)
        accepted = wounding.accept_all_in(entry, state, shown=shown)
        state = state.afresh(entry)
        if accepted and state.owed_resistance:
            return
        require_resisted(state)
        if state.is_decided and not anyway:
            if accepted:
                return
            raise Refused(_("The fight is decided already. End it, or choose “Fight on”."))
        with running(entry, state) as engine:
            engine.go_on()


def go_on_after_a_miss(actor: Member, state: FightState) -> None:
    """In turns, a miss leaves the GM nothing to settle. Call this in the transaction that made the exchange.

    It is an entry of its own, so that undoing it brings the exchange back with its dice.
    """
    fight, beat = state.fight, state.fight.beat
    if not (state.structure.has_turns and fight.stage == FightPhase.WOUNDS):
        return
    strikes = Strike.objects.filter(exchange__fight=fight, exchange__beat=beat)
    if not strikes.filter(verdict__in=(Verdict.HIT, Verdict.GRABBED)).exists():
        with journal(actor, WENT_ON) as entry:
            with running(entry, state.afresh()) as engine:
                engine.go_on()
            entry.update(fight, missed_on=beat)


def roll_initiative(
    actor: Member, fight_id: UUID, *, beat: int, typed: Given, want_story: Collection[str] = ()
) -> None:
    with journal(actor, "fight.initiative") as entry:
        state = state_for_gm(entry, fight_id)
        require_running(state.fight, beat=beat)
        if not state.structure.has_initiative:
            raise Refused(_("Nobody goes first in this kind of fight."))
        _require_no_proposals(state)
        with running(entry, state) as engine:
            engine.settle_order(typed, want_story=want_story)


def change_fight(actor: Member, fight_id: UUID, **settings: Any) -> None:
    """Another structure begins the round again."""
    with journal(actor, "fight.changed") as entry:
        state = state_for_gm(entry, fight_id)
        fight = entry.update(state.fight, **settings)
        entry.describe(
            _("The GM changes how %(name)s runs.") % {"name": fight}, about=fight, audience=Audience.GM
        )
        if fight.is_running and fight.structure != state.structure:
            _require_no_proposals(state)
            for combatant in state.combatants.values():
                entry.update(combatant, counting=[])
            entry.describe(
                _("From here on: %(how)s.") % {"how": Structure(fight.structure).label}, about=fight
            )
            with running(entry, state) as engine:
                engine.change_structure(Structure(fight.structure))


def set_range(actor: Member, fight_id: UUID, *, difficulty: int) -> None:
    with journal(actor, "fight.range") as entry:
        fight = entry.update(state_for_gm(entry, fight_id).fight, range=difficulty)
        text = _("From here on, a shot needs %(level)s.") % {"level": actor.rules.ladder.name(difficulty)}
        entry.describe(text, about=fight, audience=Audience.TABLE if fight.is_running else Audience.GM)


def end_fight(actor: Member, fight_id: UUID) -> None:
    with journal(actor, "fight.ended") as entry:
        state = state_for_gm(entry, fight_id)
        require_running(state.fight)
        _require_no_proposals(state)
        characters = [row.character for row in state.combatants.values()]
        hurts = hurts_from(actor, characters, state.patients)
        for row in state.combatants.values():
            hurt = hurts[row.character_id]
            entry.update(row, final_health=hurt.headline, final_tone=hurt.tone)
        elsewhere = lineup.fighting_elsewhere(state.fight, characters)
        openings.withdraw(entry, state)
        injuries.end_fight(entry, [each for each in characters if each.pk not in elsewhere])
        entry.describe(words.ending(state.fight.name, state.field), about=state.fight)
        entry.update(state.fight, stage=FightPhase.OVER)


def _require_no_proposals(state: FightState) -> None:
    if state.proposed:
        raise Refused(_("Some wounds are still proposed. Accept or drop them first."))
