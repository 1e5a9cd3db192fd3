"""Invitations, seats and the campaign's details. A change of seat has no undo, which could leave no GM."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import languages, pictures
from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Campaign, Invite, Member, Role, UndoBy
from campaigns.people import queries
from campaigns.readers import EVERYONE
from campaigns.registry import Hook
from rules.errors import Refused
from rules.ladder import COREBOOK, STANDARD

DEFAULT_DAYS = 7
MAX_DAYS = 30
MAX_OPEN_INVITES = 200
MAX_MEMBERS = 200
#: A guest's invitation lasts this long, unless the session ends first.
EVENING = timedelta(hours=12)

#: Runs in the entry that seats someone, who is its actor, with the invitation that they came by.
after_member_joins: Hook[Callable[[OpenEntry, Invite], None]] = Hook()


def change_role(actor: Member, member_id: UUID, *, role: str) -> None:
    with journal(actor, "member.role", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        require_gm(actor)
        member = visible(Member, actor, member_id)
        if member.role == role and not member.is_guest:
            return
        was_gm = member.is_gm
        _keep_a_gm(besides=member)
        entry.update(member, role=role, is_guest=False)
        text = _("%(name)s is now a GM.") if member.is_gm else _("%(name)s is now a player.")
        entry.describe(text % {"name": member})
        if was_gm:
            # A GM has seen the links that make GMs, and could otherwise promote themselves again.
            for invitation in queries.open_invites(actor).filter(role=Role.GM):
                entry.archive(invitation)


def remove(actor: Member, member_id: UUID) -> None:
    with journal(actor, "member.removed", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        require_gm(actor)
        member = visible(Member, actor, member_id)
        _keep_a_gm(besides=member)
        entry.archive(member)
        entry.describe(_("%(name)s is no longer at the table.") % {"name": member})
        if member.user_id:
            # They may still hold a link, which would let them straight back in.
            invitations = queries.open_invites(actor)
            for invitation in invitations.filter(for_guests=True) if member.is_guest else invitations:
                entry.archive(invitation)


def leave(actor: Member) -> None:
    with journal(actor, "member.left", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        _keep_a_gm(besides=actor)
        entry.archive(actor)
        entry.describe(_("%(name)s leaves the table.") % {"name": actor})


def edit_campaign(actor: Member, *, name: str, accent: str, language: str = "") -> None:
    with journal(actor, "campaign.edited") as entry:
        require_gm(actor)
        if name != entry.campaign.name:
            entry.describe(_("The campaign is now called %(name)s.") % {"name": name})
        entry.update(entry.campaign, name=name, accent=accent)
        if language and language != entry.campaign.language:
            _change_language(entry, language)


def _change_language(entry: OpenEntry, language: str) -> None:
    """A ladder that the GM has not reworded follows, and still accepts the words that it had."""
    languages.require_known(language)
    rules = entry.campaign.rules
    english = next(
        (each for each in (STANDARD, COREBOOK) if each.localised().words == rules.ladder.words), None
    )
    with translation.override(language):
        if english:
            had = (*zip(rules.ladder.words, rules.ladder.levels, strict=True), *rules.ladder.aliases)
            rules = rules.model_copy(update={"ladder": english.localised().accepting(had)})
        entry.update(entry.campaign, language=language, house_rules=rules.stored())
        entry.describe(
            _("This table now plays in %(language)s.") % {"language": entry.campaign.get_language_display()}
        )


def change_look(
    actor: Member, *, theme: str, cover: pictures.Encoded | None = None, remove_cover: bool = False
) -> None:
    with journal(actor, "campaign.look") as entry:
        require_gm(actor)
        if cover or remove_cover:
            pictures.store_cover(entry, cover)
        if cover or remove_cover or theme != entry.campaign.theme:
            entry.update(entry.campaign, theme=theme)
            entry.describe(_("The campaign has a new look."))


def archive_campaign(actor: Member, *, archived: bool) -> None:
    with journal(actor, "campaign.archived", even_if_read_only=True) as entry:
        require_gm(actor)
        if archived != entry.campaign.archived:
            entry.update(entry.campaign, archived=archived)
            entry.describe(_("The campaign is archived.") if archived else _("The campaign is back in play."))


def set_read_only(actor: Member, *, read_only: bool) -> None:
    with journal(actor, "campaign.read_only", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        require_gm(actor)
        if read_only != entry.campaign.read_only:
            entry.update(entry.campaign, read_only=read_only)
            entry.describe(_("The campaign is read-only.") if read_only else _("Changes are allowed again."))


def _keep_a_gm(*, besides: Member) -> None:
    if not queries.others_beside(besides).filter(role=Role.GM).exists():
        raise Refused(_("A campaign needs a GM. Make someone else a GM first, or archive the campaign."))


def invite(actor: Member, *, role: str, days: int = DEFAULT_DAYS) -> Invite:
    with journal(actor, "invite.made", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        _require_room_to_invite(entry)
        return entry.create(Invite, role=role, expires=timezone.now() + timedelta(days=days))


def invite_guest(actor: Member, *, lends: UUID | None = None) -> Invite:
    """An invitation for one evening. Asking again gives the same one."""
    with journal(actor, "invite.made", undo_by=UndoBy.NOBODY) as entry:
        _require_room_to_invite(entry)
        standing = queries.open_invites(actor).filter(for_guests=True, lends=lends).first()
        return standing or entry.create(
            Invite, for_guests=True, lends=lends, expires=timezone.now() + EVENING
        )


def see_guests_out(entry: OpenEntry) -> None:
    for invitation in queries.open_invites(entry.actor).filter(for_guests=True):
        entry.archive(invitation)
    for guest in Member.objects.visible_to(entry.actor).filter(is_guest=True):
        entry.archive(guest)
        entry.describe(_("%(name)s's evening as a guest is over.") % {"name": guest})


def _require_room_to_invite(entry: OpenEntry) -> None:
    require_gm(entry.actor)
    if entry.campaign.deleted_at:
        raise Refused(_("This campaign is deleted. Restore it before inviting anyone."))
    if entry.campaign.archived:
        raise Refused(_("This campaign is archived. Bring it back before inviting anyone."))
    if queries.open_invites(entry.actor).count() >= MAX_OPEN_INVITES:
        raise Refused(
            _("A campaign can have %(limit)d open invitations. Use or revoke one of those.")
            % {"limit": MAX_OPEN_INVITES}
        )


def revoke(actor: Member, invite_id: UUID) -> None:
    with journal(actor, "invite.revoked", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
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
        with journal(member, "member.role", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
            entry.update(member, role=Role.GM, is_guest=False)
            entry.describe(_("%(name)s is now a GM.") % {"name": member})
    elif member.is_guest and not invitation.for_guests:
        with journal(member, "member.role", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
            entry.update(member, is_guest=False)
            entry.describe(_("%(name)s is now a player.") % {"name": member})
    return member


def _seat(user: User, invitation: Invite) -> Member:
    if Member.objects.filter(campaign_id=invitation.campaign_id).count() >= MAX_MEMBERS:
        raise Refused(_("This table is full, at %(limit)d people. Ask the GM.") % {"limit": MAX_MEMBERS})
    # Someone who comes back gets their old seat, and with it the characters that are still theirs.
    member, _created = Member.objects.including_archived().update_or_create(
        campaign_id=invitation.campaign_id,
        user=user,
        defaults={
            "name": user.username,
            "role": invitation.role,
            "is_guest": invitation.for_guests,
            "archived": False,
        },
    )
    with journal(member, "member.joined", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        entry.invalidate(member.topics(), EVERYONE)
        told = _("%(name)s joins as a guest.") if member.is_guest else _("%(name)s joins the table.")
        entry.describe(told % {"name": member})
        for welcome in after_member_joins:
            welcome(entry, invitation)
    return member
