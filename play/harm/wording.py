"""What the log says of harm."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from characters.models import Character
from rules.damage.blows import Proposal
from rules.explained import Step
from rules.signs import signed
from rules.wounds.health import Patient
from rules.wounds.outcomes import Outcome
from rules.wounds.protocol import WoundSystem


def hit(character: Character, proposal: Proposal, system: WoundSystem) -> str:
    """It names no attacker, who may be hidden, and no points on an NPC, which would give armour away."""
    injury = proposal.injury
    words = {"name": character, "wound": proposal.name, "part": injury.location}
    if not injury.grade:
        return _("%(name)s takes no harm.") % words
    if _counts_secret_points(character, system):
        return (_("%(name)s is hit in the %(part)s.") if injury.location else _("%(name)s is hit.")) % words
    if injury.location:
        return _("%(name)s is hit in the %(part)s: %(wound)s.") % words
    return _("%(name)s is hit: %(wound)s.") % words


def working(
    character: Character, proposal: Proposal, system: WoundSystem, *, attacker: Character | None
) -> str:
    """Empty where it would only repeat the hit."""
    steps, said = proposal.working.steps, []
    told = not system.grades() and not _counts_secret_points(character, system)
    if len(steps) > 1 or (steps and not told):
        total = str(proposal.working.value).replace("-", "−")
        said.append(f"{_sum(steps)} = {total}." if len(steps) > 1 else f"{steps[0].label}: {total}.")
    if proposal.faces:
        said.append(_("Dice: %(faces)s.") % {"faces": ", ".join(map(str, proposal.faces))})
    text = " ".join([*said, *proposal.notes])
    return _("By %(name)s. %(sum)s") % {"name": attacker, "sum": text} if attacker and text else text


def sum_is_secret(parties: list[Character], system: WoundSystem) -> bool:
    """The first of the parties is the one who was hit."""
    return any(each.secret_numbers for each in parties) or _counts_secret_points(parties[0], system)


def news(before: Patient, after: Patient, outcome: Outcome, system: WoundSystem, *, wound: str = "") -> str:
    """A condition that goes by the name of the `wound` just told is not told again."""
    had = (*system.conditions(before), wound)
    gained = [condition for condition in system.conditions(after) if condition not in had]
    gained += [effect.name for effect in outcome.effects]
    unsaid = [condition for condition in gained if not any(condition in note for note in outcome.notes)]
    now = [_("Now: %(states)s.") % {"states": ", ".join(unsaid)}] if unsaid else []
    return " ".join([*outcome.notes, *now])


def state(character: Character, patient: Patient, system: WoundSystem) -> str:
    return _("%(name)s is now: %(state)s.") % {"name": character, "state": system.headline(patient)}


def _counts_secret_points(character: Character, system: WoundSystem) -> bool:
    return character.is_npc and not system.grades()


def _sum(steps: Iterable[Step]) -> str:
    return ", ".join(f"{step.label} {signed(step.amount)}" for step in steps)
