"""Prepare the data folder, bring the database up to date, and serve."""

import os
import signal
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from django.conf import settings
from django.db import connection

from accounts import first_run, network, tunnel
from penuche import environment
from penuche.server import running, upkeep
from rules.errors import Refused

MAX_WORKERS = 64


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", help="0.0.0.0 lets other devices in (default: this machine only)")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
    parser.add_argument("--workers", type=int, default=1, help="more than one needs PostgreSQL")
    parser.add_argument("--no-browser", action="store_true", help="don't open a browser")


def run(options: Namespace) -> None:
    _check(options)
    host = options.host or settings.LISTEN_HOST
    if not host and options.workers > 1:
        host = network.chosen_host()
    # The pages need to know, in this process and in every worker, to put the right address in invitations.
    settings.LISTEN_HOST = os.environ["PENUCHE_HOST"] = host
    listener = running.listen(network.listening_host(), options.port)
    with upkeep.serving():
        _announce(listener.getsockname()[1], open_browser=not options.no_browser)
        upkeep.start_chores()
        connection.close()
        # Uvicorn raises the signal again once it has stopped, and being asked to stop is no failure.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with suppress(KeyboardInterrupt):
            running.run(listener, workers=options.workers, follow_choice=not host)


def _check(options: Namespace) -> None:
    if not 0 <= options.port <= 65535:
        raise Refused("--port must be from 0 to 65535.")
    if not 1 <= options.workers <= MAX_WORKERS:
        raise Refused(f"--workers must be from 1 to {MAX_WORKERS}.")
    if options.workers > 1 and connection.vendor == "sqlite":
        raise Refused("SQLite takes one worker. Set DATABASE_URL to a PostgreSQL database to run more.")


def _announce(port: int, *, open_browser: bool) -> None:
    address = settings.PUBLIC_URL or network.own_address(port)
    landing = address + first_run.landing_path()
    print(f"Penuche is running at {address}/")
    if first_run.is_due():
        print(f"Make the first account with this one-time link: {landing}")
    if not settings.PUBLIC_URL and (shared := network.shared_address(port)):
        print(f"Phones on this network can reach it at {shared}/ (if not, let it through the firewall).")
    if far := tunnel.address():
        print(f"Invitations carry {far}/, so open your tunnel to port {port} before you play.")
    for folder in environment.other_data_dirs():
        print(f"Another Python left Penuche's data in {folder}. To open it, set PENUCHE_DATA_DIR to that.")
    print(f"Its data folder is {settings.DATA_DIR}. Press Ctrl+C to stop.")
    if open_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[landing], daemon=True).start()


def _has_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
