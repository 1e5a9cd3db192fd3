"""Inviting people, and letting them in."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Campaign, Invite, Member, Role, UndoBy
from campaigns.people import queries
from campaigns.readers import EVERYONE
from rules.errors import Refused

DEFAULT_DAYS = 7
MAX_DAYS = 30
MAX_OPEN_INVITES = 200
MAX_MEMBERS = 200


def invite(actor: Member, *, role: str, days: int = DEFAULT_DAYS) -> Invite:
    with journal(actor, "invite.made", undo_by=UndoBy.NOBODY) as entry:
        require_gm(actor)
        if entry.campaign.archived:
            raise Refused(_("This campaign is archived. Bring it back before inviting anyone."))
        if queries.open_invites(actor).count() >= MAX_OPEN_INVITES:
            raise Refused(
                _("A campaign can have %(limit)d open invitations. Use or revoke one of those.")
                % {"limit": MAX_OPEN_INVITES}
            )
        return entry.create(Invite, role=role, expires=timezone.now() + timedelta(days=days))


def revoke(actor: Member, invite_id: UUID) -> None:
    with journal(actor, "invite.revoked", undo_by=UndoBy.NOBODY) as entry:
        require_gm(actor)
        entry.archive(visible(Invite, actor, invite_id))


@transaction.atomic
def accept(user: User, code: str) -> Member:
    """Seat the user. Accepting twice changes nothing, and an invitation never lowers a role."""
    # The journal needs a member to act, so the lock that guards the making of one is taken here.
    Campaign.objects.select_for_update().get(pk=queries.invite_with(code).campaign_id)
    invitation = queries.invite_with(code)
    member = Member.objects.filter(campaign_id=invitation.campaign_id, user=user).first()
    if member is None:
        return _seat(user, invitation)
    if invitation.role == Role.GM and not member.is_gm:
        with journal(member, "member.role", undo_by=UndoBy.NOBODY) as entry:
            entry.update(member, role=Role.GM)
            entry.describe(_("%(name)s is now a GM.") % {"name": member})
    return member


def _seat(user: User, invitation: Invite) -> Member:
    if Member.objects.filter(campaign_id=invitation.campaign_id).count() >= MAX_MEMBERS:
        raise Refused(_("This table is full, at %(limit)d people. Ask the GM.") % {"limit": MAX_MEMBERS})
    # Someone who comes back gets their old seat, and with it the characters that are still theirs.
    member, _created = Member.objects.including_archived().update_or_create(
        campaign_id=invitation.campaign_id,
        user=user,
        defaults={"name": user.username, "role": invitation.role, "archived": False},
    )
    with journal(member, "member.joined", undo_by=UndoBy.NOBODY) as entry:
        entry.invalidate(member.topics(), EVERYONE)
        entry.describe(_("%(name)s joins the table.") % {"name": member})
    return member
