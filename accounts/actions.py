from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import PasswordReset, User
from accounts.signals import sessions_ended
from rules.errors import Refused


def create_account(username: str, password: str | None, *, is_admin: bool = False) -> User:
    try:
        with transaction.atomic():
            return User.objects.create_user(username, password, is_admin=is_admin)
    except IntegrityError as error:
        raise Refused(_("Someone has just taken that name. Choose another.")) from error


def set_password(user: User, password: str) -> None:
    """A reset, by someone who didn't give the old password. Whoever had that may have made tokens."""
    with transaction.atomic():
        if user.has_usable_password():
            PasswordReset.objects.create(user=user)
        user.tokens.all().delete()
        _store_password(user, password)
    sessions_ended.send(sender=User, user=user)


def change_password(user: User, password: str) -> None:
    _store_password(user, password)
    sessions_ended.send(sender=User, user=user)


def _store_password(user: User, password: str) -> None:
    """Every session holds a digest of the password, so this signs the user out everywhere."""
    user.set_password(password)
    user.save(update_fields=["password"])


def set_admin(actor: User, user_id: UUID, *, is_admin: bool) -> None:
    with transaction.atomic():
        # Locked, or two admins could demote each other and leave none.
        if actor not in User.objects.select_for_update().filter(is_admin=True).order_by("pk"):
            raise PermissionDenied
        user = get_object_or_404(User, pk=user_id)
        if user == actor:
            raise Refused(_("Only another admin can change your own standing."))
        user.is_admin = is_admin
        user.save(update_fields=["is_admin"])
