"""Flattens the stars into a square, with positions in per cent."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from settings.astronomy import Star
from settings.stars.routes import Route, links

#: The axes that run across and up.
VIEWS = {"side": (0, 2), "above": (0, 1)}
MARGIN = 5
MAX_DRAWN_LINKS = 5_000

Point = tuple[float, float]


def draw(
    stars: Sequence[Star],
    marks: Sequence[dict[str, Any]],
    *,
    origin: Star,
    route: Route | None,
    reach: float,
    view: str,
) -> dict[str, Any]:
    at = _projection(stars, view)
    settled = [at(mark["star"]) for mark in marks if mark["places"]]
    legs = [(leg.origin, leg.destination) for leg in route.legs] if route else []
    stops = {origin, *(stop for leg in legs for stop in leg)}
    return {
        "links": _all_links(tuple(stars), reach, view),
        "in_reach": _path(((origin, star) for star in stars if origin.distance(star) <= reach), at),
        "route": _path(legs, at),
        "dots": [
            mark
            | dict(zip("xy", at(mark["star"]), strict=True))
            | {"is_stop": mark["star"] in stops, "side": _label_side(at(mark["star"]), settled)}
            for mark in reversed(marks)
        ],
    }


def _projection(stars: Sequence[Star], view: str) -> Callable[[Star], Point]:
    across, up = VIEWS[view]
    xs, ys = ([star.position[axis] for star in stars] for axis in (across, up))
    scale = (100 - 2 * MARGIN) / (max(max(xs) - min(xs), max(ys) - min(ys)) or 1)
    x, y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return lambda star: (
        round(50 + (star.position[across] - x) * scale, 2),
        round(50 - (star.position[up] - y) * scale, 2),
    )


@lru_cache(maxsize=8)
def _all_links(stars: tuple[Star, ...], reach: float, view: str) -> str:
    return _path(links(stars, reach=reach)[:MAX_DRAWN_LINKS], _projection(stars, view))


def _path(pairs: Iterable[tuple[Star, Star]], at: Callable[[Star], Point]) -> str:
    return "".join("M{:g} {:g} {:g} {:g}".format(*at(one), *at(other)) for one, other in pairs)


def _label_side(point: Point, settled: Sequence[Point]) -> str:
    """Away from the nearest settled star, whose own label would be in the way."""
    nearest = min(
        (each for each in settled if each != point), key=lambda p: math.dist(p, point), default=point
    )
    dx, dy = point[0] - nearest[0], point[1] - nearest[1]
    if abs(dx) > abs(dy) and 20 < point[0] < 80:
        return "right" if dx > 0 else "left"
    return "below" if dy > 0 else "above"
