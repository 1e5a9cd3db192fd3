"""Actions on a character's state as a whole: conditions, death, and what a Fudge point can mend."""

from collections.abc import Callable, Collection
from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.models import Member, UndoBy
from campaigns.registry import Hook
from characters.models import Character
from play.harm.actions.bedside import Bedside, bedside
from play.rolls.points import spend_points
from rules.errors import Refused
from rules.wounds.health import Health, Patient, State
from rules.wounds.outcomes import STUN, Outcome

#: Says whether the character is in a fight that is still going on, which bars it.
before_point_heals: Hook[Callable[[Character], bool]] = Hook()


def set_conditions(
    actor: Member, character_id: UUID, *, states: Collection[State], stunned: bool, minutes: int | None = None
) -> None:
    """`states` are all that should hold. `minutes` is the time that the dying have left."""
    with bedside(actor, character_id, "wound.conditions", gm_only=True) as bed:
        health = _holding(bed.patient.health, states, minutes)
        after = _stunned(bed, bed.patient.having(health), stunned=stunned)
        if after == bed.patient and not states and not bed.system.can_act(after):
            raise Refused(_("Wounds keep %(name)s down. Heal or remove one first.") % {"name": bed.character})
        if after != bed.patient:
            bed.change(after, _("The GM changes %(name)s’s conditions."))


def confirm_death(actor: Member, character_id: UUID) -> None:
    with bedside(actor, character_id, "wound.death", gm_only=True) as bed:
        health = bed.patient.health
        doom = next((c for c in health.conditions if c.state is State.DOOMED), None)
        if doom is None:
            raise Refused(_("%(name)s is no longer at death’s door.") % {"name": bed.character})
        dead = health.cleared(State.DOOMED, State.DYING).suffering(State.DEAD, wound=doom.wound)
        bed.change(dead, _("The GM confirms %(name)s’s death."))


def spare(actor: Member, character_id: UUID) -> None:
    with bedside(actor, character_id, "wound.spared", gm_only=True) as bed:
        bed.change(_spared(bed), _("The GM spares %(name)s."))


def cheat_death(actor: Member, character_id: UUID) -> None:
    with bedside(actor, character_id, "wound.spared", undo_by=UndoBy.GM) as bed:
        if not bed.system.rules.guard_fudge_point:
            raise Refused(_("At this table a Fudge point can’t turn death aside."))
        health = _spared(bed)
        spend_points(bed.entry, bed.character, reason=_("the wound is not fatal after all"))
        bed.change(health, _("%(name)s cheats death."))


def ease_wounds(actor: Member, character_id: UUID, *, number: int | None = None, cost: int = 1) -> None:
    """A Fudge point lowers every wound; or, at some tables, makes one of them as slight as can be."""
    with bedside(actor, character_id, "wound.eased", undo_by=UndoBy.GM) as bed:
        rules = bed.system.rules
        _refuse_unless_easable(bed)
        if rules.points_heal == "scratch":
            health = bed.system.soften(bed.patient, bed.wound(number or 0).number)
        else:
            health = bed.system.lower_all(bed.patient, 1 if rules.points_heal == "one" else 2)
        if health == bed.patient.health:
            raise Refused(_("That would change nothing, so the point is not spent."))
        spend_points(bed.entry, bed.character, points=cost, reason=_("it’s only a flesh wound"))
        bed.change(health, _("%(name)s was less badly hurt than it seemed."))


def _refuse_unless_easable(bed: Bedside) -> None:
    rules = bed.system.rules
    if rules.points_heal == "off":
        raise Refused(_("At this table Fudge points don’t ease wounds."))
    if bed.patient.health.has(State.DEAD, State.DOOMED):
        raise Refused(_("It is too late to ease these wounds."))
    barred = not (rules.points_heal_in_combat or bed.entry.actor.is_gm)
    if barred and any(fighting(bed.character) for fighting in before_point_heals):
        raise Refused(_("At this table wounds can be eased only once the fight is over."))


def _spared(bed: Bedside) -> Health:
    states = bed.system.states(bed.patient)
    if State.DEAD in states or not states & {State.DYING, State.DOOMED}:
        raise Refused(_("%(name)s is not dying.") % {"name": bed.character})
    return bed.system.spare(bed.patient)


def _holding(health: Health, states: Collection[State], minutes: int | None) -> Health:
    health = health.cleared(*(state for state in State if state not in states))
    for state in states:
        if not health.has(state):
            health = health.suffering(state)
    return health.with_conditions(
        replace(c, minutes=minutes) if c.state is State.DYING else c for c in health.conditions
    )


def _stunned(bed: Bedside, patient: Patient, *, stunned: bool) -> Patient:
    others = tuple(effect for effect in patient.sheet.effects if effect.kind != STUN)
    if not stunned:
        return Patient(replace(patient.sheet, effects=others), patient.health)
    already = len(others) < len(patient.sheet.effects)
    return patient if already else Outcome(patient.health, (bed.system.stun(),)).upon(patient)
