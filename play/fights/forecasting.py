"""Running a forecast in a process of its own, so that it holds no lock and stalls no other request."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from threading import BoundedSemaphore

from django.db import connection
from django.utils.translation import gettext as _

from play.fights import forecaster
from play.fights.scene import Scene
from rules.combat.forecast.arena import Encounter, Entrant
from rules.combat.forecast.tally import Forecast, require_two_sides
from rules.errors import Refused

MAX_FORECASTS_AT_ONCE = 2
_PACKAGES = Path(__file__).resolve().parents[2]
_running = BoundedSemaphore(MAX_FORECASTS_AT_ONCE)


def encounter_of(scene: Scene) -> Encounter:
    """From the fight as it stands. Whoever is hidden without a round to arrive in joins at once."""
    fight, now = scene.fight, max(scene.fight.round, 1)
    entrants = tuple(
        Entrant(
            id_,
            row.side,
            scene.patient(row),
            scene.fighters[id_].orders,
            arrives=(row.arrives or now) - now + 1,
            method=scene.npc_method if row.character.is_npc else None,
        )
        for id_, row in scene.combatants.items()
        if not row.fled
    )
    return Encounter(
        scene.rules,
        entrants,
        scene.structure,
        room=fight.room,
        by_side=fight.by_side,
        initiative_each_round=fight.initiative_each_round,
        range=fight.range,
    )


def run(encounter: Encounter) -> Forecast:
    require_two_sides(encounter)
    if not _running.acquire(blocking=False):
        raise Refused(_("Other forecasts are running. Try again in a few seconds."))
    try:
        if not connection.in_atomic_block:
            # Hand it back to the pool for the wait.
            connection.close()
        return pickle.loads(_in_a_subprocess(pickle.dumps(encounter)))
    except subprocess.TimeoutExpired:
        raise Refused(_("The forecast took too long. Try it with fewer combatants.")) from None
    finally:
        _running.release()


def _in_a_subprocess(question: bytes) -> bytes:
    # -P and the path keep a stray `rules.py` in the working directory from shadowing ours.
    command = [sys.executable, "-P", "-m", forecaster.__name__]
    path = os.pathsep.join(filter(None, [str(_PACKAGES), os.environ.get("PYTHONPATH")]))
    return subprocess.run(
        command,
        input=question,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": path},
        timeout=4 * forecaster.MAX_FORECAST_SECONDS,
        check=True,
    ).stdout
