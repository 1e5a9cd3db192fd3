from django.utils.translation import gettext_lazy as _

from campaigns.panels import Link, add_link

add_link(Link(_("Home"), "table:home", "home", order=0, primary=True))
add_link(Link(_("Table"), "table:table", "dice", order=10, primary=True))
