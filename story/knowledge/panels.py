from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.addresses import address
from campaigns.models import Member
from campaigns.panels import Link, Values, add_link, panel
from campaigns.readers import EVERYONE
from characters.queries import Summary
from settings.models import Illustration
from settings.vocabulary import ArticleKind
from story.knowledge.models import Achievement, Discovery
from story.knowledge.queries import sources
from story.knowledge.queries.contents import Wording, showings
from story.knowledge.queries.notebook import has_anything, open_quests, who_knows
from story.scenes import outline
from story.scenes.outline import Part
from story.scenes.panels import screen_topics
from story.scenes.queries.scenarios import Linked, Playing

BUTTONS = "knowledge/buttons.html"

add_link(Link(_("What we know"), "knowledge:index", "lightbulb", order=22, when=has_anything))
screen_topics.add("knowledge.discovery")
screen_topics.add("knowledge.achievement")


# Beside the scene and not above it, where it would move the buttons from under the GM's finger.
@panel("table-log", template="knowledge/panels.html#on_screen", order=70, watch=("knowledge.discovery",))
def on_screen(member: Member) -> Values:
    standing = showings(member.viewer)[: None if member.is_gm else 1]
    wording = Wording(member, (each.discovery.text for each in standing))
    shown = [
        {
            "id": each.discovery_id,
            "name": wording.name(each.discovery),
            "to": who_knows(member, each.readers()) if member.is_gm else "",
        }
        for each in standing
    ]
    return {"shown": shown} if shown else None


@panel(
    "home-story",
    template="knowledge/panels.html#quests",
    order=60,
    watch=("settings.article", "knowledge.achievement"),
)
def quests(member: Member) -> Values:
    return {"quests": found} if (found := open_quests(member)) else None


@panel("table-menu", template="knowledge/panels.html#upload", order=10)
def upload(member: Member) -> Values:
    return {} if member.is_gm else None


@panel("showable", template="knowledge/panels.html#show")
def show(member: Member, kind: str, row_id: Any, called: str) -> Values:
    url = address("knowledge:show", member.campaign_id, kind, row_id)
    return {"show_url": url, "name": called} if member.is_gm else None


@panel("sheet-menu", template="knowledge/panels.html#sheet_menu", order=9)
def sheet_menu(member: Member, character: Summary) -> Values:
    """For an NPC whom no scene names."""
    if not (member.is_gm and character.is_npc) or character.is_template or character.is_thing:
        return None
    return {"character_id": character.id, "has_portrait": bool(character.portrait_url)}


@panel("scene-passage", template=f"{BUTTONS}#show")
def passage(member: Member, playing: Playing, part: Part) -> Values:
    return _of_part(member, playing, part)


@panel("scene-clue", template=f"{BUTTONS}#clue")
def clue(member: Member, playing: Playing, part: Part) -> Values:
    quest = playing.scenario
    if not quest or quest.kind != ArticleKind.QUEST:
        return _of_part(member, playing, part)
    return {
        "objective_url": address("knowledge:objective", member.campaign_id, quest.pk, part.key),
        "is_done": part.number or Achievement.objects.filter(scenario=quest, key=part.key).exists(),
        "is_fixed": part.number,
        "name": outline.words(part.text),
    }


@panel("scene-picture", template=f"{BUTTONS}#show")
def picture(member: Member, playing: Playing, part: Part, illustration: Illustration) -> Values:
    draft = Discovery(picture_id=illustration.picture_id)
    return _buttons(member, draft, illustration.caption or _("this picture"), "picture", illustration.pk)


@panel("scene-handout", template=f"{BUTTONS}#show")
def handout(member: Member, playing: Playing, linked: Linked) -> Values:
    article = linked.article
    return (
        _buttons(member, Discovery(article=article), linked.name, "article", article.pk) if article else None
    )


@panel("scene-cast", template=f"{BUTTONS}#cast")
def cast(member: Member, playing: Playing, linked: Linked) -> Values:
    article, character = linked.article, linked.character
    if not (who := article or character) or (character and not character.is_npc):
        return None
    draft = sources.of_person(article, character)
    values = _buttons(member, draft, linked.name, "person" if article else "character", who.pk)
    if shown := article and sources.faces.first(article.pk):
        values["face_url"] = address("knowledge:show", member.campaign_id, "picture", shown.pk)
    elif character and character.portrait_id:
        values["face_url"] = address("knowledge:show", member.campaign_id, "portrait", character.pk)
    return values


def _of_part(gm: Member, playing: Playing, part: Part) -> Values:
    if not (scenario := playing.scenario):
        return None
    draft, name = sources.of_part(scenario, part), outline.words(part.text)
    return _buttons(gm, draft, name, scenario.pk, part.key, route="knowledge:show_part")


def _buttons(
    gm: Member, draft: Discovery, name: Any, *arguments: object, route: str = "knowledge:show"
) -> dict[str, Any]:
    known = sources.stored(gm, draft)
    return {
        "show_url": address(route, gm.campaign_id, *arguments),
        "name": name,
        "known_by": known and who_knows(gm, known.readers()),
        "is_common": known and known.readers() == EVERYONE,
    }
