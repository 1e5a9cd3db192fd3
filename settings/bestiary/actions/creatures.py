from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.making import blank_character, copy_character
from characters.models import Character
from rules.errors import Refused
from settings.bestiary.writing import make_entry
from settings.lore.writing import refuse_taken
from settings.models import Article


def add_creature(
    actor: Member, *, name: str, scale: int, level: int, like: Character | None = None
) -> Character:
    with journal(actor, "creature.added") as entry:
        require_gm(actor)
        refuse_taken(entry, name, owner=None)
        template = _template(entry, name, scale=scale, level=level, like=like)
        article = make_entry(entry, template)
        entry.describe(
            _("%(name)s joins the bestiary.") % {"name": name}, about=article, audience=Audience.GM
        )
    return template


def give_statistics(actor: Member, article_id: UUID) -> Character:
    with journal(actor, "creature.added") as entry:
        require_gm(actor)
        article = visible(Article, actor, article_id)
        if article.sheet and not article.sheet.archived:
            raise Refused(_("%(name)s has statistics already.") % {"name": article})
        template = _template(entry, article.name[:100], scale=actor.rules.scale_zero, level=0)
        entry.update(article, sheet=template)
        entry.describe(
            _("%(name)s joins the bestiary.") % {"name": article}, about=article, audience=Audience.GM
        )
    return template


def _template(
    entry: OpenEntry, name: str, *, scale: int, level: int, like: Character | None = None
) -> Character:
    kept: dict[str, Any] = {
        "name": name,
        "is_npc": True,
        "is_template": True,
        "in_scene": False,
        "audience": Audience.GM,
    }
    if like:
        return entry.update(
            copy_character(entry, visible(Character, entry.actor, like.pk), **kept)[0], name=name
        )
    numbers = {"mass_scale": scale, "strength_scale": scale, "overall_level": level, "secret_numbers": True}
    return blank_character(entry, **kept, **numbers)
