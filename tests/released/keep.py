"""Keeps what a release promises: its interface, and one of each thing that it stores.

Run `python tests/released/keep.py` from the root of a checkout of the release. It uses that checkout's code,
and writes a folder named for its version beside this file.
"""

import json
import lzma
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import django

os.environ["PYTHONPATH"] = str(Path.cwd())
sys.path.insert(0, str(Path.cwd()))
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.conf"
os.environ.pop("DATABASE_URL", None)
django.setup()

# ruff: noqa: E402 (models can be imported only once Django is set up)
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.http import Http404

from campaigns.actions.undo import undo
from campaigns.house_rules.actions import change_rules
from campaigns.models import CampaignRow, Entry, UndoBy
from penuche import __version__
from rules.errors import Refused
from settings.packs.exporting import write_pack
from tests.access.area import OK, AreaTable, area_called, area_names
from tests.transfer.played import ELSEWHERE, play_everything
from transfer.archive import layout
from transfer.archive.exporting import export
from transfer.backups.saving import back_up

HERE = Path(__file__).resolve().parent


@contextmanager
def tried_out():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def others_out_of_sight():
    """An area plants its rows as though its campaign were the only one."""
    tables = [model for model in layout.tables().values() if issubclass(model, CampaignRow)]
    standing = {model: list(model.objects.values_list("pk", flat=True)) for model in tables}
    for model in tables:
        model.objects.update(archived=True)
    yield
    for model, ids in standing.items():
        model._base_manager.filter(pk__in=ids).update(archived=False)


def undoable(gm):
    """The entries that the release itself can take back, newest first."""
    done, entries = [], Entry.objects.filter(campaign=gm.campaign, undone=False)
    with tried_out():
        for entry in entries.exclude(undo_by=UndoBy.NOBODY).order_by("-number"):
            with suppress(Refused, Http404):
                undo(gm, entry.pk)
                done.append(entry.pk)
    return done


def facts_of(table):
    table.campaign.refresh_from_db()
    tables = {label: model for label, model in layout.tables().items() if label != "campaigns.campaign"}
    rows = {
        label: each._base_manager.filter(campaign=table.campaign).count() for label, each in tables.items()
    }
    return {
        "gm": table.gm.pk,
        "player": table.player.pk,
        "hero": table.hero.pk,
        "rules": table.campaign.house_rules,
        "rows": {label: count for label, count in rows.items() if count},
        "logs": {"gm": table.log(table.gm), "player": table.log(table.player)},
        "undoable": undoable(table.gm),
    }


def in_mid_play(area):
    """A campaign left with fights on and rolls owed, and the requests that its GM could make next."""
    table = AreaTable.for_area(area)
    routes = [each for each in area.ROUTES if each.outcomes.gm == OK and "view-as" not in each.request]
    requests = [[route.method, route.path(table), route.body(table), route.options or {}] for route in routes]
    without_files = [each for each in requests if not any(hasattr(part, "read") for part in each[2].values())]
    return facts_of(table) | {"requests": without_files}


def keep(folder):
    folder.mkdir(exist_ok=True)
    with (folder / "interface.txt").open("wb") as file:
        subprocess.run([sys.executable, HERE / "interface.py"], stdout=file, check=True)

    call_command("migrate", verbosity=0)
    table = play_everything()
    change_rules(table.gm, real_dice=not table.campaign.rules.real_dice)
    facts = {"everything": facts_of(table) | {"requests": []}}
    for name in (each for each in area_names() if each not in ELSEWHERE):
        with others_out_of_sight():
            facts[name] = in_mid_play(area_called(name))

    for name, member in (("archive.zip", table.gm), ("player-archive.zip", table.player)):
        with export(member) as file:
            (folder / name).write_bytes(file.read())
    with (folder / "pack.zip").open("wb") as file:
        write_pack(table.gm, file)
    back_up(settings.DATA_DIR / "game.backup")
    connection.close()
    (settings.DATA_DIR / "facts.json").write_text(json.dumps(facts, default=str), encoding="utf-8")
    made = {name: settings.DATA_DIR / name for name in ("game.backup", "facts.json")}
    for name, file in (made | {"penuche.sqlite3": Path(connection.settings_dict["NAME"])}).items():
        (folder / f"{name}.xz").write_bytes(lzma.compress(file.read_bytes()))


if __name__ == "__main__":
    keep(HERE / __version__)
