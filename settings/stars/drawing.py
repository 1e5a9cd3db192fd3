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
#: A phone's map is so much smaller, and its letters are not.
ON_A_PHONE = 1.9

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
    labels = {at(mark["star"]): mark["label"] for mark in marks if mark["places"]}
    sides, narrow_sides = _label_sides(labels), _label_sides(labels, size=ON_A_PHONE, may_drop=True)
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
            | {"narrow_side": narrow_sides.get(at(mark["star"]), "none")}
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


def _label_sides(labels: Mapping[Point, str], *, size: float = 1, may_drop: bool = False) -> dict[Point, str]:
    """Each label in turn takes the side where it covers least of the other stars and labels.

    With `may_drop`, one that would touch another star or label on every side is left out.
    """
    taken = [(x - DOT, y - DOT, x + DOT, y + DOT) for x, y in labels]
    sides = {}
    for point, label in labels.items():
        boxes = _label_boxes(point, len(label), size)
        covered = {side: sum(_overlap(box, other) for other in taken) for side, box in boxes.items()}
        best = min(covered, key=covered.__getitem__)
        if not (may_drop and covered[best]):
            sides[point] = best
            taken.append(boxes[best])
    return sides


def _label_boxes(point: Point, letters: int, size: float) -> dict[str, Box]:
    x, y = point
    dot, width, height = DOT * size, letters * LETTER_WIDTH * size, LINE_HEIGHT * size
    boxes = {
        "below": (x - width / 2, y + dot, x + width / 2, y + dot + height),
        "above": (x - width / 2, y - dot - height, x + width / 2, y - dot),
    }
    if x + dot + width < 100 - MARGIN:
        boxes["right"] = (x + dot, y - height / 2, x + dot + width, y + height / 2)
    if x - dot - width > MARGIN:
        boxes["left"] = (x - dot - width, y - height / 2, x - dot, y + height / 2)
    return boxes


def _overlap(one: Box, other: Box) -> float:
    across = min(one[2], other[2]) - max(one[0], other[0])
    down = min(one[3], other[3]) - max(one[1], other[1])
    return max(across, 0) * max(down, 0)
