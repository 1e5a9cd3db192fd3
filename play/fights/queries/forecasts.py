"""A forecast, ready to chart."""

from collections import Counter
from math import ceil
from typing import Any

from django.utils.translation import gettext as _

from play.fights.scene import Scene
from rules.combat.forecast.run import MAX_ROUNDS
from rules.combat.forecast.tally import Forecast
from rules.combat.structures import Structure

COLUMNS = 12


def charted(scene: Scene, tally: Forecast) -> dict[str, Any]:
    def share(count: int) -> int:
        return round(100 * count / tally.fights)

    ranked = sorted(scene.sides, key=lambda side: -tally.wins[side])
    sides = [{"name": side, "share": share(tally.wins[side])} for side in ranked]
    return {
        "fights": tally.fights,
        "margin": ceil(1000 * tally.margin_of_error) / 10,
        "max_rounds": MAX_ROUNDS,
        "structure": (
            Structure.SIMULTANEOUS if scene.structure is Structure.STORY else scene.structure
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
            for id_, row in sorted(scene.combatants.items(), key=lambda each: each[1].character.is_npc)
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
