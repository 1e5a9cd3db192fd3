"""A person is made once. Their article and their sheet find each other, and share a name."""

import re
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.folding import fold
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters import making
from characters.models import Character, Status
from rules.errors import Refused
from settings import markup
from settings.lore import writing
from settings.models import Article, Mention, Passage
from settings.vocabulary import ArticleKind, key_of
from story.scenes.actions.splitting import keep_to_the_scene
from story.scenes.queries.current import whereabouts

MAX_SHEET_NAME = 100


def bring_in(actor: Member, *, article_id: UUID | None = None, character_id: UUID | None = None) -> Character:
    """Into the GM's scene, where its players learn their name. A person with no sheet is given one."""
    with journal(actor, "character.staged") as entry:
        require_gm(actor)
        if article_id:
            npc = _sheet_for(entry, visible(Article, actor, article_id))
        else:
            npc = visible(Character, actor, str(character_id))
        if not npc.is_npc or npc.is_template or npc.status != Status.ACTIVE:
            raise Refused(_("Only an active NPC can be brought in."))
        here = whereabouts(actor)
        if npc.in_scene and here.holds(npc.pk):
            return npc
        if npc.in_scene:
            keep_to_the_scene(entry, npc, is_new=False)
        entry.update(npc, in_scene=True, **(here.audience if npc.audience == Audience.GM else {}))
        entry.describe(_("%(name)s enters the scene.") % {"name": npc}, about=npc)
    return npc


def give_sheet(actor: Member, article_id: UUID) -> Character:
    with journal(actor, "character.made") as entry:
        require_gm(actor)
        npc = _sheet_for(entry, visible(Article, actor, article_id))
        entry.describe(_("%(name)s has a sheet.") % {"name": npc}, about=npc, audience=Audience.GM)
    return npc


def give_article(actor: Member, character_id: UUID) -> Article:
    with journal(actor, "article.written") as entry:
        require_gm(actor)
        article = article_for(entry, visible(Character, actor, character_id))
        told = _("New in the world: %(name)s") % {"name": article}
        entry.describe(told, about=article, audience=Audience.GM)
    return article


def article_for(entry: OpenEntry, character: Character) -> Article:
    if article := Article.objects.filter(sheet=character).first():
        return article
    name = writing.free_name(entry, linkable(character.name) or _("Person"))
    values = {"kind": ArticleKind.PERSON, "sheet": character, "audience": Audience.GM}
    return writing.make_article(entry, name=name, text=character.concept, owner=None, **values)


def linkable(name: str) -> str:
    """Without what an article's name can't hold."""
    name = " ".join(re.sub(r"[\[\]|]", " ", name).split())[:MAX_SHEET_NAME]
    return name if fold(name) else ""


def _sheet_for(entry: OpenEntry, article: Article) -> Character:
    if article.sheet and not article.sheet.archived:
        return article.sheet
    if article.kind != ArticleKind.PERSON or article.owner_id:
        raise Refused(_("%(name)s is not one of the world's people.") % {"name": article})
    if (npc := _namesake(entry, article)) is None:
        usual = entry.campaign.rules.scale_zero
        npc = making.begin_character(
            entry,
            name=article.name[:MAX_SHEET_NAME],
            is_npc=True,
            overall_level=0,
            secret_numbers=True,
            mass_scale=usual,
            strength_scale=usual,
            audience=Audience.GM,
        )
        making.finish_character(entry, npc)
    entry.update(article, sheet=npc)
    return npc


def _namesake(entry: OpenEntry, article: Article) -> Character | None:
    spoken_for = Article.objects.filter(campaign=entry.campaign, sheet__isnull=False).values("sheet")
    npcs = Character.objects.filter(campaign=entry.campaign, is_npc=True, is_template=False)
    return next(
        (each for each in npcs.exclude(pk__in=spoken_for) if key_of(each.name) == article.folded), None
    )


def meet_sheet(entry: OpenEntry, article: Article) -> None:
    """A person's new article takes the sheet of that name."""
    if article.sheet_id is None and (npc := _namesake(entry, article)):
        with entry.noticed_only_by(npc.readers()):
            entry.update(article, sheet=npc)


def meet_article(entry: OpenEntry, npc: Character) -> None:
    """A new NPC takes the person's article of that name."""
    people = Article.objects.filter(campaign=entry.campaign, owner=None, kind=ArticleKind.PERSON)
    if article := people.filter(folded=key_of(npc.name), sheet=None).first():
        with entry.noticed_only_by(npc.readers()):
            entry.update(article, sheet=npc)


def rename_sheet(entry: OpenEntry, article: Article, *, old: str) -> None:
    if (sheet := article.sheet) and not sheet.archived and sheet.name == old:
        entry.update(sheet, name=article.name[:MAX_SHEET_NAME])


def rename_article(entry: OpenEntry, character: Character, *, old: str) -> None:
    """With no article of the old name, the GM's links to the character follow instead."""
    name = linkable(character.name)
    if not name or (key_of(name) != key_of(old) and writing.is_taken(entry, name)):
        return
    world = Article.objects.filter(campaign=entry.campaign, owner=None)
    if article := world.filter(folded=key_of(old)).first():
        if article.sheet_id == character.pk:
            writing.rename(entry, article, name)
        return
    mentions = Mention.objects.filter(campaign=entry.campaign, folded=key_of(old))
    passages = Passage.objects.filter(pk__in=mentions.values("passage"), article__owner=None)
    with entry.noticed_only_by(character.readers()):
        for passage in passages.with_ancestors():
            entry.update(passage, text=markup.retarget(passage.text, old=old, new=name))
