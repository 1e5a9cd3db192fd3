import re
from random import Random, SystemRandom
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.folding import fold
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from campaigns.texts import keep_both
from characters.limits import require_room
from rules.errors import Refused
from settings.limits import MAX_PACK_LIST
from settings.lore.rendering import Links, to_plain
from settings.lore.writing import free_name, make_article
from settings.models import Article, RandomTable, TableResult
from settings.tables import lookups
from settings.tables.rolling import draw, renamed
from settings.vocabulary import ArticleKind

_TITLED = re.compile(r"(?P<name>[^\[\]|:*]{1,60}): (?P<text>.+)", re.DOTALL)


def save_table(
    actor: Member, table_id: UUID | None, *, name: str, rows: str, is_part: bool, version: str = ""
) -> None:
    with journal(actor, "table.saved") as entry:
        require_gm(actor)
        others = RandomTable.objects.visible_to(actor)
        if any(fold(each.name) == fold(name) and each.pk != table_id for each in others):
            raise Refused(_("There is already a table called “%(name)s”.") % {"name": name})
        if table_id:
            table = visible(RandomTable, actor, table_id)
            rows = keep_both(table.rows, typed=rows, version=version, editor=actor.name)
            if name != table.name:
                rows = renamed(rows, table.name, name)
                for each in others.exclude(pk=table.pk):
                    entry.update(each, rows=renamed(each.rows, table.name, name))
            entry.update(table, name=name, rows=rows, is_part=is_part)
        else:
            require_room(RandomTable.objects.visible_to(actor), MAX_PACK_LIST)
            table = entry.create(RandomTable, name=name, rows=rows, is_part=is_part)
        # A gap in its ranges is refused now, and not in the middle of play.
        lookups.read(table.lines())
        entry.describe(_("The table “%(name)s” is saved.") % {"name": name}, about=table)


def roll_table(actor: Member, table_id: UUID, generator: Random | None = None) -> TableResult:
    with journal(actor, "table.rolled") as entry:
        require_gm(actor)
        table = visible(RandomTable, actor, table_id)
        tables = {each.name: each.lines() for each in RandomTable.objects.visible_to(actor)}
        text = draw(table.name, tables, generator or SystemRandom())
        result = entry.create(TableResult, table=table.name, text=text)
        entry.describe(f"{table} → {to_plain(text, Links({}, knows_names=True))}", about=result)
    return result


def keep_result(actor: Member, result_id: UUID) -> Article:
    with journal(actor, "article.written") as entry:
        require_gm(actor)
        result = visible(TableResult, actor, result_id)
        article = article_from(entry, table=result.table, result=result.text)
        entry.describe(
            _("New in the world: %(name)s") % {"name": article}, about=article, audience=Audience.GM
        )
    return article


def article_from(entry: OpenEntry, *, table: str, result: str) -> Article:
    """A result that begins "Name: " becomes a place of that name, and any other a note."""
    titled = _TITLED.fullmatch(result)
    name, text = titled.groups() if titled else (re.sub(r"[\[\]|]", " ", table), result)
    kind = ArticleKind.PLACE if titled else ArticleKind.NOTE
    return make_article(entry, name=free_name(entry, name), text=text, kind=kind, audience=Audience.GM)
