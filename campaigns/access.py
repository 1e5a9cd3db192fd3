"""Fetch a row and authorise in one step. Hidden looks exactly like missing."""

from typing import TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import CampaignRow, Member

R = TypeVar("R", bound=CampaignRow)


def not_found() -> Http404:
    return Http404(_("That isn't here. It may have been removed."))


def member_of(user: User, campaign_id: UUID | str) -> Member:
    try:
        return Member.objects.select_related("campaign").get(user=user, campaign_id=campaign_id)
    except (Member.DoesNotExist, ValidationError):
        raise not_found() from None


def member_through(user: User, model: type[CampaignRow], row_id: UUID | str) -> Member:
    """The user's seat in the campaign that holds a row, for API routes that name no campaign."""
    try:
        return member_of(user, model.objects.values_list("campaign_id", flat=True).get(pk=row_id))
    except (model.DoesNotExist, ValidationError):
        raise not_found() from None


def visible(model: type[R], member: Member, row_id: UUID | str) -> R:
    try:
        return model.objects.visible_to(member).with_ancestors().get(pk=row_id)
    except (model.DoesNotExist, ValidationError):
        raise not_found() from None


def editable(model: type[R], member: Member, row_id: UUID | str) -> R:
    row = visible(model, member, row_id)
    if not row.is_editable_by(member):
        raise PermissionDenied(_("Only its owner or the GM can do that."))
    return row


def require_gm(member: Member) -> None:
    if not member.is_gm:
        raise PermissionDenied(_("Only the GM can do that."))
