from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, groupby
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns import secrecy
from campaigns.access import editable
from campaigns.models import Audience, Member, SecretRow, Viewer
from campaigns.prepared import prepared
from characters.models import Character
from settings import markup
from settings.lore.calls import with_calls
from settings.lore.links import linking_to, links_in, url_of
from settings.lore.rendering import to_html, to_plain
from settings.lore.writing import source_of
from settings.models import Article, Illustration, Passage, Pin, Relation, Revision
from settings.vocabulary import KIND_ICONS, PLAYED_KINDS, key_of

MAX_SUGGESTIONS = 8
MAX_REVISIONS_SHOWN = 50


@dataclass(frozen=True)
class Listed:
    """An article in a list."""

    id: UUID
    name: str
    kind: str
    icon: str
    url: str
    secret: bool


@dataclass(frozen=True)
class Shown:
    """One of an article's pictures."""

    id: UUID
    number: int
    url: str
    caption: str
    secret: bool
    awaits_place: bool = False
    width: int | None = None

    @property
    def place(self) -> str:
        return markup.place_for(self.number)


def listed(article: Article, member: Member) -> Listed:
    secret = article.is_secret and (member.is_gm or article.owner_id == member.pk)
    return Listed(article.pk, article.name, article.kind, KIND_ICONS[article.kind], url_of(article), secret)


def article_about(member: Member, character_id: UUID) -> Article | None:
    return _about.first(member.viewer, character_id)


@prepared
def _about(viewer: Viewer, character_id: UUID) -> QuerySet[Article]:
    return Article.objects.visible_to(viewer).filter(sheet=character_id)


def seen_by(row: SecretRow, member: Member) -> str:
    """Who can see a row, in words. Only the GM learns who else was told."""
    if member.is_gm and secrecy.in_the_way(row):
        return secrecy.who_sees(row)
    if row.audience == Audience.TABLE:
        return _("Revealed to the table") if member.is_gm else ""
    if row.audience == Audience.OWNER:
        return _("Private to its writer and the GM")
    if not member.is_gm:
        return _("Not everyone knows this")
    if row.audience == Audience.GM:
        return _("Only the GM")
    names = Member.objects.visible_to(member).filter(pk__in=list(row.chosen)).values_list("name", flat=True)
    return _("Revealed to %(players)s") % {"players": ", ".join(names)}


def article_page(member: Member, article: Article) -> dict[str, Any]:
    passages = _passages(member, article)
    holder = article.holder_id and Article.objects.visible_to(member).filter(pk=article.holder_id).first()
    is_played = member.is_gm and article.kind in PLAYED_KINDS
    unplaced = pictures(member, article)
    blocks = _blocks(passages, unplaced, member, article, is_played=is_played)
    return {
        "id": article.pk,
        "name": article.name,
        "kind": article.kind,
        "kind_label": article.get_kind_display(),
        "icon": KIND_ICONS[article.kind],
        "tags": article.tags,
        "aliases": article.aliases,
        "when": article.when,
        "star": article.star,
        "holder": holder and listed(holder, member),
        "writer": article.owner and article.owner.name,
        "secret": article.is_secret,
        "seen_by": seen_by(article, member),
        "can_edit": article.is_editable_by(member),
        "is_played": is_played,
        "blocks": blocks,
        "pictures": unplaced,
        "backlinks": [listed(each, member) for each in linking_to(article, member)],
    }


def _blocks(
    passages: list[Passage], unplaced: list[Shown], member: Member, article: Article, *, is_played: bool
) -> list[dict[str, Any]]:
    """Open passages run together, so that no seam shows where a secret was left out.

    Each picture that the text places is taken from `unplaced`.
    """
    links = links_in((each.text for each in passages), member, writer_id=article.owner_id)

    def set_apart(passage: Passage) -> Passage | None:
        return passage if (passage.piece().secret if member.is_gm else passage.is_secret) else None

    def drawn(part: str | Shown) -> dict[str, Any]:
        if isinstance(part, Shown):
            return {"picture": part}
        html = to_html(part, links)
        return {"html": with_calls(html, member) if is_played else html}

    return [
        {"parts": list(map(drawn, _around_pictures("\n\n".join(each.text for each in run), unplaced)))}
        | (_secrecy_of(apart, member) if apart else {})
        for apart, run in groupby(passages, set_apart)
    ]


def _passages(member: Member, article: Article) -> list[Passage]:
    passages = list(Passage.objects.visible_to(member).filter(article=article))
    for passage in passages:
        passage.article = article
    return passages


