"""Links that set a new password. One lasts a day, and dies when it is used or its owner signs in."""

from datetime import timedelta
from uuid import UUID

from django.contrib.auth.tokens import default_token_generator
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from accounts.models import User

WARN_FOR = timedelta(days=30)


def reset_path(user: User) -> str:
    return reverse("accounts:reset_password", args=[user.pk, default_token_generator.make_token(user)])


def user_to_reset(user_id: UUID, key: str) -> User:
    user = get_object_or_404(User, pk=user_id)
    if not default_token_generator.check_token(user, key):
        raise Http404
    return user


def warning_for(user: User) -> str:
    """For someone coming in, if the account's password was lately reset: it may not have been by them."""
    latest = user.password_resets.filter(created_at__gt=timezone.now() - WARN_FOR).first()
    if latest is None:
        return ""
    return _(
        "This account’s password was reset %(time)s ago. If that wasn’t you, someone else has been able to "
        "open your campaigns. Your account page lists every reset."
    ) % {"time": timesince(latest.created_at)}
