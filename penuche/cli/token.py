"""Print a new API token for an account, and nothing else."""

from argparse import ArgumentParser, Namespace

from accounts import tokens
from penuche.cli.credentials import find_user
from penuche.server import upkeep


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name")


def run(options: Namespace) -> None:
    upkeep.migrate()
    print(tokens.issue_token(find_user(options.name), "Command line"))
