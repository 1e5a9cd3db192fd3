"""The command line. Each command is a module here, with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from penuche import __version__
from rules.errors import Refused

COMMANDS = {
    "serve": "start the server (the default)",
    "add-user": "make an account",
    "reset-password": "give an account a new password",
    "token": "print a new API token for an account",
    "odds": "show the exact odds of some dice",
    "read-sheet": "print the characters in a file as JSON",
    "backup": "save the whole installation to a file",
    "restore": "replace the whole installation from a backup",
    "manage": "run a Django management command",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused(f"{message}. See “{self.prog} --help”.")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "penuche.conf"
    # The database holds secrets and sign-ins, whoever else can open the folder that it is in.
    os.umask(0o077)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would otherwise write a pipe in a code page that lacks most of the world's names.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    try:
        _dispatch(sys.argv[1:])
    except (Refused, ImproperlyConfigured) as error:
        _fail(str(error))
    except DatabaseError as error:
        _fail(f"The database can't be used: {error}")
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except (KeyboardInterrupt, EOFError):
        sys.exit(130)


def _dispatch(words: list[str]) -> None:
    name, rest = _split(words)
    if name == "manage":
        execute_from_command_line(["penuche manage", *rest])
        return
    # The odds are pure rules, and come quicker without Django or a data folder.
    if name != "odds":
        django.setup()
    command = import_module(f"penuche.cli.{name.replace('-', '_')}")
    parser = Parser(prog=f"penuche {name}", description=command.__doc__)
    command.add_arguments(parser)
    command.run(parser.parse_args(rest))


def _split(words: list[str]) -> tuple[str, list[str]]:
    if not words or (words[0].startswith("-") and words[0] not in {"-h", "--help", "--version"}):
        return "serve", words
    listing = "\n".join(f"  {name:16}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog="penuche",
        description=f"A campaign manager for the Fudge role-playing game.\n\ncommands:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"Penuche {__version__}")
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="add --help for its options")
    return parser.parse_args(words[:1]).command, words[1:]


def _fail(message: str) -> NoReturn:
    sys.exit(f"penuche: {' '.join(message.split())}")
