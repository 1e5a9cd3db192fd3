"""A discovery as one member may read it, and what is on their screen."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaigns.addresses import address
from campaigns.models import Member, Picture, Viewer
from campaigns.prepared import prepared
from settings import markup
from settings.lore.links import links_in, url_of
from settings.lore.rendering import Links, to_html, to_plain
from settings.maps.queries import map_page
from settings.models import Illustration, Passage
from settings.vocabulary import key_of
from story.knowledge.models import Discovery, DiscoveryKind, Showing

#: So many characters of a text stand for it in a list or a line.
OPENING = 140
#: An objective's box. Whether it is ticked now is told on the page "What we know".
_BOX = re.compile(r"^([ \t]{0,16}[-*+] )\[[ xX]?\] ", re.MULTILINE)


class Wording:
    """Copied texts, for one reader. A link names what is hidden only if they have met that person."""

    def __init__(self, member: Member, texts: Iterable[str]) -> None:
        self.member = member
        self.texts = [text for text in texts if markup.LINK.search(text)]

    @cached_property
    def links(self) -> Links:
        return links_in(self.texts, self.member) if self.texts else Links({})

    @cached_property
    def _met(self) -> set[str]:
        return set(map(key_of, _people_met(self.member.viewer)))

    def html(self, text: str) -> SafeString:
        return to_html(self._with_names(text), self.links)

    def plain(self, text: str) -> str:
        return to_plain(self._with_names(text), self.links)

    def name(self, discovery: Discovery) -> str:
        if discovery.title or not discovery.text:
            return str(discovery)
        words = self.plain(discovery.text)
        is_clue = discovery.kind == DiscoveryKind.CLUE
        return (words if is_clue else Truncator(words).chars(OPENING)) or str(discovery)

    def unknown_names(self, text: str) -> list[str]:
        bare = (link["name"].strip() for link in markup.LINK.finditer(text) if not link["label"])
        return [each for each in dict.fromkeys(bare) if key_of(each) not in {*self.links.targets, *self._met}]

    def _with_names(self, text: str) -> str:
        def named(link: re.Match[str]) -> str:
            is_met = not link["label"] and key_of(link["name"]) in self._met
            return f"[[{link['name']}|{link['name']}]]" if is_met else link[0]

        return markup.LINK.sub(named, text)


def name_for(member: Member, discovery: Discovery) -> str:
    return Wording(member, [discovery.text]).name(discovery)


@dataclass(frozen=True)
class Figure:
    picture_id: UUID
    caption: str = ""
    pins: Sequence[dict[str, Any]] = ()
    #: A map's picture, in pixels, which its pins are drawn over.
    size: tuple[int, int] = (1, 1)

    @property
    def view_box(self) -> str:
        return "0 0 {} {}".format(*self.size)

    @property
    def pin_size(self) -> str:
        return f"{max(self.size) / 40:.1f}"


@dataclass(frozen=True)
class Contents:
    id: UUID
    #: Empty for a passage, or a picture without a caption.
    title: str
    html: SafeString | str = ""
    figures: list[Figure] = field(default_factory=list)
    #: The page of the whole article or map.
    url: str = ""

    @property
    def length(self) -> str:
        """By which the stage chooses a size of type."""
        return "short" if len(self.html) < 320 else "middling" if len(self.html) < 900 else "long"


def contents_of(member: Member, discovery: Discovery) -> Contents:
    if article := discovery.article:
        texts = Passage.objects.visible_to(member).filter(article=article).values_list("text", flat=True)
        text = "\n\n".join(texts)
        pictures = Illustration.objects.visible_to(member).filter(article=article)
        return Contents(
            discovery.pk,
            article.name,
            to_html(_BOX.sub(r"\1", text), links_in([text], member, writer_id=article.owner_id)),
            [Figure(each.picture_id, each.caption) for each in pictures],
            url_of(article),
        )
    if chart := discovery.map:
        size = Picture.objects.values_list("width", "height").get(pk=chart.picture_id)
        figure = Figure(chart.picture_id, pins=map_page(member, chart.pk)["pins"], size=size)
        url = address("world:map", member.campaign_id, chart.pk)
        return Contents(discovery.pk, chart.name, figures=[figure], url=url)
    html = Wording(member, [discovery.text]).html(discovery.text)
    figures = [Figure(discovery.picture_id)] if discovery.picture_id else []
    return Contents(discovery.pk, discovery.title, html, figures)


def as_shown(member: Member, discovery: Discovery) -> Contents:
    """The GM's copy is the table's if it has one, so that a laptop can be turned round."""
    table = Member.spectator(member.campaign)
    return contents_of(table if member.is_gm and discovery.is_visible_to(table) else member, discovery)


def on_screen(member: Member) -> Showing | None:
    return showings.first(member.viewer)


@prepared
def showings(viewer: Viewer) -> QuerySet[Showing]:
    return Showing.objects.visible_to(viewer).with_ancestors()


@prepared
def _people_met(viewer: Viewer) -> QuerySet[Discovery, str]:
    return (
        Discovery.objects.visible_to(viewer).filter(kind=DiscoveryKind.PERSON).values_list("title", flat=True)
    )
