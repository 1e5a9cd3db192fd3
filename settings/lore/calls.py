"""In a scenario, "**Tracking, Good**" calls for a roll, and the GM can tap it to ask for one."""

import html
import json
import re

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.models import Member
from rules.contests import Versus, read_versus
from rules.ladder import Ladder

_CALL = re.compile(r"<strong>([^<>]{1,160})</strong>")
_LINK = (
    '<a class="roll-call" href="{url}" hx-get="{url}" hx-target="#dialog" aria-haspopup="dialog" '
    'data-fill="{values}" title="{title}"><strong>{words}</strong></a>'
)


def read_call(words: str, ladder: Ladder) -> str | None:
    """What "Tracking or Lore, Good" fills Ask with, as JSON. None for words that call for no roll."""
    if versus := read_versus(words, ladder):
        return None if versus.goal else json.dumps(sides_of(versus))
    trait, _comma, level = words.rpartition(",")
    if not trait.strip() or "," in trait or (difficulty := ladder.find(level.strip(" ."))) is None:
        return None
    return json.dumps({"trait": trait.strip(), "difficulty": difficulty})


def sides_of(versus: Versus) -> dict[str, object]:
    level = "" if versus.level is None else versus.level
    return {
        "trait": versus.trait,
        "opponent": versus.opponent,
        "opponent_trait": versus.opponent_trait,
        "opponent_level": level,
    }


def with_calls(page: SafeString, member: Member) -> SafeString:
    url, title = reverse("rolls:ask", args=[member.campaign_id]), _("Ask for this roll")

    def linked(call: re.Match[str]) -> str:
        if (values := read_call(words := html.unescape(call[1]), member.rules.ladder)) is None:
            return call[0]
        return format_html(_LINK, url=url, values=values, title=title, words=words)

    return mark_safe(_CALL.sub(linked, page))
