"""The link that makes the first account. It is derived from the secret key, and dies once there is one."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User


def is_due() -> bool:
    return not User.objects.exists()


def landing_path() -> str:
    return reverse("accounts:first_account", args=[_key()]) if is_due() else "/"


def opens(key: str) -> bool:
    return constant_time_compare(key, _key()) and is_due()


def _key() -> str:
    return salted_hmac(__name__, "first account", algorithm="sha256").hexdigest()[:32]
