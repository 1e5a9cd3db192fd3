from django.utils.translation import gettext_lazy as _

from campaigns.panels import Link, add_link

add_link(Link(_("Discord and webhooks"), "webhooks:list", "send", order=81, when=lambda member: member.is_gm))
