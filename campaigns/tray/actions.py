from collections.abc import Iterable
from uuid import UUID

from campaigns.journal import OpenEntry, journal
from campaigns.models import CampaignRow, Member, UndoBy
from campaigns.readers import GMS_ONLY
from campaigns.tray.models import Delivery
from campaigns.tray.queries import topic_of, undismissed


def deliver(
    entry: OpenEntry, kind: str, row: CampaignRow, *, to: Iterable[Member], awaited: bool = True
) -> None:
    """Put a row in the trays of those members who can see it, but not the sender's.

    A GM who sends it is shown who has yet to look, if it is `awaited`.
    """
    sender = entry.actor
    held = Delivery.objects.filter(campaign=entry.campaign, dismissed=False, kind=kind, row_id=row.pk)
    skipped = {sender.pk, *held.values_list("member_id", flat=True)}
    awaited_by = sender if awaited and sender.is_gm else None
    entry.create_all(
        Delivery(member=member, kind=kind, row_id=row.pk, awaited_by=awaited_by)
        for member in dict.fromkeys(to)
        if member.pk not in skipped and row.is_visible_to(member)
    )


def dismiss(actor: Member, row_id: UUID) -> None:
    """The entry has no lines, so the log shows nothing, yet open pages hear of it."""
    with journal(actor, "tray.dismissed", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        take_out(entry, row_id)


def take_out(entry: OpenEntry, row_id: UUID) -> None:
    """Take a row out of the actor's tray, as when they answer it. Its sender stops waiting for others."""
    for delivery in undismissed(entry.actor.viewer):
        if delivery.row_id != row_id:
            continue
        if delivery.member_id == entry.actor.pk:
            entry.update(delivery, dismissed=True)
        else:
            entry.update(delivery, awaited_by=None)
            entry.invalidate([topic_of(entry.actor.pk)], GMS_ONLY)
