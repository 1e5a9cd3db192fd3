from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import journal
from campaigns.models import Member
from play.clock.passing import Rolling, pass_time
from rules.errors import Refused
from settings.stars.queries import Sky


def make_journey(
    actor: Member, *, origin: str, destination: str, ship: str = "", roll_all: bool = False
) -> str:
    """Move the party and the clock, as one action."""
    with journal(actor, "journey.made") as entry:
        require_gm(actor)
        sky = Sky(actor)
        route = sky.route(origin, destination, ship)
        if not route.legs:
            raise Refused(_("Choose two different stars."))
        ends = route.legs[0].origin, route.legs[-1].destination
        start, end = (sky.label(star, public=True) for star in ends)
        entry.update(sky.chart, party_at=ends[1].name)
        told = _("The party jumps from %(start)s to %(end)s: %(parsecs).2f parsecs, in %(days).1f days.")
        told %= {"start": start, "end": end, "parsecs": route.parsecs, "days": route.days}
        entry.describe(told, about=sky.chart)
        passed = pass_time(entry, route.minutes, rolling=Rolling.ALL if roll_all else Rolling.NOBODY)
    return (
        told if passed == route.minutes else _("A roll falls due on the way. Go on from the table's clock.")
    )
