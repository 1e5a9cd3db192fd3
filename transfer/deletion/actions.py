"""Deleting only marks. `erasing` does the rest, once nobody has changed their mind."""

from datetime import datetime

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.signals import sessions_ended
from campaigns.access import member_of, require_gm
from campaigns.batches import in_batches
from campaigns.journal import SEATS, journal
from campaigns.models import Campaign, Member, Role, UndoBy
from campaigns.readers import EVERYONE
from rules.errors import Refused
from transfer.deletion import queries


def delete_campaign(actor: Member, *, at: datetime | None = None) -> None:
    with journal(actor, "campaign.deleted", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        require_gm(actor)
        if not entry.campaign.deleted_at:
            entry.update(entry.campaign, deleted_at=at or timezone.now())
            entry.describe(_("The campaign is deleted."))
            # Every stream is admitted afresh, which ends those that came by a link.
            entry.invalidate([SEATS], EVERYONE)


def restore_campaign(actor: Member) -> None:
    with journal(actor, "campaign.restored", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        require_gm(actor)
        # Erasing empties the seats first, and may have begun while this waited for the lock.
        if entry.campaign.deleted_at and Member.objects.filter(pk=actor.pk, user__isnull=False).exists():
            entry.update(entry.campaign, deleted_at=None)
            entry.describe(_("The campaign is restored."))


def delete_account(user: User) -> None:
    """Campaigns that nobody else is in go with it, and bear the same time, by which they come back."""
    now = timezone.now()
    with transaction.atomic():
        # Locked, or two admins or two GMs could each count on the other to stay, or an import slip by.
        list(User.objects.select_for_update().filter(Q(is_admin=True) | Q(pk=user.pk)).order_by("pk"))
        theirs = Member.objects.filter(user=user).values("campaign")
        list(Campaign.objects.select_for_update().filter(pk__in=theirs).order_by("pk").only("pk"))
        seats = queries.seats_of(user)
        if reasons := list(queries.obstacles(user, seats)):
            raise Refused(" ".join(reasons))
        for seat in seats:
            if seat.fate is queries.Fate.GOES:
                delete_campaign(member_of(user, seat.campaign_id), at=now)
        user.deleted_at = now
        user.save(update_fields=["deleted_at"])
        user.tokens.all().delete()
    end_sessions(user)


def end_sessions(user: User) -> None:
    # A session names its user only inside its signed data.
    every = Session.objects.iterator()
    theirs = [each.pk for each in every if each.get_decoded().get("_auth_user_id") == str(user.pk)]
    for keys in in_batches(theirs):
        Session.objects.filter(pk__in=keys).delete()
    sessions_ended.send(sender=User, user=user)


@transaction.atomic
def restore_account(user: User) -> None:
    went_with_it = Member.objects.filter(user=user, role=Role.GM, campaign__deleted_at=user.deleted_at)
    User.objects.filter(pk=user.pk).update(deleted_at=None)
    for seat in went_with_it if user.deleted_at else ():
        restore_campaign(seat)
    user.deleted_at = None


def vacate(seat: Member) -> None:
    """For an account that is being erased. The seat stays, since the log and its undo point at it."""
    if seat.archived:
        return
    with journal(seat, "member.left", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        entry.archive(seat)
        entry.describe(_("Someone has deleted their account, and is no longer at the table."))
