"""In a scenario, "**Tracking, Good**" calls for a roll, and the GM can tap it to ask for one."""

import html
import json
import re

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.models import Member

_CALL = re.compile(r"<strong>([^<>,]{1,120}), ([^<>,]{1,40})</strong>")
_LINK = (
    '<a class="roll-call" href="{url}" hx-get="{url}" hx-target="#dialog" aria-haspopup="dialog" '
    'data-fill="{values}" title="{title}">{trait}</a>'
)


def with_calls(page: SafeString, member: Member) -> SafeString:
    url, either = reverse("rolls:ask", args=[member.campaign_id]), f" {_('or')} "

    def link(trait: str, level: int) -> str:
        values = json.dumps({"trait": trait, "difficulty": level})
        return format_html(_LINK, url=url, values=values, title=_("Ask for this roll"), trait=trait)

    def linked(call: re.Match[str]) -> str:
        if (level := member.rules.ladder.find(html.unescape(call[2]))) is None:
            return call[0]
        traits = either.join(link(trait, level) for trait in html.unescape(call[1]).split(either))
        return f"<strong>{traits}, {call[2]}</strong>"

    return mark_safe(_CALL.sub(linked, page))
