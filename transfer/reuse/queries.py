"""What a member may copy, and to where."""

from copy import copy
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.models import Member, Role
from characters.models import Character
from characters.queries import managed
from settings.models import Article


def character_to_copy(member: Member, character_id: UUID) -> Character:
    character = managed(member, character_id)
    if character.is_npc and not member.is_gm:
        raise PermissionDenied(_("Only the GM can copy this. A character’s own things are copied with them."))
    return character


def article_to_copy(member: Member, article_id: UUID) -> Article:
    article = visible(Article, member, article_id)
    require_gm(member)
    if article.owner_id:
        raise PermissionDenied(_("A player’s note stays in its campaign."))
    return article


def as_a_player(member: Member) -> Member:
    """For a copy that goes to another GM's table, where this one's secrets have no place."""
    player = copy(member)
    player.role = Role.PLAYER
    return player


def seats_for(member: Member, row: Character | Article) -> QuerySet[Member]:
    """The same user's seats in other campaigns that could take a copy of it."""
    seats = Member.objects.filter(
        user__isnull=False,
        user=member.user_id,
        is_guest=False,
        campaign__read_only=False,
        campaign__deleted_at=None,
    ).exclude(campaign=member.campaign_id)
    is_playable = isinstance(row, Character) and not row.is_npc and row.is_visible_to(as_a_player(member))
    seats = seats if is_playable else seats.filter(role=Role.GM)
    return seats.select_related("campaign").order_by("campaign__archived", "-created")
