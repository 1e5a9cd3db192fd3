"""Actions that hurt: damage that is typed in, a box that is tapped, a blow that is worked out."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access import editable
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.acting import require_able
from characters.models import Character
from characters.snapshots import sheet_of
from characters.wounds.snapshots import patient_of
from play.harm.injuries import inflict, located
from play.rolls import recording
from rules.chance import GivenFaces
from rules.damage.blows import Blow
from rules.damage.factors import find_weapon
from rules.damage.proposals import propose, propose_grade, propose_points
from rules.errors import Refused

MAX_TARGETS = 100
MAX_DEGREE = 200


def hurt(
    actor: Member,
    character_ids: Sequence[UUID],
    *,
    points: int | None = None,
    grade: int | None = None,
    location: str | None = None,
    stun: bool = False,
) -> list[Character]:
    """By points that got past armour, or by a named wound. With no `location`, the rules choose one."""
    if (points is None) == (grade is None):
        raise Refused(_("Enter points of damage or choose a wound, one or the other."))
    if not 1 <= len(character_ids) <= MAX_TARGETS:
        raise Refused(_("Choose between 1 and %(most)s characters.") % {"most": MAX_TARGETS})
    with journal(actor, "wound.taken", undo_by=UndoBy.ACTOR) as entry:
        rules = entry.campaign.rules
        characters = [editable(Character, actor, pk) for pk in dict.fromkeys(character_ids)]
        for character in characters:
            part = located(character, location, rules)
            if points is None:
                proposal = propose_grade(grade or 0, rules, location=part, stun=stun)
            else:
                proposal = propose_points(
                    patient_of(character, rules), points, rules, location=part, stun=stun
                )
            inflict(entry, character, proposal)
        return characters


def strike(
    actor: Member,
    target_id: UUID,
    *,
    attacker_id: UUID,
    relative_degree: int,
    weapon: str = "",
    location: str | None = None,
    stun: bool = False,
    pulled_to: int | None = None,
    faces: Sequence[int] | None = None,
) -> Character:
    """Both sheets go into the sum, so the actor must be in charge of both. `faces` are the damage dice."""
    with journal(actor, "wound.struck") as entry:
        rules = entry.campaign.rules
        target, attacker = editable(Character, actor, target_id), editable(Character, actor, attacker_id)
        require_able(actor, attacker)
        wielded = find_weapon(sheet_of(attacker, seen_by=actor), weapon) if weapon else None
        if not 0 <= relative_degree <= MAX_DEGREE:
            raise Refused(_("A hit’s relative degree runs from 0 to %(most)s.") % {"most": MAX_DEGREE})
        if relative_degree == 0:
            entry.describe(_("A standoff: %(name)s takes no harm.") % {"name": target}, about=target)
            return target
        recording.refuse_typed_dice(actor, None if faces is None else list(faces))
        part, patient = located(target, location, rules), patient_of(target, rules)
        blow = Blow(
            sheet_of(attacker), patient, relative_degree, wielded, part, stun=stun, pulled_to=pulled_to
        )
        dice = recording.server_dice if faces is None else GivenFaces(faces)
        proposal = propose(blow, rules, dice)
        if faces is not None and len(faces) > len(proposal.faces):
            count = len(proposal.faces)
            text = ngettext(
                "This hit takes %(count)s damage die.", "This hit takes %(count)s damage dice.", count
            )
            raise Refused(text % {"count": count})
        inflict(entry, target, proposal, attacker=attacker)
        return target
