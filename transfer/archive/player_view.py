"""A player's export. Only what is named here goes in, so a new table or column can't leak by default."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, cast

from django.db.models import F, Field, QuerySet
from django.db.models.expressions import Case, When
from django.utils.translation import gettext as _

from campaigns.log import reading
from campaigns.log.lines import Line
from campaigns.models import Campaign, CampaignRow, Entry, Member, Picture
from characters.wounds.models import Wound
from play.sessions import texts
from play.sessions.models import SessionText
from settings.markup import LINK
from settings.models import Article, Passage
from settings.vocabulary import key_of
from story.knowledge.models import Discovery
from transfer.archive import layout
from transfer.archive.sums import sums_on

#: The columns that a player gets of each row that they can see, beside its id and its time.
SHOWN = {
    "campaigns.member": "name role archived",
    "campaigns.picture": "width height",
    "campaigns.cover": "picture",
    "characters.character": "name concept owner is_npc is_template status mass_scale"
    " strength_scale speed_scale size portrait is_thing is_shared capacity",
    "characters.trait": "character kind name level third difficulty group description modifier"
    " applies_to odf ddf weight requires detection",
    "characters.gear": "character name quantity description odf ddf shield skill ranged powered heavy_blunt"
    " stuns pierces_scale covers wound_rating made_for tech in_use price weight",
    "characters.pool": "character kind name amount capacity",
    "possessions.line": "pool number at amount reason entered_by is_transfer character",
    "possessions.payment": "pool amount reason every unit start due left entered_by",
    "characters.note": "character title text",
    "characters.effect": "character name modifier scope traits is_condition",
    "wounds.wound": "character system number grade points location stun",
    "tracks.track": "name data",
    "tracks.trackvalue": "track character offset",
    "clock.countdown": "name size filled owner first_at due_at interval unit",
    "clock.downtime": "character text minutes remark ends_at",
    "clock.reminder": "name stops first_at due_at interval unit",
    "conflicts.magicalfact": "text worth",
    "magic.savedspell": "parts",
    "magic.curse": "victim name effect",
    "magic.homeworld": "name tech wizardry gravity",
    "magic.origin": "character world",
    "game_sessions.feat": "session character skill trait starts_at difficulty ends_at rose",
    "settings.world": "name tagline credit",
    "settings.article": "name folded kind tags aliases owner sheet when order era star holder colour"
    " height length shape",
    "settings.passage": "article position text",
    "settings.illustration": "article picture caption",
    "settings.relation": "source target stance note",
    "settings.map": "name picture",
    "settings.pin": "map article label x y",
    "knowledge.discovery": "kind title text picture article map",
    "knowledge.remark": "member discovery quest text",
    "settings.starchart": "stars reach ships party_at bound_for arrives",
    "game_sessions.gamesession": "number title is_open",
    "game_sessions.sessiontext": "session purpose text",
    "plans.plan": "title location minutes seats starts is_cancelled",
    "plans.proposedtime": "plan starts",
    "plans.answer": "time member reply given",
}


def rows_for_player(member: Member) -> Iterator[tuple[str, Iterable[dict[str, Any]]]]:
    shown = ("id", "created", "name", "accent", "theme", "language", "house_rules", "clock", "calendar")
    yield Campaign._meta.label_lower, [{name: getattr(member.campaign, name) for name in shown}]
    for label in SHOWN:
        model = cast("type[CampaignRow]", layout.tables()[label])
        rows = _values(model, member)
        if model is SessionText:
            rows = (row | {"text": texts.read(member, row["purpose"], row["text"]).source} for row in rows)
        yield label, _without_hidden_names(rows, member) if model in (Passage, Discovery) else rows
    yield Entry._meta.label_lower, _log(member)


def _links(model: type[CampaignRow]) -> Iterator[tuple[Field, type[CampaignRow]]]:
    for name in SHOWN[model._meta.label_lower].split():
        if (field := layout.columns(model)[name]).is_relation:
            yield field, cast("type[CampaignRow]", field.related_model)


def _rows(model: type[CampaignRow], member: Member) -> QuerySet[CampaignRow]:
    if model is Member:
        # Those who have left still have their names in the log.
        return Member.objects.including_archived().visible_to(member)
    rows = model.objects.visible_to(member)
    if model is Wound:
        # The points in an NPC's wounds would give its armour away.
        rows = rows.filter(**{Wound.owner_path: member})
    for field, target in _links(model):
        if not field.null and field.name not in model.parents:
            rows = rows.filter(**{f"{field.name}__in": _rows(target, member).values("pk")})
    return rows


def _values(model: type[CampaignRow], member: Member) -> Iterator[dict[str, Any]]:
    """A link to a hidden row comes out empty, as though there were none."""
    guarded = {
        field.name: Case(
            When(**{f"{field.name}__in": _rows(target, member).values("pk")}, then=F(field.name))
        )
        for field, target in _links(model)
        if field.null and field.name not in model.parents and not issubclass(target, (Member, Picture))
    }
    names = ["id", "created", *SHOWN[model._meta.label_lower].split()]
    rows = _rows(model, member).order_by("created", "pk").values_list(*(guarded.get(n, n) for n in names))
    return (dict(zip(names, row, strict=True)) for row in rows.iterator(500))


def _without_hidden_names(rows: Iterable[dict[str, Any]], member: Member) -> Iterator[dict[str, Any]]:
    """A link's source names its target, which the page never shows of a hidden one."""
    articles = list(Article.objects.visible_to(member).values_list("pk", "owner", "name", "aliases"))
    known = {key_of(each) for _pk, _owner, name, aliases in articles for each in (name, *aliases)}
    own = {pk for pk, owner, _name, _aliases in articles if owner == member.pk}

    def shown(link: re.Match[str]) -> str:
        return link[0] if key_of(link["name"]) in known else link["label"] or _("something unknown")

    for row in rows:
        yield row if row["article"] in own else row | {"text": LINK.sub(shown, row["text"])}


def _log(member: Member) -> Iterator[dict[str, Any]]:
    """Numbered afresh, since a gap would betray a secret; in words, since a roll's row holds its working."""
    actors = dict(Member.objects.including_archived().visible_to(member).values_list("name", "pk"))
    for number, shown in enumerate(reading.visible_to(member, oldest_first=True), 1):
        yield {
            "id": shown.id,
            "created": shown.created,
            "number": number,
            "actor": actors[shown.actor],
            # An entry's kind can name a secret of which the player saw only the open part.
            "kind": "message.said",
            "lines": [each for line in shown.lines for each in _lines(line)],
            "undone": shown.undone,
        }


def _lines(shown: reading.ShownLine) -> Iterator[Line]:
    yield Line(text=shown.text, about=[], readers=None, card=False)
    for text in sums_on(shown.card) if shown.card else ():
        yield Line(text=text, about=[], readers=None, card=False, folded=_("The sum"))
