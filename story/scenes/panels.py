import json

from django.utils.translation import ngettext

from campaigns.addresses import address
from campaigns.folding import fold
from campaigns.models import Member
from campaigns.panels import SLOTS, Values, panel
from campaigns.registry import Hook
from characters.models import Note, Status
from characters.models.character import ROSTER
from characters.queries import Summary
from play.clock.countdowns.queries import countdowns
from play.clock.models import MAX_NAME
from rules.contests import read_versus
from rules.countdowns import read_countdown
from settings.bestiary import queries as bestiary
from settings.lore.calls import read_call, sides_of
from settings.lore.links import url_of
from settings.lore.queries import article_about, article_page
from settings.models import Article
from settings.vocabulary import PLAYED_KINDS, ArticleKind
from story.scenes.outline import Part, words
from story.scenes.queries import current, groups, screen
from story.scenes.queries.scenarios import Linked, Playing, outline_of, public_words

#: The topics on which the GM's screen is drawn afresh. An app that puts buttons on it adds its own.
screen_topics: Hook[str] = Hook()
for topic in (*current.TOPICS, "settings.article", ROSTER, "clock.countdown"):
    screen_topics.add(topic)

SLOTS.add("scene-head", ("playing",))
SLOTS.add("scene-foot", ("playing",))
SLOTS.add("scene-passage", ("playing", "part"))
SLOTS.add("scene-picture", ("playing", "part", "illustration"))
SLOTS.add("scene-clue", ("playing", "part"))
SLOTS.add("scene-loot", ("playing", "part"))
SLOTS.add("scene-countdown", ("playing", "part"))
SLOTS.add("scene-bold", ("playing", "part"))
SLOTS.add("scene-cast", ("playing", "linked"))
SLOTS.add("scene-handout", ("playing", "linked"))


@panel("table-menu", template="scenes/parts.html#menu", order=5)
def menu(member: Member) -> Values:
    return {} if member.is_gm else None


@panel("table", "fight-foot", template="scenes/screen.html", order=44, watch=screen_topics)
def scene(member: Member) -> Values:
    if not member.is_gm:
        return None
    every = current.every_group(member.campaign_id)
    here = current.own_among(every, member)
    if here.scene or here.is_split:
        tabs = groups.tabs(member, every, own=here) if here.is_split else []
        return screen.screen(member, here) | {"tabs": tabs}
    return None


@panel("table", template="scenes/parts.html#banner", order=4, watch=current.TOPICS)
def banner(member: Member) -> Values:
    if member.is_gm or (own := current.scene_of(member)) is None:
        return None
    here = current.whereabouts(member)
    company = groups.company(member, here) if here.is_split else []
    return {"name": own.name, "facts": screen.facts(member, own), "company": company}


@panel(
    "table",
    template="scenes/parts.html#running",
    order=45,
    watch=("settings.world", "settings.article", *current.TOPICS),
)
def running_scenario(member: Member) -> Values:
    """The scenario that the GM keeps at hand, until one of its scenes is on."""
    if not member.is_gm or (scenario := bestiary.running(member)) is None:
        return None
    scenes = (each.scene for each in current.every_group(member.campaign_id))
    if any(each and each.scenario_id == scenario.pk for each in scenes):
        return None
    return bestiary.of_scenario(member, scenario)


@panel("home-now", template="table/panels.html#tile", order=30, watch=current.TOPICS)
def left_off(member: Member) -> Values:
    """The GM is told of every scene of a split party."""
    if member.is_gm:
        scenes = [each.scene for each in current.every_group(member.campaign_id) if each.scene]
    else:
        scenes = list(filter(None, [current.scene_of(member)]))
    if not scenes:
        return None
    return {
        "label": ngettext("Scene", "Scenes", len(scenes)),
        "text": " · ".join(each.name for each in scenes),
        "url": address("table:table", member.campaign_id),
    }


@panel("scene-bold", template="scenes/parts.html#call", order=90)
def call(member: Member, playing: Playing, part: Part) -> Values:
    found = read_call(part.text, member.rules.ladder)
    return {"words": part.text, "fill": found} if found else None


@panel("scene-bold", template="contests/parts.html#in-scene", order=80)
def contest(member: Member, playing: Playing, part: Part) -> Values:
    if (versus := read_versus(part.text, member.rules.ladder)) is None or versus.goal is None:
        return None
    goal = {"scoring": versus.goal.scoring, "target": versus.goal.target}
    return {"words": part.text, "fill": json.dumps(sides_of(versus) | goal)}


@panel("scene-countdown", template="clock/countdowns.html#in-scene")
def countdown(member: Member, playing: Playing, part: Part) -> Values:
    """It is known by its name, so several scenes can tick the same one."""
    written = read_countdown(words(part.text))
    if hidden := written.hidden or part.secret:
        name = written.name[:MAX_NAME]
    else:
        name = read_countdown(public_words(part.text, member.campaign)).name[:MAX_NAME]
    if running := next((each for each in countdowns(member) if fold(each.name) == fold(name)), None):
        return {"running": running}
    pace = {"interval": written.every.count, "unit": written.every.unit} if written.every else {}
    return {"terms": json.dumps({"name": name, "size": written.size, "hidden": hidden, **pace})}


@panel("scene-cast", template="scenes/parts.html#bring-in", order=10)
def bring_in(member: Member, playing: Playing, linked: Linked) -> Values:
    article, sheet = linked.article, linked.character
    if sheet is None:
        is_person = article and article.kind == ArticleKind.PERSON
        return {"name": linked.name, "article_id": article.pk} if article and is_person else None
    if sheet.is_template:
        return {"name": linked.name, "template_id": sheet.pk}
    is_here = sheet.in_scene and playing.here.holds(sheet.pk)
    can_come = sheet.is_npc and sheet.status == Status.ACTIVE and not is_here
    return {"name": linked.name, "character_id": sheet.pk} if can_come else None


@panel("article", template="scenes/parts.html#run", order=5)
def run(member: Member, article: Article) -> Values:
    if not (member.is_gm and article.kind in PLAYED_KINDS):
        return None
    return {"scenario_id": article.pk, "contents": screen.contents(outline_of(member, article))}


@panel("article", template="scenes/parts.html#person", order=11)
def person(member: Member, article: Article) -> Values:
    """What the sheet's notes say stands beside the article, so that the GM looks in one place."""
    if not (member.is_gm and article.kind == ArticleKind.PERSON) or article.owner_id:
        return None
    sheet = article.sheet if article.sheet and not article.sheet.archived else None
    notes = Note.objects.visible_to(member).filter(character=sheet).exclude(text="") if sheet else ()
    return {
        "has_sheet": sheet is not None,
        "can_come": sheet is None or (sheet.is_npc and not sheet.is_template and not sheet.in_scene),
        "sheet_notes": [{"title": each.title, "text": each.text} for each in notes],
    }


@panel("sheet", template="scenes/parts.html#on-sheet", order=5)
def article_on_sheet(member: Member, character: Summary) -> Values:
    if not (member.is_gm and character.is_npc) or (article := article_about(member, character.id)) is None:
        return None
    return {"about": article_page(member, article), "about_url": url_of(article)}


@panel("sheet-menu", template="scenes/parts.html#write-about")
def write_about(member: Member, character: Summary) -> Values:
    wanting = member.is_gm and not character.is_template and article_about(member, character.id) is None
    return {"character_id": character.id} if wanting else None
