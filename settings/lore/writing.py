"""Writing articles inside an open journal entry. Actions, packs and importers all come through here."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from django.db.models import Max
from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.folding import fold
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from campaigns.readers import EVERYONE
from rules.errors import Refused
from settings import limits, markup
from settings.lore.revealed import heirs
from settings.markup import Piece
from settings.models import Article, Illustration, Mention, Passage, RandomTable, Revision
from settings.vocabulary import checked_name, key_of


def make_article(
    entry: OpenEntry, *, name: str, text: str = "", owner: Member | None = None, **fields: Any
) -> Article:
    """`fields` are the model's: `kind`, `audience`, `tags`, `aliases` and so on."""
    refuse_taken(entry, name, owner=owner)
    article, passages = unsaved_article(name=name, text=text, owner=owner, **fields)
    entry.create_all([article])
    entry.create_all(passages)
    return article


def unsaved_article(*, name: str, text: str, **fields: Any) -> tuple[Article, list[Passage]]:
    """For `entry.create_all`, when there are many."""
    article = Article(**named(name), **fields)
    article.tags, article.aliases = tidy_tags(article.tags), tidy_aliases(article.aliases)
    numbers = count(1)
    pieces = _pieces(article, text)
    return article, [_passage(article, piece, position, numbers) for position, piece in enumerate(pieces)]


def add_picture(
    entry: OpenEntry,
    article: Article,
    picture: pictures.Encoded,
    *,
    caption: str = "",
    secret: bool = False,
    awaits_place: bool = False,
    number: int = 0,
) -> Illustration:
    if Illustration.objects.filter(article=article).count() >= limits.MAX_ARTICLE_PICTURES:
        raise Refused(
            _("An article holds %(most)s pictures at most.") % {"most": limits.MAX_ARTICLE_PICTURES}
        )
    number = number or _next_number(Illustration, article)
    return entry.create(
        Illustration,
        article=article,
        picture=pictures.store(entry, picture),
        caption=caption,
        audience=Audience.OWNER if awaits_place and article.owner_id else audience_if(secret or awaits_place),
        awaits_place=awaits_place and not secret,
        number=number,
        passage=_secret_holding(number, Passage.objects.filter(article=article)),
    )


def _next_number(model: type[Passage | Illustration], article: Article) -> int:
    """One that was removed keeps its number, since undo or an earlier text may call for it."""
    highest = model.objects.including_archived().filter(article=article).aggregate(n=Max("number"))["n"]
    return (highest or 0) + 1


def _secret_holding(number: int, passages: Iterable[Passage]) -> Passage | None:
    holders = [each for each in passages if number in markup.placed_numbers(each.text)]
    return holders[0] if holders and all(each.piece().secret for each in holders) else None


def _follow_places(entry: OpenEntry, article: Article) -> None:
    """A picture is as open as its place. With none, it keeps the readers that it had."""
    passages = list(Passage.objects.filter(article=article))
    placed = markup.placed_numbers(source_of(passages))
    for shown in Illustration.objects.filter(article=article).select_related("passage"):
        if shown.number not in placed:
            # Not only the readers of today: revealing a hidden article must not show what its secret held.
            limit = shown.passage.own_readers() if shown.passage else EVERYONE
            entry.update(shown, passage=None, **shown.audience_within(limit))
        elif shown.awaits_place:
            holder = _secret_holding(shown.number, passages)
            entry.update(shown, passage=holder, **shown.audience_columns(Audience.TABLE))
        else:
            entry.update(shown, passage=_secret_holding(shown.number, passages), audience=shown.audience)


def audience_if(secret: bool) -> Audience:
    return Audience.GM if secret else Audience.TABLE


def named(name: str) -> dict[str, str]:
    return {"name": checked_name(name), "folded": key_of(name)}


def tidy_tags(tags: Iterable[str]) -> list[str]:
    return _distinct(" ".join(tag.replace(",", " ").split())[: limits.MAX_TAG] for tag in tags)


def tidy_aliases(aliases: Iterable[str]) -> list[str]:
    return _distinct(checked_name(alias) for alias in aliases if fold(alias))


def _distinct(words: Iterable[str]) -> list[str]:
    kept = list({fold(word): word for word in words if fold(word)}.values())
    if len(kept) > limits.MAX_TAGS:
        raise Refused(
            _("An article takes %(most)s tags, and as many other names.") % {"most": limits.MAX_TAGS}
        )
    return kept


