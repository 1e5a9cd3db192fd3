"""Where a reader's links lead, and what links to an article."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import F, Q
from django.urls import reverse

from campaigns.models import Member
from settings.lore.markup import linked_names
from settings.lore.rendering import Links, Target
from settings.models import Article, Mention, Passage
from settings.vocabulary import key_of


def url_of(article: Article) -> str:
    return reverse("world:article", args=[article.campaign_id, article.pk])


def links_in(texts: Iterable[str], member: Member, *, writer_id: UUID | None = None) -> Links:
    """The GM's text links only to the GM's articles. A player's note links to their other notes as well."""
    wanted = {name for text in texts for name in linked_names(text)}
    among = Article.objects.visible_to(member).filter(Q(owner=None) | Q(owner_id=writer_id))
    among = among.order_by(F("owner").desc(nulls_last=True), "-created")
    found = {article.folded: article for article in among.filter(folded__in=wanted)}
    if wanted - set(found):
        found = {key_of(alias): each for each in among.exclude(aliases=[]) for alias in each.aliases} | found
    is_writer = writer_id == member.pk or (member.is_gm and writer_id is None)
    return Links(
        {name: Target(url_of(each), hidden=member.is_gm and each.is_secret) for name, each in found.items()},
        knows_names=member.is_gm,
        new_url=reverse("world:new_article", args=[member.campaign_id]) if is_writer else "",
    )


def linking_to(article: Article, member: Member) -> list[Article]:
    names = [article.folded, *map(key_of, article.aliases)]
    mentions = Mention.objects.filter(campaign_id=member.campaign_id, folded__in=names)
    passages = Passage.objects.visible_to(member).filter(pk__in=mentions.values("passage"))
    others = (
        Article.objects.visible_to(member).filter(pk__in=passages.values("article")).exclude(pk=article.pk)
    )
    return list(others.filter(owner_id=article.owner_id) if article.owner_id else others)
