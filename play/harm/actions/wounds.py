"""Actions on wounds that are already there: healing by hand, correcting, poisoning, carrying over."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.models import Audience, Member
from characters.models import Character
from characters.wounds import models
from characters.wounds.snapshots import patient_of
from play.harm import injuries
from play.harm.actions.bedside import Bedside, bedside
from play.harm.injuries import located
from rules.clock import duration
from rules.damage.proposals import propose_grade, propose_points
from rules.errors import Refused
from rules.wounds.conversion import carried_over
from rules.wounds.health import Health, Patient, State
from rules.wounds.protocol import unstunned
from rules.wounds.systems import SYSTEMS


def lower_wound(actor: Member, character_id: UUID, number: int) -> None:
    with bedside(actor, character_id, "wound.healed") as bed:
        _refuse_to_raise_the_dead(actor, bed.patient.health)
        bed.change(
            bed.system.lower(bed.patient, bed.wound(number).number), _("A wound of %(name)s’s gets better.")
        )


def remove_wound(actor: Member, character_id: UUID, number: int) -> None:
    with bedside(actor, character_id, "wound.removed") as bed:
        _refuse_to_raise_the_dead(actor, bed.patient.health)
        bed.change(_without(bed, number), _("A wound of %(name)s’s is removed."))


def heal_fully(actor: Member, character_id: UUID) -> None:
    with bedside(actor, character_id, "wound.healed") as bed:
        _refuse_to_raise_the_dead(actor, bed.patient.health)
        health = bed.patient.health
        kept = (c for c in health.conditions if c.wound is None or c.state is State.DEAD)
        bed.change(health.with_wounds(()).with_conditions(kept), _("All %(name)s’s wounds are healed."))


def correct_wound(
    actor: Member,
    character_id: UUID,
    number: int,
    *,
    to_id: UUID,
    grade: int | None = None,
    points: int | None = None,
    location: str = "",
) -> None:
    """The wound goes, with all that it brought on, and lands afresh as it should have."""
    with bedside(actor, character_id, "wound.corrected", gm_only=True) as bed:
        wound, rules = bed.wound(number), bed.system.rules
        target = bed.character if to_id == character_id else editable(Character, actor, to_id)
        part = located(target, location, rules) or (
            located(target, None, rules) if bed.system.uses_parts else ""
        )
        same = grade == wound.grade if bed.system.grades() else points == wound.points
        if same and target is bed.character:
            if part != wound.location:
                bed.change(
                    bed.patient.health.changed(number, location=part), _("%(name)s’s wound is corrected.")
                )
            return
        bed.change(_without(bed, number), _("Correction: %(name)s did not take that wound."))
        if bed.system.grades() and not (same and bed.system.grade_for(wound.points) == grade):
            proposal = propose_grade(grade or 0, rules, location=part, was_stun=wound.stun)
        else:
            dealt = wound.points if same else points or 0
            proposal = propose_points(
                patient_of(target, rules), dealt, rules, location=part, was_stun=wound.stun
            )
        injuries.inflict(bed.entry, target, proposal)


def nurse_wound(
    actor: Member,
    character_id: UUID,
    number: int,
    *,
    first_aid: bool,
    poison_every: int,
    poison_difficulty: int,
) -> None:
    """Set by hand whether a wound is dressed, and how it is poisoned; an interval of 0 is no poison."""
    with bedside(actor, character_id, "wound.nursed", gm_only=True) as bed:
        wound = bed.wound(number)
        if not bed.system.uses_infection:
            raise Refused(_("This table’s wounds know no poison or infection."))
        health = bed.patient.health.changed(
            number,
            first_aid=first_aid,
            poison_every=poison_every,
            poison_in=wound.poison_in if poison_every == wound.poison_every else poison_every,
            poison_difficulty=poison_difficulty if poison_every else 0,
        )
        if health == bed.patient.health:
            return
        injuries.store(bed.entry, bed.character, bed.patient, bed.patient.having(health))
        words = {"name": bed.character, "wound": bed.system.name(wound), "span": duration(poison_every)}
        said = [
            _("%(name)s’s wound (%(wound)s) is dressed.")
            if first_aid
            else _("%(name)s’s wound (%(wound)s) is open.")
        ]
        said.append(_("It is poisoned: a roll every %(span)s.") if poison_every else _("It has no poison."))
        bed.entry.describe(" ".join(said) % words, about=bed.character)


def carry_over(actor: Member, character_id: UUID, *, discard: bool = False) -> None:
    """Bring the wounds that an earlier system recorded into the present one, or be done with them."""
    with bedside(actor, character_id, "wound.carried", gm_only=True) as bed:
        dormant = models.Wound.objects.filter(character=bed.character).exclude(system=bed.system.key)
        rows = list(dormant.select_related("character"))
        if not rows:
            raise Refused(_("%(name)s has no wounds from another system.") % {"name": bed.character})
        conditions = models.Condition.objects.filter(wound__in=rows).exclude(state=State.DEAD)
        for row in (*rows, *conditions.select_related("character")):
            bed.entry.archive(row)
        if discard:
            text = _("%(name)s’s wounds from an earlier system are discarded.") % {"name": bed.character}
            bed.entry.describe(text, about=bed.character, audience=Audience.OWNER)
            return
        wounds = [(row.system, row.snapshot()) for row in rows if row.system in SYSTEMS]
        health = carried_over(bed.patient, wounds, bed.system.rules)
        bed.change(health, _("%(name)s’s wounds are carried over from an earlier system."))


def _without(bed: Bedside, number: int) -> Patient:
    return unstunned(bed.patient, bed.wound(number).number).having(bed.patient.health.without(number))


def _refuse_to_raise_the_dead(actor: Member, health: Health) -> None:
    if health.has(State.DEAD, State.DOOMED) and not actor.is_gm:
        raise Refused(_("Whether this character lives is for the GM to say."))