def _secrecy_of(passage: Passage, member: Member) -> dict[str, Any]:
    return {
        "id": passage.pk,
        "secret": passage.is_secret,
        "seen_by": seen_by(passage, member),
        "is_blocked": member.is_gm and bool(secrecy.in_the_way(passage)),
    }


def _around_pictures(text: str, unplaced: list[Shown]) -> Iterator[str | Shown]:
    """The text is not broken at the place of a picture that the reader can't see."""
    start = 0
    for place in markup.PICTURE.finditer(text):
        if picture := next((each for each in unplaced if each.number == int(place[1])), None):
            unplaced.remove(picture)
            sized = replace(picture, width=markup.width_at(place[0]))
            yield from filter(None, [text[start : place.start()].strip(), sized])
            start = place.end()
    yield from filter(None, [text[start:].strip()])


def pictures(member: Member, article: Article) -> list[Shown]:
    shown = Illustration.objects.visible_to(member).filter(article=article)
    return [
        Shown(
            id=each.pk,
            number=each.number,
            url=reverse("campaigns:picture", args=[member.campaign_id, each.picture_id]),
            caption=each.caption,
            secret=each.is_secret,
            awaits_place=each.awaits_place,
        )
        for each in shown
    ]


def beside_the_text(member: Member, article: Article) -> dict[str, Any]:
    """What the editor shows that the source doesn't: the pictures, and who has which secret."""
    revealed = [
        _secrecy_of(each, member) | {"number": each.number, "opening": Truncator(each.text).chars(60)}
        for each in _passages(member, article)
        if each.number is not None and each.audience != Audience.GM
    ]
    return {"pictures": pictures(member, article), "revealed": revealed}


def lost_with(member: Member, article: Article) -> Iterator[str]:
    """Sentences on what removing the article takes away too."""
    if maps := list(
        Pin.objects.visible_to(member).filter(article=article).values_list("map__name", flat=True)
    ):
        yield ngettext("Its pin on %(maps)s goes with it.", "Its pins on %(maps)s go with it.", len(maps)) % {
            "maps": ", ".join(dict.fromkeys(maps))
        }
    if count := Relation.objects.visible_to(member).filter(Q(source=article) | Q(target=article)).count():
        yield ngettext(
            "Its %(count)s relation goes with it.", "Its %(count)s relations go with it.", count
        ) % {"count": count}


def source(member: Member, article: Article) -> str:
    return source_of(Passage.objects.visible_to(member).filter(article=article))


def markdown_for(member: Member, article: Article) -> str:
    """An editor gets the source. For anyone else it has no seam, and names nothing that is hidden."""
    if article.is_editable_by(member):
        return source(member, article)
    text = markup.PICTURE.sub("", "\n\n".join(each.text for each in _passages(member, article)))
    return links_in([text], member, writer_id=article.owner_id).without_hidden_names(text)


def history(member: Member, article_id: UUID) -> dict[str, Any]:
    article = editable(Article, member, article_id)
    revisions = Revision.objects.visible_to(member).filter(article=article)[:MAX_REVISIONS_SHOWN]
    return {
        "article": listed(article, member),
        "revisions": list(revisions.values("id", "created", "editor", "text")),
    }


def suggestions(member: Member, typed: str) -> list[str]:
    """Names for a link that is being typed: those that start so, then those that hold it."""
    key = key_of(typed)
    among = Article.objects.visible_to(member).filter(Q(owner=None) | Q(owner=member))
    starting = among.filter(folded__startswith=key).values_list("name", flat=True)[:MAX_SUGGESTIONS]
    holding = among.filter(folded__contains=key).values_list("name", flat=True)[:MAX_SUGGESTIONS]
    cast = Character.objects.visible_to(member).filter(name__icontains=typed.strip())
    linkable = (name for name in cast.values_list("name", flat=True) if markup.LINK.fullmatch(f"[[{name}]]"))
    return list(dict.fromkeys([*starting, *holding, *linkable]))[:MAX_SUGGESTIONS]


def entries(member: Member, ids: list[UUID]) -> list[dict[str, Any]]:
    """Articles for the API, in the order given."""
    articles = Article.objects.visible_to(member).in_bulk(ids)
    texts = defaultdict(list)
    for passage in Passage.objects.visible_to(member).filter(article__in=ids):
        texts[passage.article_id].append(passage.text)
    links = {
        writer: links_in(chain(*texts.values()), member, writer_id=writer)
        for writer in {each.owner_id for each in articles.values()}
    }
    return [
        {"id": each.pk, "name": each.name, "kind": each.kind, "tags": each.tags, "hidden": each.is_secret}
        | {"text": to_plain("\n\n".join(texts[each.pk]), links[each.owner_id])}
        for each in (articles[pk] for pk in ids if pk in articles)
    ]
