"""Where a reader's links lead, and what links to an article."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import F, Q, QuerySet

from campaigns.addresses import address
from campaigns.batches import in_batches
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character
from settings.lore.rendering import Links, Target
from settings.markup import linked_names
from settings.models import Article, Mention, Passage
from settings.vocabulary import key_of


def url_of(article: Article) -> str:
    return address("world:article", article.campaign_id, article.pk)


def links_in(texts: Iterable[str], member: Member, *, writer_id: UUID | None = None) -> Links:
    """Text links to the GM's articles and to characters. A player's note links to their notes too."""
    wanted = {name for text in texts for name in linked_names(text)}
    articles = articles_called(wanted, member, writer_id=writer_id)
    targets = {
        name: Target(address("characters:sheet", each.campaign_id, each.pk), member.is_gm and each.is_secret)
        for name, each in characters_called(wanted - set(articles), member).items()
    } | {name: Target(url_of(each), member.is_gm and each.is_secret) for name, each in articles.items()}
    is_writer = writer_id == member.pk or (member.is_gm and writer_id is None)
    return Links(
        targets,
        knows_names=member.is_gm,
        new_url=address("world:new_article", member.campaign_id) if is_writer else "",
    )


def articles_called(names: set[str], member: Member, *, writer_id: UUID | None = None) -> dict[str, Article]:
    """By each folded name, its own or another that it goes by."""
    found = {article.folded: article for article in _called(member.viewer, writer_id, names)}
    if names - set(found):
        renamed = _with_aliases(member.viewer, writer_id)
        found = {key_of(alias): each for each in renamed for alias in each.aliases} | found
    return found


def characters_called(names: set[str], member: Member) -> dict[str, Character]:
    """Of namesakes, the oldest that is in play."""
    if not names:
        return {}
    ids = {key: pk for pk, name in _character_names(member.viewer) if (key := key_of(name)) in names}
    characters = characters_among(ids.values(), member)
    return {key: characters[pk] for key, pk in ids.items() if pk in characters}


def characters_among(ids: Iterable[UUID], member: Member) -> dict[UUID, Character]:
    return {each.pk: each for some in in_batches(ids) for each in _characters(member.viewer, some)}


@prepared
def _characters(viewer: Viewer, ids: Collection[UUID]) -> QuerySet[Character]:
    return Character.objects.visible_to(viewer).filter(pk__in=ids).order_by()


@prepared
def _character_names(viewer: Viewer) -> QuerySet[Character, tuple[UUID, str]]:
    return Character.objects.visible_to(viewer).order_by("-is_template", "-created").values_list("pk", "name")


def _linkable(viewer: Viewer, writer_id: UUID | None) -> QuerySet[Article]:
    among = Article.objects.visible_to(viewer).filter(Q(owner=None) | Q(owner_id=writer_id))
    return among.order_by(F("owner").desc(nulls_last=True), "-created")


@prepared
def _called(viewer: Viewer, writer_id: UUID | None, names: set[str]) -> QuerySet[Article]:
    return _linkable(viewer, writer_id).filter(folded__in=names)


@prepared
def _with_aliases(viewer: Viewer, writer_id: UUID | None) -> QuerySet[Article]:
    return _linkable(viewer, writer_id).exclude(aliases=[])


def linking_to(article: Article, member: Member) -> list[Article]:
    names = [article.folded, *map(key_of, article.aliases)]
    mentions = Mention.objects.filter(campaign_id=member.campaign_id, folded__in=names)
    passages = Passage.objects.visible_to(member).filter(pk__in=mentions.values("passage"))
    others = (
        Article.objects.visible_to(member).filter(pk__in=passages.values("article")).exclude(pk=article.pk)
    )
    return list(others.filter(owner_id=article.owner_id) if article.owner_id else others)
