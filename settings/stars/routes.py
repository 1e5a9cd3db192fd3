"""Shortest jump routes between stars. Pure: positions in, legs out."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from django.utils.translation import gettext as _

from rules.errors import Refused
from settings.astronomy import Star

LIGHT_YEARS_PER_PARSEC = 3.2616
MINUTES_PER_DAY = 24 * 60


@dataclass(frozen=True, slots=True)
class Leg:
    origin: Star
    destination: Star
    parsecs: float
    days: float
    #: The ship can't make the next leg unless it takes on stores at the end of this one.
    resupply: bool = False


@dataclass(frozen=True, slots=True)
class Route:
    legs: tuple[Leg, ...]

    @property
    def parsecs(self) -> float:
        return sum(leg.parsecs for leg in self.legs)

    @property
    def days(self) -> float:
        return sum(leg.days for leg in self.legs)

    @property
    def minutes(self) -> int:
        return round(self.days * MINUTES_PER_DAY)


def links(stars: Sequence[Star], *, reach: float) -> list[tuple[Star, Star]]:
    return [(one, other) for one, other in combinations(stars, 2) if one.distance(other) <= reach]


def plan(
    stars: Sequence[Star],
    origin: Star,
    destination: Star,
    *,
    reach: float,
    days_per_light_year: float,
    ship_range: float = math.inf,
) -> Route:
    """The route of fewest parsecs on which no leg is longer than `reach`."""
    days_per_parsec = days_per_light_year * LIGHT_YEARS_PER_PARSEC
    stops = _shortest(stars, origin, destination, reach)
    legs = [Leg(a, b, a.distance(b), a.distance(b) * days_per_parsec) for a, b in pairwise(stops)]
    return Route(tuple(_resupplied(legs, ship_range)))


def _resupplied(legs: Sequence[Leg], ship_range: float) -> Iterator[Leg]:
    """The ship sets out full, and puts off each resupply as long as it can, which makes them fewest."""
    flown = 0.0
    for leg, following in pairwise(legs):
        flown += leg.parsecs
        if flown + following.parsecs > ship_range:
            flown = 0
            yield replace(leg, resupply=True)
        else:
            yield leg
    yield from legs[-1:]


def _shortest(stars: Sequence[Star], origin: Star, destination: Star, reach: float) -> tuple[Star, ...]:
    """A*, guided by the straight line to the destination."""
    unvisited = dict(enumerate(stars))
    start = stars.index(origin)
    best = {start: 0.0}
    frontier: list[tuple[float, int, tuple[Star, ...]]] = [(0.0, start, (origin,))]
    while frontier:
        _estimate, index, stops = heapq.heappop(frontier)
        if (here := unvisited.pop(index, None)) is None:
            continue
        if here == destination:
            return stops
        for other, star in unvisited.items():
            leg = here.distance(star)
            if leg <= reach and (total := best[index] + leg) < best.get(other, math.inf):
                best[other] = total
                heapq.heappush(frontier, (total + star.distance(destination), other, (*stops, star)))
    raise Refused(
        _("No chain of stars joins %(origin)s to %(destination)s in legs of %(reach)g parsecs.")
        % {"origin": origin.name, "destination": destination.name, "reach": reach}
    )