def is_taken(entry: OpenEntry, name: str, *, owner: Member | None = None) -> bool:
    """The GM's world is one set of names, and each player's notes another, so a refusal betrays nothing."""
    return Article.objects.filter(campaign=entry.campaign, owner=owner, folded=key_of(name)).exists()


def refuse_taken(entry: OpenEntry, name: str, *, owner: Member | None) -> None:
    if is_taken(entry, name, owner=owner):
        raise Refused(
            _("There is already an article called “%(name)s”. Choose another name.") % {"name": name}
        )


def free_name(entry: OpenEntry, name: str) -> str:
    """The name itself, or "Name 2" and so on."""
    tries = (f"{name[: limits.MAX_NAME - 6]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in tries if not is_taken(entry, each))


def rename(entry: OpenEntry, article: Article, name: str) -> None:
    """Point every link at the new name too."""
    old = article.name
    if key_of(name) != article.folded:
        refuse_taken(entry, name, owner=article.owner)
    entry.update(article, **named(name))
    if article.name != old:
        # Whoever can't see the article reads its links without its name, so for them nothing changes.
        with entry.noticed_only_by(article.readers()):
            _retarget_links(entry, article, old=old)


def _retarget_links(entry: OpenEntry, article: Article, *, old: str) -> None:
    mentions = Mention.objects.filter(campaign=entry.campaign, folded=key_of(old))
    passages = Passage.objects.filter(pk__in=mentions.values("passage")).select_related("article__owner")
    # Earlier texts too, or restoring one would bring back links to nothing.
    revisions = Revision.objects.filter(campaign=entry.campaign, text__icontains=old)
    rows: list[Passage | Revision] = [*passages, *revisions.select_related("article__owner")]
    for row in rows:
        writer = row.article.owner
        # A player reads the source of their own notes, so a hidden name must not be written into one.
        follows = writer == article.owner or (writer and not article.owner and article.is_visible_to(writer))
        if follows:
            entry.update(row, text=markup.retarget(row.text, old=old, new=article.name))
    for table in () if article.owner else RandomTable.objects.filter(campaign=entry.campaign):
        entry.update(table, rows=markup.retarget(table.rows, old=old, new=article.name))


def source_of(passages: Iterable[Passage]) -> str:
    return markup.join(passage.piece() for passage in passages)


def set_text(entry: OpenEntry, article: Article, text: str, *, reworded: bool = True) -> None:
    """Change only the passages that differ, so that each secret stays revealed to the same people."""
    passages = list(Passage.objects.filter(article=article).select_related("article"))
    pieces = _pieces(article, text)
    secrets = heirs(pieces, passages, reworded=reworded)
    plain = [passage for passage in passages if not passage.piece().secret]
    numbers = count(_next_number(Passage, article))
    kept, made = set(), []
    for position, piece in enumerate(pieces):
        passage = secrets.get(position) if piece.secret else plain.pop(0) if plain else None
        if passage and passage not in kept:
            kept.add(entry.update(passage, text=piece.text, position=position))
            continue
        made.append(new := _passage(article, piece, position, numbers))
        if passage:  # The second half of a secret that was cut in two.
            new.audience, new.chosen = passage.audience, passage.chosen
    for passage in set(passages) - kept:
        entry.archive(passage)
    entry.create_all(made)
    _follow_places(entry, article)


def _passage(article: Article, piece: Piece, position: int, numbers: Iterator[int]) -> Passage:
    return Passage(
        article=article,
        position=position,
        text=piece.text,
        audience=audience_if(piece.secret),
        number=next(numbers) if piece.secret else None,
    )


def _pieces(article: Article, text: str) -> list[Piece]:
    if len(text) > limits.MAX_ARTICLE_TEXT:
        message = _("“%(name)s” is longer than %(most)s characters. Split it in two.")
        raise Refused(message % {"name": article, "most": limits.MAX_ARTICLE_TEXT})
    pieces = markup.split(text)
    secrets = sum(piece.secret for piece in pieces)
    if secrets and article.owner_id:
        raise Refused(_("A player's note can't hold a secret passage. Keep the whole note private instead."))
    if secrets > limits.MAX_SECRETS_IN_ARTICLE:
        message = _("“%(name)s” has more than %(most)s secret passages. Split it in two.")
        raise Refused(message % {"name": article, "most": limits.MAX_SECRETS_IN_ARTICLE})
    return pieces
