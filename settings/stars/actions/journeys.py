from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.long_work.rehearsal import rehearsed_if_long
from campaigns.models import Campaign, Member
from play.clock.passing import Rolling, pass_time
from rules.errors import Refused
from settings.models import StarChart
from settings.stars.queries import Sky


@rehearsed_if_long
def make_journey(
    actor: Member, *, origin: str, destination: str, ship: str = "", roll_all: bool = False
) -> str:
    """Set out, and move the clock. The party arrives when the clock does, which may stop on the way."""
    with journal(actor, "journey.made") as entry:
        require_gm(actor)
        sky = Sky(actor)
        route = sky.route(origin, destination, ship)
        if not route.legs:
            raise Refused(_("Choose two different stars."))
        ends = route.legs[0].origin, route.legs[-1].destination
        start, end = (sky.label(star, public=True) for star in ends)
        entry.update(
            sky.chart,
            party_at=ends[0].name,
            bound_for=ends[1].name,
            arrives=entry.campaign.clock + route.minutes,
        )
        told = _("The party sets out from %(start)s for %(end)s: %(parsecs).2f parsecs, or %(days).1f days.")
        told %= {"start": start, "end": end, "parsecs": route.parsecs, "days": route.days}
        entry.describe(told, about=sky.chart)
        pass_time(entry, route.minutes, rolling=Rolling.ALL if roll_all else Rolling.NOBODY)
        if not route.minutes:
            arrive(entry)
        if next_arrival(entry.campaign) is not None:
            return _("Something falls due on the way. Go on from the table's clock.")
        return _("The party arrives at %(star)s, after %(days).1f days.") % {"star": end, "days": route.days}


def next_arrival(campaign: Campaign) -> int | None:
    return StarChart.objects.filter(campaign=campaign).values_list("arrives", flat=True).first()


def arrive(entry: OpenEntry) -> None:
    sky = Sky(entry.actor)
    end = sky.star(sky.chart.bound_for)
    entry.update(sky.chart, party_at=end.name, bound_for="", arrives=None)
    entry.describe(
        _("The party arrives at %(star)s.") % {"star": sky.label(end, public=True)}, about=sky.chart
    )
