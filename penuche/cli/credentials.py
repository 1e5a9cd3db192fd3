"""Names and passwords, for the commands that work on an account."""

import sys
from getpass import getpass

from django.forms import BaseForm

from accounts.models import User
from rules.errors import Refused

MAX_LINE = 4096


def check_text(text: str) -> str:
    if not text.isprintable():
        raise Refused("Names and passwords must be printable text, in the terminal's encoding.")
    return text


def find_user(name: str) -> User:
    user = User.objects.named(check_text(name)).first()
    if user is None:
        raise Refused(f"There is no account named “{name}”. Make one with “penuche add-user”.")
    return user


def read_password() -> str:
    if not sys.stdin.isatty():
        line = sys.stdin.buffer.readline(MAX_LINE).decode("utf-8-sig", "surrogateescape")
        return check_text(line.rstrip("\r\n"))
    password = getpass("Password: ")
    if password != getpass("Again: "):
        raise Refused("The two passwords differ.")
    return password


def require_valid(form: BaseForm) -> None:
    if not form.is_valid():
        raise Refused(" ".join(f"{field.label}: {error}" for field in form for error in field.errors))
