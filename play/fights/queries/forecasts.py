"""A forecast, run in a process of its own so that it stalls no other request, and ready to chart."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from math import ceil
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from campaigns import languages
from play.fights import forecast_worker, proposals
from play.fights.efforts import Efforts
from play.fights.state import FightState
from play.harm import injuries
from rules.combat.engine import Awaiting
from rules.combat.forecast.arena import Encounter, Entrant, Midway
from rules.combat.forecast.run import MAX_ROUNDS
from rules.combat.forecast.tally import Forecast, require_two_sides
from rules.combat.structures import Structure
from rules.dice.parts import Throw
from rules.errors import Refused

COLUMNS = 12
MAX_FORECASTS_AT_ONCE = 2
_PACKAGES = Path(__file__).resolve().parents[3]
_running = BoundedSemaphore(MAX_FORECASTS_AT_ONCE)


def charted(state: FightState, tally: Forecast) -> dict[str, Any]:
    def share(count: int) -> int:
        return round(100 * count / tally.fights)

    ranked = sorted(state.sides, key=lambda side: -tally.wins[side])
    sides = [{"name": side, "share": share(tally.wins[side])} for side in ranked]
    return {
        "fights": tally.fights,
        "margin": ceil(1000 * tally.margin_of_error) / 10,
        "max_rounds": MAX_ROUNDS,
        "structure": (
            Structure.SIMULTANEOUS if state.structure is Structure.STORY else state.structure
        ).label,
        "outcomes": [
            *sides,
            {"name": _("Draw"), "share": share(tally.wins[None])},
        ],
        "usual": tally.rounds_within(0.5),
        "longest": tally.rounds_within(0.9),
        "lengths": _lengths(tally),
        "risks": [
            {
                "name": str(row),
                "wounded": share(tally.wounded[id_]),
                "down": share(tally.down[id_]),
                "dying": share(tally.dying[id_]),
            }
            for id_, row in sorted(state.combatants.items(), key=lambda each: each[1].character.is_npc)
            if not row.fled
        ],
    }


def _lengths(tally: Forecast) -> list[dict[str, Any]]:
    """Rounds share a column when there are many, and the last column takes the long tail."""
    longest = max(tally.rounds_within(0.98), 1)
    width = ceil(longest / COLUMNS)
    last = (longest - 1) // width
    counts: Counter[int] = Counter()
    for rounds, count in tally.lengths.items():
        counts[min((rounds - 1) // width, last)] += count
    tallest = max(counts.values())
    return [
        {
            "label": _span(column * width + 1, width, is_last=column == last),
            "share": round(100 * counts[column] / tally.fights),
            "height": round(100 * counts[column] / tallest),
        }
        for column in range(last + 1)
    ]


def _span(first: int, width: int, *, is_last: bool) -> str:
    if is_last:
        return f"{first}+"
    return f"{first}–{first + width - 1}" if width > 1 else str(first)


def encounter_of(state: FightState) -> Encounter:
    """From the fight as it stands. Whoever is hidden without a round to arrive in joins at once."""
    fight, now = state.fight, max(state.fight.round, 1)
    entrants = tuple(
        Entrant(
            id_,
            row.side,
            state.patient(row),
            state.fighters[id_].orders,
            arrives=(row.arrives or now) - now + 1,
            method=state.dice_of(id_).method,
            shares=state.dice_of(id_).shares,
            counting=tuple(row.counting),
        )
        for id_, row in state.combatants.items()
        if not row.fled
    )
    return Encounter(
        state.rules,
        entrants,
        state.structure,
        room=fight.room,
        by_side=fight.by_side,
        initiative_each_round=fight.initiative_each_round,
        range=fight.range,
        offence_bares=fight.offence_bares,
        midway=_midway(state) if fight.is_running else None,
    )


def _midway(state: FightState) -> Midway:
    pace, field = replace(state.pace(), round=1), state.field
    wounds = [(str(each.defender_id), proposals.injury_of(state, each)) for each in state.proposed]
    midway = Midway(
        pace,
        proposed=tuple((id_, injury) for id_, injury in wounds if not state.combatants[id_].fled),
        owed=tuple((id_, injuries.demand_of(roll)) for id_, roll in state.owed_resistance),
    )
    if state.structure is Structure.STORY:
        return replace(midway, pace=replace(pace, structure=Structure.SIMULTANEOUS))
    if pace.awaiting is Awaiting.INITIATIVE:
        thrown = {str(each.combatant_id): Throw(each.roll.truth.natural or 0) for each in state.rolls}
        return replace(midway, initiative=thrown)
    if pace.awaiting is Awaiting.WOUNDS or (state.structure.has_turns and not state.progress.attacker):
        return midway
    done = {*state.progress.rolled, *state.progress.skipped}
    aimless = {each.id for each in field.fighters if each.aimed and each.id not in field.targets}
    return replace(
        midway,
        efforts={id_: effort for id_, effort in Efforts(state).totals.items() if id_ in done},
        shared=state.shared_total,
        attacker=state.progress.attacker,
        holding=state.progress.skipped | aimless,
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
    command = [
        sys.executable,
        "-P",
        "-m",
        forecast_worker.__name__,
        languages.active(),
        str(settings.LOCALE_PATHS[0]),
    ]
    path = os.pathsep.join(filter(None, [str(_PACKAGES), os.environ.get("PYTHONPATH")]))
    return subprocess.run(
        command,
        input=question,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": path},
        timeout=4 * forecast_worker.MAX_FORECAST_SECONDS,
        check=True,
    ).stdout
