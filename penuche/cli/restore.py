"""Replace the whole installation with a backup, from either kind of database."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.db import connection

from penuche.server import upkeep
from rules.errors import Refused
from transfer.backups.restoring import restore


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--yes", "--force", action="store_true", help="overwrite existing data without asking"
    )


def run(options: Namespace) -> None:
    upkeep.require_writable()
    if connection.vendor == "postgresql":
        upkeep.migrate()
    saved = restore(options.file, may_overwrite=lambda: options.yes or _ask())
    print(f"Restored {options.file}." + (f" What it replaced is saved in {saved}." if saved else ""))


def _ask() -> bool:
    if not sys.stdin.isatty():
        raise Refused("This installation already holds data. To replace all of it, add --yes.")
    answer = input("This replaces every account and campaign here. Type “yes” to go on: ")
    return answer.strip().lower() == "yes"
