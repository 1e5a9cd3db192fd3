"""Where a reader's links lead, and what links to an article."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import F, Q, QuerySet

from campaigns.addresses import address
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from settings.lore.rendering import Links, Target
from settings.markup import linked_names
from settings.models import Article, Mention, Passage
from settings.vocabulary import key_of


def url_of(article: Article) -> str:
    return address("world:article", article.campaign_id, article.pk)


def links_in(texts: Iterable[str], member: Member, *, writer_id: UUID | None = None) -> Links:
    """The GM's text links only to the GM's articles. A player's note links to their other notes as well."""
    wanted = {name for text in texts for name in linked_names(text)}
    found = {article.folded: article for article in _called(member.viewer, writer_id, wanted)}
    if wanted - set(found):
        renamed = _linkable(member.viewer, writer_id).exclude(aliases=[])
        found = {key_of(alias): each for each in renamed for alias in each.aliases} | found
    is_writer = writer_id == member.pk or (member.is_gm and writer_id is None)
    return Links(
        {name: Target(url_of(each), hidden=member.is_gm and each.is_secret) for name, each in found.items()},
        knows_names=member.is_gm,
        new_url=address("world:new_article", member.campaign_id) if is_writer else "",
    )


def _linkable(viewer: Viewer, writer_id: UUID | None) -> QuerySet[Article]:
    among = Article.objects.visible_to(viewer).filter(Q(owner=None) | Q(owner_id=writer_id))
    return among.order_by(F("owner").desc(nulls_last=True), "-created")


@prepared
def _called(viewer: Viewer, writer_id: UUID | None, names: set[str]) -> QuerySet[Article]:
    return _linkable(viewer, writer_id).filter(folded__in=names)


def linking_to(article: Article, member: Member) -> list[Article]:
    names = [article.folded, *map(key_of, article.aliases)]
    mentions = Mention.objects.filter(campaign_id=member.campaign_id, folded__in=names)
    passages = Passage.objects.visible_to(member).filter(pk__in=mentions.values("passage"))
    others = (
        Article.objects.visible_to(member).filter(pk__in=passages.values("article")).exclude(pk=article.pk)
    )
    return list(others.filter(owner_id=article.owner_id) if article.owner_id else others)
