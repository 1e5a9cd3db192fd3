from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Invite, Member, Row
from campaigns.people import actions as people
from characters import editing
from characters.models import Character, Status
from characters.models.character import DEPARTED
from characters.queries import managed
from play.sessions.attendance.actions import is_away_for_longer
from rules.errors import Refused


def lend(actor: Member, character_id: UUID, *, to: UUID) -> Character:
    """Lending it to its owner gives it back."""
    with journal(actor, "character.lent") as entry:
        character = managed(actor, character_id)
        borrower = Member.objects.visible_to(actor).filter(pk=to).first()
        if borrower is None:
            raise Refused(_("They aren’t at this table. Pick one of its members."))
        if borrower.pk == character.owner_id:
            _give_back(entry, character)
            return character
        _require_lendable(character)
        if not actor.is_gm and is_away_for_longer(entry, character):
            raise Refused(_("%(name)s is away. Ask the GM to bring them back.") % {"name": character})
        _lend(entry, character, borrower)
    return character


def lend_to_a_guest(actor: Member, character_id: UUID) -> Invite:
    """The first guest to come by the invitation gets the character."""
    require_gm(actor)
    _require_lendable(managed(actor, character_id))
    return people.invite_guest(actor, lends=character_id)


def give_back(actor: Member, character_id: UUID) -> None:
    with journal(actor, "character.returned") as entry:
        _give_back(entry, editable(Character, actor, character_id))


def end_loans(entry: OpenEntry) -> None:
    for character in _on_loan(entry):
        _give_back(entry, character)


def lend_as_invited(entry: OpenEntry, invitation: Invite) -> None:
    if invitation.lends is None:
        return
    for character in Character.objects.filter(campaign=entry.campaign, pk=invitation.lends, borrower=None):
        if not _why_not(character) and character.owner_id != entry.actor.pk:
            _lend(entry, character, entry.actor)


def return_from_leavers(entry: OpenEntry, rows: Sequence[Row]) -> None:
    if gone := {row.pk for row in rows if isinstance(row, Member) and row.archived}:
        for character in _on_loan(entry):
            if character.borrower_id in gone:
                _give_back(entry, character)


def _on_loan(entry: OpenEntry) -> list[Character]:
    """Removed ones too, or an undo could bring one back still lent."""
    characters = Character.objects.including_archived().filter(campaign=entry.campaign)
    return list(characters.filter(borrower__isnull=False).select_related("borrower"))


def _why_not(character: Character) -> str:
    if character.is_template:
        return _("Nobody plays a bestiary entry. Make a copy of it first.")
    if character.is_thing:
        return _("A thing goes with whoever keeps it. Lend that character, or give it to the party.")
    if character.status in DEPARTED:
        return _("%(name)s is retired or dead, and can’t be lent.") % {"name": character}
    if character.audience == Audience.GM:
        return _("%(name)s is hidden from the players. Reveal them first.") % {"name": character}
    return ""


def _require_lendable(character: Character) -> None:
    if reason := _why_not(character):
        raise Refused(reason)


def _lend(entry: OpenEntry, character: Character, borrower: Member) -> None:
    if character.borrower_id != borrower.pk:
        entry.update(character, borrower=borrower)
        told = _("%(player)s plays %(name)s until the session ends.")
        editing.record(entry, told % {"player": borrower, "name": character}, about=character)
    entry.update(character, status=Status.ACTIVE)


def _give_back(entry: OpenEntry, character: Character) -> None:
    if borrower := character.borrower:
        entry.update(character, borrower=None)
        told = _("%(player)s gives %(name)s back.")
        editing.record(entry, told % {"player": borrower, "name": character}, about=character)
