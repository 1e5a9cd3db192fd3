"""Save the whole installation, uploads included, to one file. The server can keep running."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from penuche.server import upkeep
from transfer.backups.saving import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(options: Namespace) -> None:
    upkeep.require_database()
    back_up(options.file)
    print(f"Saved the backup to {options.file}.")
