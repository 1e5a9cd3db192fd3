"""Changing the star map: its stars, and how ships travel between them."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from rules.errors import Refused
from settings.limits import MAX_STARS
from settings.models import Article, StarChart
from settings.stars.queries import Sky
from settings.vocabulary import key_of


def set_travel(
    actor: Member, *, reach: float, ships: Mapping[str, float], ranges: Mapping[str, float] | None = None
) -> None:
    """A campaign with no star map gets one, with a single star."""
    with journal(actor, "stars.changed") as entry:
        require_gm(actor)
        travel = {"reach": reach, "ships": StarChart.ships_from(ships, ranges or {})}
        if chart := StarChart.objects.visible_to(actor).first():
            entry.update(chart, **travel)
            entry.describe(_("Travel between the stars is changed."), about=chart)
        else:
            home = {"name": _("Home"), "designation": "", "x": 0, "y": 0, "z": 0}
            chart = entry.create(StarChart, stars=[home], party_at=home["name"], **travel)
            entry.describe(_("The world has a star map."), about=chart)


def add_star(actor: Member, **star: Any) -> None:
    """`star` has the columns of a pack's `stars.csv`."""
    with journal(actor, "stars.changed") as entry:
        require_gm(actor)
        chart = Sky(actor).chart
        if len(chart.stars) >= MAX_STARS:
            raise Refused(_("A star map holds %(most)s stars at most.") % {"most": MAX_STARS})
        _chart(entry, chart, [*chart.stars, star])
        entry.describe(_("%(name)s is on the star map.") % star, about=chart)


def change_star(actor: Member, old_name: str, **star: Any) -> None:
    """Its places, and the party, follow it to a new name."""
    with journal(actor, "stars.changed") as entry:
        require_gm(actor)
        sky = Sky(actor)
        chart, old = sky.chart, sky.star(old_name).name
        _chart(entry, chart, [star if each["name"] == old else each for each in chart.stars])
        if chart.party_at == old:
            entry.update(chart, party_at=star["name"])
        if chart.bound_for == old:
            entry.update(chart, bound_for=star["name"])
        for place in (each for each in sky.places if each.star == old):
            entry.update(place, star=star["name"])
        entry.describe(_("%(name)s is changed on the star map.") % star, about=chart)


def remove_star(actor: Member, name: str) -> None:
    with journal(actor, "stars.changed") as entry:
        require_gm(actor)
        sky = Sky(actor)
        chart, name = sky.chart, sky.star(name).name
        if chart.party_at == name:
            raise Refused(_("The party is at %(name)s. Make a journey first.") % {"name": name})
        if chart.bound_for == name:
            raise Refused(_("The party is on its way to %(name)s.") % {"name": name})
        if place := Article.objects.visible_to(actor).filter(star=name).first():
            raise Refused(_("%(place)s is at this star. Give it another first.") % {"place": place})
        _chart(entry, chart, [each for each in chart.stars if each["name"] != name])
        entry.describe(_("Removed: %(what)s") % {"what": name}, about=chart)


def _chart(entry: OpenEntry, chart: StarChart, stars: list[dict[str, Any]]) -> None:
    if len({key_of(each["name"]) for each in stars}) < len(stars):
        raise Refused(_("The star map already has a star of that name. Choose another."))
    entry.update(chart, stars=stars)
