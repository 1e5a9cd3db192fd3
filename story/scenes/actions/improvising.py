"""What the GM makes up in play is filed under the scene, and can become an article."""

from typing import Any
from uuid import UUID

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from settings.lore.writing import free_name, make_article
from settings.models import Article
from settings.tables.actions import article_from
from story.scenes.actions.people import article_for, linkable
from story.scenes.models import Jotting
from story.scenes.outline import words
from story.scenes.queries.current import whereabouts

WORDS_IN_A_NAME = 6


def jot(actor: Member, text: str) -> Jotting:
    with journal(actor, "note.jotted") as entry:
        require_gm(actor)
        jotting = file_under_scene(entry, text=text)
        entry.describe(_("Noted: %(text)s") % {"text": Truncator(words(text)).chars(200)}, about=jotting)
    return jotting


def write_up(actor: Member, jotting_id: UUID) -> Article:
    """The article starts out hidden. Asking twice gives the same one."""
    with journal(actor, "article.written") as entry:
        require_gm(actor)
        jotting = visible(Jotting, actor, jotting_id)
        if jotting.article and not jotting.article.archived:
            return jotting.article
        if jotting.character:
            article = article_for(entry, jotting.character)
        elif jotting.title:
            article = article_from(entry, table=jotting.title, result=jotting.text)
        else:
            opening = words(jotting.text.partition("\n")[0]).strip("#> ").split()[:WORDS_IN_A_NAME]
            name = free_name(entry, linkable(" ".join(opening).rstrip(".,:;")) or _("Note"))
            article = make_article(entry, name=name, text=jotting.text, audience=Audience.GM)
        entry.update(jotting, article=article)
        told = _("New in the world: %(name)s") % {"name": article}
        entry.describe(told, about=article, audience=Audience.GM)
    return article


def file_under_scene(entry: OpenEntry, **values: Any) -> Jotting:
    return entry.create(Jotting, scene=whereabouts(entry.actor).scene, **values)
