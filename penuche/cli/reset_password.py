"""Give an account a new password, read from standard input when that is not a terminal."""

from argparse import ArgumentParser, Namespace

from accounts import actions
from accounts.forms import NewPasswordForm
from penuche.cli.credentials import find_user, read_password, require_valid
from penuche.server import upkeep


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name")


def run(options: Namespace) -> None:
    upkeep.migrate()
    user = find_user(options.name)
    form = NewPasswordForm({"password": read_password()})
    require_valid(form)
    actions.set_password(user, form.cleaned_data["password"])
    print(f"{user.username} has a new password, and is signed out everywhere. Their API tokens are revoked.")
