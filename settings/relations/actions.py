from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from rules.errors import Refused
from settings.limits import MAX_RELATIONS
from settings.lore.writing import audience_if
from settings.models import Article, Relation


def relate(actor: Member, *, source: Article, target: Article, secret: bool = False, **fields: Any) -> None:
    with journal(actor, "relation.set") as entry:
        require_gm(actor)
        ends = {"source": visible(Article, actor, source.pk), "target": visible(Article, actor, target.pk)}
        if source == target:
            raise Refused(_("Choose two different articles."))
        if Relation.objects.filter(source=source).count() >= MAX_RELATIONS:
            raise Refused(_("An article has %(most)s relations at most.") % {"most": MAX_RELATIONS})
        relation = entry.create(Relation, audience=audience_if(secret), **ends, **fields)
        entry.describe(_("Noted: %(what)s") % {"what": relation}, about=relation, audience=Audience.GM)


def change_relation(actor: Member, relation_id: UUID, *, stance: str, note: str) -> None:
    with journal(actor, "relation.set") as entry:
        require_gm(actor)
        relation = entry.update(visible(Relation, actor, relation_id), stance=stance, note=note)
        entry.describe(_("Changed: %(what)s") % {"what": relation}, about=relation, audience=Audience.GM)
