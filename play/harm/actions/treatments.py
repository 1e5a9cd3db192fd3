"""Healing rolls, first aid and antidotes: the healer owes a roll, and the patient feels its result."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, visible
from campaigns.journal import journal
from campaigns.models import Member
from characters.acting import require_able
from characters.models import Character, Trait
from characters.wounds.snapshots import patient_of
from play.harm import injuries
from play.rolls import owed
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Owing
from rules.errors import Refused
from rules.sheets import name_key
from rules.wounds.outcomes import Treatment
from rules.wounds.systems import wound_system


def treat(
    actor: Member,
    patient_id: UUID,
    *,
    treatment: str,
    healer_id: UUID,
    trait: str,
    difficulty: int | None = None,
    delay: int | None = None,
    typed: str | None = None,
    waits: bool = False,
) -> None:
    """Only the GM changes the difficulty or the delay. A roll that `waits` goes to the healer's screen."""
    with journal(actor, "wound.treated") as entry:
        rules = entry.campaign.rules
        character, healer = visible(Character, actor, patient_id), editable(Character, actor, healer_id)
        require_able(actor, healer)
        patient = patient_of(character, rules)
        offered = wound_system(rules).treatments(patient)
        chosen = next((each for each in offered if each.key == treatment), None)
        if chosen is None:
            raise Refused(_("%(name)s no longer needs that treatment.") % {"name": character})
        occasion = {"patient": str(character.pk), "at": entry.campaign.clock, "taken": patient.health.taken}
        if not actor.is_gm:
            _refuse_a_second_try(healer, chosen, occasion)
            difficulty = delay = None
        # The roll is seen by whoever sees the healer, so it must not name a hidden patient.
        named = _("%(treatment)s, for %(name)s") % {"treatment": chosen.title, "name": character}
        label = chosen.title if character.is_secret else named
        attempt = Attempt(
            healer,
            trait,
            level=_untrained_if_hidden(actor, healer, trait),
            difficulty=chosen.difficulty if difficulty is None else difficulty,
            label=label,
            kind=injuries.TREATMENT,
        )
        delay = (rules.treatment_minutes if delay is None else delay) if chosen.delayed else 0
        context = occasion | {"treatment": asdict(chosen), "delay": delay}
        roll = owed.owe(entry, attempt, context=context)
        if waits:
            entry.describe(_("%(name)s is to roll: %(what)s.") % {"name": healer, "what": label}, about=roll)
        else:
            owed.roll_owed(entry, roll, typed=typed)


def _refuse_a_second_try(healer: Character, treatment: Treatment, occasion: dict[str, Any]) -> None:
    """Or a player could roll until it worked. Passing time or a fresh wound makes a new occasion."""
    tries = OwedRoll.objects.filter(character=healer, kind=injuries.TREATMENT).exclude(state=Owing.CANCELLED)
    same = tries.filter(**{f"context__{name}": value for name, value in occasion.items()})
    if any(Treatment(**each.context["treatment"]).key == treatment.key for each in same):
        raise Refused(
            _("%(name)s has just tried that. It takes time before another try, or the GM can roll one now.")
            % {"name": healer}
        )


def _untrained_if_hidden(actor: Member, healer: Character, name: str) -> int | None:
    """A player who names a trait that is hidden from them must not learn that it is there."""
    traits = Trait.objects.filter(character=healer).select_related("character")
    named = (each for each in traits if name_key(each.name) == name_key(name))
    return actor.rules.default_level() if any(not each.is_visible_to(actor) for each in named) else None
