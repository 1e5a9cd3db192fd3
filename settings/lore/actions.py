from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, SecretRow, UndoBy
from campaigns.pictures import Encoded
from campaigns.readers import EVERYONE
from campaigns.texts import clash_divider, version_of
from characters.limits import require_room
from rules.errors import Refused
from settings import markup
from settings.limits import MAX_ARTICLES
from settings.lore import writing
from settings.lore.shared_text import SharedText
from settings.models import Article, Illustration, Passage, Revision


def write_article(actor: Member, *, name: str, text: str = "", **fields: Any) -> Article:
    with journal(actor, "article.written", undo_by=UndoBy.ACTOR) as entry:
        owner = None if actor.is_gm else actor
        require_room(Article.objects.filter(campaign=entry.campaign, owner=owner), MAX_ARTICLES)
        article = writing.make_article(entry, name=name, text=text, owner=owner, **fields)
        entry.describe(
            _("New in the world: %(name)s") % {"name": article}, about=article, audience=_told_of(article)
        )
    return article


def _told_of(row: SecretRow) -> Audience:
    """A line written in secret stays so, since it may hold a name that was changed before the reveal."""
    return Audience.TABLE if row.readers() == EVERYONE else Audience.OWNER


def edit_article(
    actor: Member, article_id: UUID, *, text: str, version: str, name: str = "", **fields: Any
) -> None:
    with journal(actor, "article.edited", undo_by=UndoBy.ACTOR) as entry:
        article = editable(Article, actor, article_id)
        before = (_values(article), _source(article))
        _replace_text(entry, article, _merged(before[1], typed=text, version=version, editor=actor.name))
        writing.rename(entry, article, name or article.name)
        for field, tidy in (("tags", writing.tidy_tags), ("aliases", writing.tidy_aliases)):
            if field in fields:
                fields[field] = tidy(fields[field])
        entry.update(article, **fields)
        if before != (_values(article), _source(article)):
            # The table isn't told, since the edit may have touched nothing but a secret.
            entry.describe(
                _("%(name)s is edited.") % {"name": article}, about=article, audience=Audience.OWNER
            )


def _values(article: Article) -> list[Any]:
    return [getattr(article, field.attname) for field in article._meta.concrete_fields]


def _source(article: Article) -> str:
    return writing.source_of(Passage.objects.filter(article=article))


def _merged(current: str, *, typed: str, version: str, editor: str) -> str:
    """After a clash, the saved text stands, and whatever else was typed follows it."""
    if version == version_of(current):
        return typed
    if version == version_of(typed):
        return current
    pieces = markup.split(current)
    held = {piece.text for piece in pieces}
    # Without their numbers, so a second wording of a secret starts out hidden.
    others = [
        markup.Piece(piece.text, piece.secret) for piece in markup.split(typed) if piece.text not in held
    ]
    if not others:
        return current
    divider = markup.Piece(clash_divider(editor), all(piece.secret for piece in others))
    return markup.join([*pieces, divider, *others])


def _replace_text(entry: OpenEntry, article: Article, text: str, *, reworded: bool = True) -> None:
    before = _source(article)
    writing.set_text(entry, article, text, reworded=reworded)
    if before and _source(article) != before:
        entry.create(Revision, article=article, editor=entry.actor.name, text=before)


def let_players_edit(actor: Member, article_id: UUID, *, allowed: bool) -> None:
    with journal(actor, "article.opened") as entry:
        require_gm(actor)
        article = visible(Article, actor, article_id)
        if article.owner_id:
            raise Refused(_("A player's note is theirs alone to edit."))
        if article.players_edit != allowed:
            entry.update(article, players_edit=allowed)
            told = _("Players can now edit %(name)s.") if allowed else _("Only the GM edits %(name)s now.")
            entry.describe(told % {"name": article}, about=article, audience=_told_of(article))


def open_to(member: Member, article_id: UUID) -> Article:
    article = visible(Article, member, article_id)
    if not article.players_edit:
        raise PermissionDenied(_("Only the GM can edit this article."))
    return article


def edit_shared_text(actor: Member, article_id: UUID, *, text: str, version: str) -> None:
    with journal(actor, "article.edited") as entry:
        article = open_to(actor, article_id)
        before = _source(article)
        source = SharedText.of(article, actor).source_with(text, version=version, editor=actor.name)
        if source != before:
            _replace_text(entry, article, source)
            entry.describe(
                _("%(name)s is edited.") % {"name": article}, about=article, audience=_told_of(article)
            )


def restore_revision(actor: Member, revision_id: UUID) -> Article:
    with journal(actor, "article.restored", undo_by=UndoBy.ACTOR) as entry:
        revision = editable(Revision, actor, revision_id)
        _replace_text(entry, revision.article, revision.text, reworded=False)
        told = _("%(name)s goes back to an earlier text.") % {"name": revision.article}
        entry.describe(told, about=revision.article, audience=Audience.OWNER)
    return revision.article


def archive_article(actor: Member, article_id: UUID) -> None:
    with journal(actor, "article.archived", undo_by=UndoBy.ACTOR) as entry:
        article = entry.archive(editable(Article, actor, article_id))
        entry.describe(_("%(name)s is removed.") % {"name": article}, about=article, audience=Audience.OWNER)


def add_picture(
    actor: Member,
    article_id: UUID,
    picture: Encoded,
    *,
    caption: str,
    secret: bool,
    awaits_place: bool = False,
) -> None:
    with journal(actor, "article.illustrated", undo_by=UndoBy.ACTOR) as entry:
        article = editable(Article, actor, article_id)
        shown = writing.add_picture(
            entry, article, picture, caption=caption, secret=secret and actor.is_gm, awaits_place=awaits_place
        )
        entry.describe(
            _("%(name)s has a new picture.") % {"name": article}, about=shown, audience=_told_of(shown)
        )


def remove_picture(actor: Member, illustration_id: UUID) -> None:
    with journal(actor, "article.illustrated", undo_by=UndoBy.ACTOR) as entry:
        shown = entry.archive(editable(Illustration, actor, illustration_id))
        entry.describe(_("Removed: %(what)s") % {"what": shown}, about=shown, audience=Audience.OWNER)
