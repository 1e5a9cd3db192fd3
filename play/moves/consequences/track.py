from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.moves import costs
from play.moves.kinds import Kind, Landing, name_field
from play.tracks import marking
from rules.own_rules.words import describe_change


def land(landing: Landing) -> None:
    if held := costs.means_of(landing.entry.campaign, landing.whom).track(landing.what.track):
        marking.mark(landing.entry, held, by=landing.size)
    else:
        landing.leave_to_the_gm(_("%(name)s has no %(what)s, so that is left to you."))


KIND = Kind(
    title=gettext_lazy("Change a track"),
    field=lambda known, typed: name_field(_("Track"), known.tracks, typed),
    describe=lambda each, size: describe_change(each.track, each, size),
    land=land,
)
