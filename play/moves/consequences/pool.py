from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.moves import costs
from play.moves.kinds import Kind, Landing, name_field
from rules.own_rules.words import describe_change


def land(landing: Landing) -> None:
    if pool := costs.means_of(landing.entry.campaign, landing.whom).pool(landing.what.pool):
        costs.change_pool(landing.entry, pool, by=landing.size)
    else:
        landing.leave_to_the_gm(_("%(name)s has no %(what)s, so that is left to you."))


KIND = Kind(
    title=gettext_lazy("Change a pool"),
    field=lambda known, typed: name_field(_("Pool"), known.pools, typed),
    describe=lambda each, size: describe_change(each.pool, each, size),
    land=land,
)
