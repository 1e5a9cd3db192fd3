"""Seats and the campaign's own details. No change of seat can be undone, as that could leave no GM."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Member, Role, UndoBy
from campaigns.people import queries
from rules.errors import Refused


def change_role(actor: Member, member_id: UUID, *, role: str) -> None:
    with journal(actor, "member.role", undo_by=UndoBy.NOBODY) as entry:
        require_gm(actor)
        member = visible(Member, actor, member_id)
        if member.role == role:
            return
        _keep_a_gm(besides=member)
        entry.update(member, role=role)
        text = _("%(name)s is now a GM.") if member.is_gm else _("%(name)s is now a player.")
        entry.describe(text % {"name": member})
        if not member.is_gm:
            # A GM has seen the links that make GMs, and could otherwise promote themselves again.
            for invitation in queries.open_invites(actor).filter(role=Role.GM):
                entry.archive(invitation)


def remove(actor: Member, member_id: UUID) -> None:
    with journal(actor, "member.removed", undo_by=UndoBy.NOBODY) as entry:
        require_gm(actor)
        member = visible(Member, actor, member_id)
        _keep_a_gm(besides=member)
        entry.archive(member)
        entry.describe(_("%(name)s is no longer at the table.") % {"name": member})
        if member.user_id:
            # They may still hold a link, which would let them straight back in.
            for invitation in queries.open_invites(actor):
                entry.archive(invitation)


def leave(actor: Member) -> None:
    with journal(actor, "member.left", undo_by=UndoBy.NOBODY) as entry:
        _keep_a_gm(besides=actor)
        entry.archive(actor)
        entry.describe(_("%(name)s leaves the table.") % {"name": actor})


def edit_campaign(actor: Member, *, name: str, accent: str) -> None:
    with journal(actor, "campaign.edited") as entry:
        require_gm(actor)
        if name != entry.campaign.name:
            entry.describe(_("The campaign is now called %(name)s.") % {"name": name})
        entry.update(entry.campaign, name=name, accent=accent)


def archive_campaign(actor: Member, *, archived: bool) -> None:
    with journal(actor, "campaign.archived") as entry:
        require_gm(actor)
        if archived != entry.campaign.archived:
            entry.update(entry.campaign, archived=archived)
            entry.describe(_("The campaign is archived.") if archived else _("The campaign is back in play."))


def _keep_a_gm(*, besides: Member) -> None:
    # A seat that came with an import has nobody in it, so it doesn't count.
    gms = Member.objects.filter(campaign_id=besides.campaign_id, role=Role.GM, user__isnull=False)
    if not gms.exclude(pk=besides.pk).exists():
        raise Refused(_("A campaign needs a GM. Make someone else a GM first, or archive the campaign."))
