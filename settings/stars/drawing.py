"""Flattens the stars into a square, with positions in per cent."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from settings.astronomy import Star
from settings.stars.routes import Route, links

#: The axes that run across and up.
VIEWS = {"side": (0, 2), "above": (0, 1)}
MARGIN = 5
MAX_DRAWN_LINKS = 5_000
#: Roughly, in per cent of the map on a laptop.
DOT, LETTER_WIDTH, LINE_HEIGHT = 1.5, 1.1, 2.5

Point = tuple[float, float]
#: Left, top, right and bottom.
Box = tuple[float, float, float, float]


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
    sides = _label_sides({at(mark["star"]): mark["label"] for mark in marks if mark["places"]})
    legs = [(leg.origin, leg.destination) for leg in route.legs] if route else []
    stops = {origin, *(stop for leg in legs for stop in leg)}
    return {
        "links": _all_links(tuple(stars), reach, view),
        "in_reach": _path(((origin, star) for star in stars if origin.distance(star) <= reach), at),
        "route": _path(legs, at),
        "dots": [
            mark
            | dict(zip("xy", at(mark["star"]), strict=True))
            | {"is_stop": mark["star"] in stops, "side": sides.get(at(mark["star"]), "below")}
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


def _label_sides(labels: Mapping[Point, str]) -> dict[Point, str]:
    """Each label in turn takes the side where it covers least of the other stars and labels."""
    taken = [(x - DOT, y - DOT, x + DOT, y + DOT) for x, y in labels]
    sides = {}
    for point, label in labels.items():
        boxes = _label_boxes(point, len(label) * LETTER_WIDTH)
        covered = {side: sum(_overlap(box, other) for other in taken) for side, box in boxes.items()}
        sides[point] = min(covered, key=covered.__getitem__)
        taken.append(boxes[sides[point]])
    return sides


def _label_boxes(point: Point, width: float) -> dict[str, Box]:
    x, y = point
    boxes = {
        "below": (x - width / 2, y + DOT, x + width / 2, y + DOT + LINE_HEIGHT),
        "above": (x - width / 2, y - DOT - LINE_HEIGHT, x + width / 2, y - DOT),
    }
    if x + DOT + width < 100 - MARGIN:
        boxes["right"] = (x + DOT, y - LINE_HEIGHT / 2, x + DOT + width, y + LINE_HEIGHT / 2)
    if x - DOT - width > MARGIN:
        boxes["left"] = (x - DOT - width, y - LINE_HEIGHT / 2, x - DOT, y + LINE_HEIGHT / 2)
    return boxes


def _overlap(one: Box, other: Box) -> float:
    across = min(one[2], other[2]) - max(one[0], other[0])
    down = min(one[3], other[3]) - max(one[1], other[1])
    return max(across, 0) * max(down, 0)
