"""Markdown to safe HTML, with each link drawn for one reader."""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import nh3
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from settings.lore import obsidian
from settings.lore.tables import affordable_table
from settings.markup import LINK, PICTURE
from settings.vocabulary import key_of

# Pictures are uploaded, never fetched from another host.
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable(["table", "strikethrough"])
    .disable("image")
)
_MARKDOWN.block.ruler.at("table", affordable_table, {"alt": ["paragraph", "reference"]})
_MARKDOWN.inline.ruler.push("highlight", obsidian.highlight)
_MARKDOWN.inline.ruler.push("bare_tag", obsidian.bare_tag)
_CLEANER = nh3.Cleaner(
    attributes={"a": {"href", "class", "title"}, "span": {"class"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
)
#: Links sit out the Markdown pass as numbers between these private-use characters. That way no code span or
#: table cell can break one open and show the name of something hidden.
_OPEN, _CLOSE = "\ue000", "\ue001"
_TAG_OR_STAND_IN = re.compile(f"(<[^<>]*>)|{_OPEN}([0-9]{{1,6}}){_CLOSE}")
_TAG = re.compile(r"<[^<>]*>")
#: A text of up to so many characters is parsed once, and remembered.
_REMEMBERED = 4000
_RESHAPED = {
    "<h1>": "<h2>",
    "</h1>": "</h2>",
    "<table>": '<div class="table-scroll" tabindex="0"><table>',
    "</table>": "</table></div>",
    "<th></th>": "<td></td>",
}


@dataclass(frozen=True, slots=True)
class Target:
    url: str
    hidden: bool = False


@dataclass(frozen=True)
class Links:
    """What one reader's links lead to. A hidden article is simply not in `targets`."""

    targets: Mapping[str, Target]
    #: The reader wrote the text or is a GM, so a name that leads nowhere is no news to them.
    knows_names: bool = False
    #: Where a link to nothing offers to write the article.
    new_url: str = ""

    def draw(self, name: str, label: str) -> str:
        if target := self.targets.get(key_of(name)):
            if target.hidden:
                link = '<a class="hidden-link" title="{}" href="{}">{}</a>'
                return format_html(link, _("Not shown to the whole table"), target.url, label or name)
            return format_html('<a href="{}">{}</a>', target.url, label or name)
        if self.new_url:
            link = '<a class="missing-link" title="{}" href="{}?{}">{}</a>'
            query = urlencode({"name": name})
            return format_html(link, _("Not written yet"), self.new_url, query, label or name)
        if label or self.knows_names:
            return format_html("{}", label or name)
        return format_html('<span class="unknown">{}</span>', _("something unknown"))

    def without_hidden_names(self, text: str) -> str:
        """Markdown that this reader may have: a link that leads nowhere for them is only its label."""

        def shown(link: re.Match[str]) -> str:
            is_known = key_of(link["name"]) in self.targets
            return link[0] if is_known else link["label"] or _("something unknown")

        return LINK.sub(shown, text)


def to_html(text: str, links: Links) -> SafeString:
    page = _CLEANER.clean(_rendered(text, links.draw))
    for plain, reshaped in _RESHAPED.items():
        page = page.replace(plain, reshaped)
    return mark_safe(page)


def to_plain(text: str, links: Links) -> str:
    """The words that the reader would see, on one line."""
    return words_in(_rendered(text, links.draw))


def words_in(page: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", page.replace("<br>", " "))).split())


def _rendered(text: str, draw: Callable[[str, str], str]) -> str:
    drawn: dict[str, str] = {}

    def stand_in(link: re.Match[str]) -> str:
        number = str(len(drawn))
        drawn[number] = draw(link["name"].strip(), (link["label"] or "").strip())
        return f"{_OPEN}{number}{_CLOSE}"

    source = LINK.sub(stand_in, PICTURE.sub("", text).replace(_OPEN, "").replace(_CLOSE, ""))
    page = _remembered(source, get_language()) if len(source) <= _REMEMBERED else _parsed(source)
    return _TAG_OR_STAND_IN.sub(lambda found: found[1] or drawn.get(found[2], ""), page)


def _parsed(source: str) -> str:
    return _MARKDOWN.render(obsidian.as_plain_markdown(source))


@lru_cache(maxsize=512)
def _remembered(source: str, _language: str) -> str:
    """Its links are still stand-ins, so it is the same for every reader of the same words."""
    return _parsed(source)
