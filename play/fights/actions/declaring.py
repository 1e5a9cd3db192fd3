"""Changing a combatant's orders."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from play.fights import words
from play.fights.access import state_of
from play.fights.models import Combatant, FightPhase, Stance
from play.fights.state import FightState, orders_from, stored_orders
from rules.errors import Refused

_IN_THE_OPEN = {"target", "action", "tactic", "called", "cover"}
_IN_INITIATIVE = {"haste", "footing", "close_allies", "out_of_sight"}


def declare(actor: Member, combatant_id: UUID, **changes: Any) -> None:
    with journal(actor, "fight.declared") as entry:
        state, combatant = state_of(entry, combatant_id)
        before = asdict(state.fighters[str(combatant_id)].orders)
        orders = orders_from(before | changes)
        changed = {name for name, value in asdict(orders).items() if value != before[name]}
        if changed and not actor.is_gm:
            _require_before_the_dice(state, combatant, changed)
        if "stance" in changed:
            _take_stance(entry, combatant, orders.stance)
        entry.update(combatant, orders=stored_orders(orders))
        if changed & _IN_THE_OPEN and state.fight.is_running and not combatant.is_secret:
            _announce(entry, state.afresh(), combatant)
        elif changed - {"stance"}:
            text = _("%(name)s has new orders.") % {"name": combatant}
            entry.describe(text, about=combatant, audience=Audience.OWNER)


def _require_before_the_dice(state: FightState, combatant: Combatant, changed: set[str]) -> None:
    """A lone fighter picks whom to hit after rolling, so in a simultaneous round the target stays open."""
    if str(combatant.pk) not in state.progress.rolled:
        return
    if state.fight.stage == FightPhase.INITIATIVE and changed & _IN_INITIATIVE:
        raise Refused(_("The dice are down. Change this once the order is settled, or ask the GM."))
    if state.fight.stage == FightPhase.ROLLING and (changed != {"target"} or state.structure.has_turns):
        raise Refused(_("The dice are down. Change this after the exchange, or ask the GM."))


def _take_stance(entry: OpenEntry, combatant: Combatant, value: int) -> None:
    if stance := Stance.objects.filter(combatant=combatant).with_ancestors().first():
        entry.update(stance, value=value)
    else:
        entry.create(Stance, combatant=combatant, value=value)


def _announce(entry: OpenEntry, state: FightState, combatant: Combatant) -> None:
    fighter = state.fighters[str(combatant.pk)]
    target = state.field.targets.get(fighter.id)
    text = _("%(name)s: %(intent)s.") % {"name": combatant, "intent": words.intent(state.field, fighter)}
    entry.describe(text, about=[combatant, state.combatants[target.id] if target else None])
