import math
from typing import Any

from django.utils.translation import gettext as _

from campaigns.folding import fold
from campaigns.models import Member
from rules.errors import Refused
from settings.astronomy import Star
from settings.lore.queries import listed
from settings.models import Article, StarChart
from settings.stars import drawing, routes
from settings.stars.routes import Route


def _plain(name: str) -> str:
    """An unescaped "BD+36" arrives in a query string as "BD 36"."""
    return fold(name.replace("+", " "))


class Sky:
    """The star map, with the places on it that one member knows of."""

    def __init__(self, member: Member) -> None:
        if (chart := StarChart.objects.visible_to(member).first()) is None:
            raise Refused(_("This campaign has no star map. The GM can start one, or add a world pack."))
        self.member, self.chart, self.stars = member, chart, chart.snapshot()
        self.ships = chart.speeds
        known = Article.objects.visible_to(member)
        self.places = list(known.exclude(star=""))
        self.holders = {each.pk: each for each in known.filter(pk__in=[p.holder_id for p in self.places])}

    def star(self, name: str) -> Star:
        """By its name or number, the name of a place there, or the end of its name."""
        wanted = _plain(name)
        if exact := next((star for star in self.stars if star.name == name), None):
            return exact
        wanted = next((_plain(place.star) for place in self.places if _plain(place.name) == wanted), wanted)
        names = [
            (_plain(label), star) for star in self.stars for label in (star.name, star.designation) if label
        ]
        found = [star for label, star in names if label == wanted][:1] or list(
            {star for label, star in names if label.endswith(f" {wanted}")}
        )
        if len(found) != 1:
            raise Refused(_("The star map has no star called “%(name)s”.") % {"name": wanted and name[:60]})
        return found[0]

    def route(self, origin: str, destination: str, ship: str = "") -> Route:
        kinds = {fold(name): name for name in self.ships}
        if ship and fold(ship) not in kinds:
            raise Refused(_("Choose a ship from: %(ships)s.") % {"ships": ", ".join(self.ships)})
        kind = kinds[fold(ship)] if ship else next(iter(self.ships))
        ends = self.star(origin), self.star(destination)
        return routes.plan(
            self.stars,
            *ends,
            reach=self.chart.reach,
            days_per_light_year=self.ships[kind],
            ship_range=self.chart.ranges.get(kind, math.inf),
        )

    def label(self, star: Star, *, public: bool = False) -> str:
        """Such as "Alphonse (Gl 436)". A `public` one names only a place that the whole table knows."""
        places = (p for p in self.places if p.star == star.name and not (public and p.is_secret))
        return next((f"{place.name} ({star.name})" for place in places), star.name)

    def marks(self, origin: Star) -> list[dict[str, Any]]:
        """Every star: the settled first, then the named, each group nearest first."""
        marks = [self._mark(star, origin) for star in self.stars]
        return sorted(marks, key=lambda mark: (not mark["places"], not mark["is_named"], mark["parsecs"]))

    def _mark(self, star: Star, origin: Star) -> dict[str, Any]:
        places = [place for place in self.places if place.star == star.name]
        holders = [self.holders[place.holder_id] for place in places if place.holder_id in self.holders]
        return {
            "star": star,
            "label": places[0].name if places else star.name,
            "full_label": self.label(star),
            "is_named": star.name != star.designation,
            "places": [listed(place, self.member) for place in places],
            "holder": listed(holders[0], self.member) if holders else None,
            "colour": holders[0].colour if holders else "",
            "parsecs": star.distance(origin),
        }


def star_page(member: Member, *, origin: str, destination: str, ship: str, view: str) -> dict[str, Any]:
    sky = Sky(member)
    start, end, route, problem = sky.star(sky.chart.party_at), None, None, ""
    try:
        start = sky.star(origin) if origin else start
        end = sky.star(destination) if destination else None
        route = sky.route(start.name, end.name, ship) if end else None
    except Refused as refusal:
        problem = str(refusal)
    marks = sky.marks(start)
    view = view if view in drawing.VIEWS else "side"
    return {
        "origin": start.name,
        "destination": end.name if end else "",
        "ship": ship if ship in sky.ships else next(iter(sky.ships)),
        "ships": list(sky.ships),
        "view": view,
        "reach": sky.chart.reach,
        "party_at": sky.chart.party_at,
        "origin_label": sky.label(start),
        "party_label": sky.label(sky.star(sky.chart.party_at)),
        "under_way": _under_way(sky),
        "route": route,
        "legs": [(sky.label(leg.destination), leg) for leg in route.legs] if route else [],
        "problem": problem,
        "marks": marks,
        "legend": list({mark["holder"]: mark for mark in marks if mark["holder"]}.values()),
        "drawing": drawing.draw(
            sky.stars, marks, origin=start, route=route, reach=sky.chart.reach, view=view
        ),
    }


def party_place(member: Member) -> dict[str, str] | None:
    """Where the party is on the star map, if there is one, and where it is bound."""
    if not StarChart.objects.visible_to(member).exists():
        return None
    sky = Sky(member)
    here = sky.label(sky.star(sky.chart.party_at))
    if not sky.chart.bound_for:
        return {"text": here}
    return {
        "text": _("On the way to %(place)s") % {"place": sky.label(sky.star(sky.chart.bound_for))},
        "detail": _("From %(place)s") % {"place": here},
    }


def _under_way(sky: Sky) -> dict[str, str] | None:
    if sky.chart.arrives is None:
        return None
    time = sky.member.campaign.moment(sky.chart.arrives)
    return {"star": sky.label(sky.star(sky.chart.bound_for)), "time": time}
