"""Lays relations out on two rings: the hubs inside, and everyone else outside, near their hub."""

import math
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Generic, TypeVar

HUB_RADIUS, OTHER_RADIUS = 46, 39
DETOURS = (0, 40, -70, 80, -110, 130, -160, 190, -220, 260, -290)

N = TypeVar("N")
Point = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    #: Each ring's reach, across and down.
    outer: Point
    inner: Point
    most_hubs: int
    most_others: int


WIDE = Frame(960, 680, outer=(400, 285), inner=(225, 175), most_hubs=10, most_others=22)
#: A phone has room for one ring: the hubs, or else those around one of them.
NARROW = Frame(380, 560, outer=(142, 230), inner=(0, 0), most_hubs=8, most_others=10)


@dataclass(frozen=True)
class Place(Generic[N]):
    node: N
    x: int
    y: int
    radius: int


def lay_out(
    frame: Frame, hubs: Sequence[N], others: Sequence[N], pairs: Sequence[tuple[N, N]]
) -> dict[N, Place[N]]:
    if not others or len(hubs) < 2:
        centre = (
            {hubs[0]: Place(hubs[0], frame.width // 2, frame.height // 2, HUB_RADIUS)}
            if others and hubs
            else {}
        )
        return centre | _ring(frame, others or hubs, frame.outer, OTHER_RADIUS if others else HUB_RADIUS)
    turns = {hub: index / len(hubs) for index, hub in enumerate(hubs)}
    # Twice, to reach those who know a hub only through someone else.
    for a, b in [*pairs, *pairs]:
        for known, new in ((a, b), (b, a)):
            if known in turns:
                turns.setdefault(new, turns[known])
    ordered = sorted(others, key=lambda node: turns.get(node, 1))
    drift = fmean(turns.get(node, 1) - index / len(ordered) for index, node in enumerate(ordered))
    return _ring(frame, hubs, frame.inner, HUB_RADIUS) | _ring(
        frame, ordered, frame.outer, OTHER_RADIUS, start=drift
    )


def _ring(
    frame: Frame, nodes: Sequence[N], reach: Point, radius: int, *, start: float = 0
) -> dict[N, Place[N]]:
    places = {}
    for index, node in enumerate(nodes):
        angle = math.tau * (start + index / len(nodes))
        x, y = frame.width / 2 + reach[0] * math.sin(angle), frame.height / 2 - reach[1] * math.cos(angle)
        places[node] = Place(node, round(x), round(y), radius)
    return places


def arrow(source: Place[N], target: Place[N], places: Iterable[Place[N]], *, bend: int) -> str:
    """A path from rim to rim. It bows to its own left, so that the reply doesn't lie on top of it.

    It bows further, either way, rather than pass behind someone and seem to end there.
    """
    others = [place for place in places if place not in (source, target)]
    vias = [_via(source, target, bend + extra) for extra in DETOURS]
    via = next((each for each in vias if _is_clear(source, each, target, others)), vias[0])
    points = (*_rim(source, via, gap=2), *via, *_rim(target, via, gap=6))
    return "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*points)


def _via(source: Place[N], target: Place[N], bend: int) -> Point:
    dx, dy = target.x - source.x, target.y - source.y
    length = math.hypot(dx, dy) or 1
    return (source.x + target.x) / 2 + dy / length * bend, (source.y + target.y) / 2 - dx / length * bend


def _is_clear(source: Place[N], via: Point, target: Place[N], others: Sequence[Place[N]]) -> bool:
    for t in (step / 16 for step in range(1, 16)):
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        point = (a * source.x + b * via[0] + c * target.x, a * source.y + b * via[1] + c * target.y)
        if any(math.dist(point, (other.x, other.y)) < other.radius + 6 for other in others):
            return False
    return True


def _rim(place: Place[N], toward: Point, *, gap: int) -> Point:
    share = (place.radius + gap) / (math.dist((place.x, place.y), toward) or 1)
    return place.x + (toward[0] - place.x) * share, place.y + (toward[1] - place.y) * share


def caption(name: str) -> list[tuple[str, int]]:
    """Up to three short lines, each with its offset from the centre."""
    lines = textwrap.wrap(name, 11, max_lines=3, placeholder="…")
    return [(line, round(15 * (index - (len(lines) - 1) / 2) + 4)) for index, line in enumerate(lines)]
