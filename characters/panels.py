from django.utils.translation import gettext_lazy as _

from campaigns.panels import SLOTS, Link, add_link

SLOTS.add("cast-actions", ())
SLOTS.add("showable", ("kind", "row_id", "called"))
SLOTS.add("sheet", ("character",))
SLOTS.add("sheet-top", ("character",))
SLOTS.add("sheet-glance", ("character",))
SLOTS.add("sheet-pools", ("character",))
SLOTS.add("sheet-money", ("pool",))
SLOTS.add("sheet-menu", ("character",))
SLOTS.add("sheet-dock", ("character",))
SLOTS.add("part-dialog", ("part",))

add_link(
    Link(_("Cast"), "characters:mine", "users", order=20, primary=True, when=lambda member: member.is_gm)
)
add_link(
    Link(
        _("Sheet"), "characters:mine", "scroll", order=20, primary=True, when=lambda member: not member.is_gm
    )
)
add_link(Link(_("Cast"), "characters:list", "users", order=21, when=lambda member: not member.is_gm))
