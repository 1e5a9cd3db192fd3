"""Make an account. The password is read from standard input when that is not a terminal."""

from argparse import ArgumentParser, Namespace

from accounts import actions, first_run
from accounts.forms import NewAccountForm
from penuche.cli.credentials import check_text, read_password, require_valid
from penuche.server import upkeep


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name")
    parser.add_argument("--admin", action="store_true", help="make an admin, as the first account always is")


def run(options: Namespace) -> None:
    upkeep.migrate()
    form = NewAccountForm({"username": check_text(options.name), "password": read_password()})
    require_valid(form)
    user = actions.create_account(**form.cleaned_data, is_admin=options.admin or first_run.is_due())
    print(f"Made the {'admin ' if user.is_admin else ''}account {user.username}.")
