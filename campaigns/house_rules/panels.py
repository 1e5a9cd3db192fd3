from django.utils.translation import gettext_lazy as _

from campaigns.panels import SLOTS, Link, Section, add_link

SLOTS.add("house-rules-head", ())
SLOTS.add("reference", ())

add_link(Link(_("Rules reference"), "house_rules:reference", "book", order=60, section=Section.RULES))
add_link(
    Link(
        _("House rules"),
        "house_rules:overview",
        "sliders",
        order=61,
        when=lambda member: member.is_gm,
        section=Section.RULES,
    )
)
