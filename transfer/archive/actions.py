"""An imported campaign has its players' seats, and nobody in them."""

from uuid import UUID

from django.apps import apps
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, SecretRow, UndoBy, choose
from rules.errors import Refused
from transfer.archive.queries import newcomers


def hand_back(actor: Member, seat_id: UUID, *, newcomer_id: UUID) -> None:
    """Move someone who has joined into their old seat, with its characters, its secrets and its rolls."""
    with journal(actor, "member.reseated", undo_by=UndoBy.NOBODY) as entry:
        require_gm(actor)
        seat, newcomer = visible(Member, actor, seat_id), visible(Member, actor, newcomer_id)
        if seat.user_id or not newcomer.user_id or newcomer == actor:
            raise Refused(_("An empty seat can go only to someone else who has joined."))
        if newcomer not in newcomers(actor):
            raise Refused(_("%(name)s is back in a seat already.") % {"name": newcomer})
        _carry_over(entry, newcomer, seat)
        # The seat that they leave is emptied too, so that if they ever rejoin there is one to come back to.
        user_id = newcomer.user_id
        entry.update(newcomer, archived=True, user_id=None)
        entry.update(seat, user_id=user_id, name=newcomer.name, role=newcomer.role)
        entry.describe(_("%(name)s is back in their seat.") % {"name": seat})


def _carry_over(entry: OpenEntry, newcomer: Member, seat: Member) -> None:
    """Whatever they made or were told since joining."""
    for model in apps.get_models():
        if not issubclass(model, SecretRow) or model.derived:
            continue
        rows = model.objects.filter(campaign=entry.campaign)
        if model.owner_path and "__" not in model.owner_path:
            for row in rows.filter(**{model.owner_path: newcomer}):
                entry.update(row, **{model.owner_path: seat})
        for row in rows.filter(chosen__has_key=str(newcomer.pk)):
            entry.update(row, chosen=choose({*row.chosen, str(seat.pk)} - {str(newcomer.pk)}))
