from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.harm import injuries
from play.moves.kinds import Kind, Landing
from rules.own_rules.definitions import MARGIN, Consequence
from rules.wounds.health import MAX_DAMAGE


def describe(each: Consequence, size: int | None) -> str:
    words = {"times": each.times, "option": each.per}
    if size is not None:
        return _("Damage: %(size)s") % {"size": size}
    if each.damage != MARGIN:
        said = _("Damage: %(size)s for each %(option)s") if each.per else _("Damage: %(size)s")
        return said % (words | {"size": (each.damage or 0) * each.times})
    if each.per:
        return _("Damage of %(times)s × the margin for each %(option)s") % words
    if each.times != 1:
        return _("Damage of %(times)s × the margin") % words
    return _("Damage equal to the margin")


def land(landing: Landing) -> None:
    if landing.size:
        injuries.deal_points(landing.entry, landing.whom, min(landing.size, MAX_DAMAGE))


KIND = Kind(title=gettext_lazy("Deal damage"), field=None, describe=describe, land=land)
