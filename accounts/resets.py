"""Links that set a new password. One lasts a day, and dies when it is used or its owner signs in."""

from uuid import UUID

from django.contrib.auth.tokens import default_token_generator
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts.models import User


def reset_path(user: User) -> str:
    return reverse("accounts:reset_password", args=[user.pk, default_token_generator.make_token(user)])


def user_to_reset(user_id: UUID, key: str) -> User:
    user = get_object_or_404(User, pk=user_id)
    if not default_token_generator.check_token(user, key):
        raise Http404
    return user
