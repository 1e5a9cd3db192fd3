"""The GM's screen: the current scene's text, with a button for each of its parts."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import QuerySet
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.fragments import Fragment
from campaigns.models import Member, Viewer
from campaigns.panels import fragments_in, panels_in
from campaigns.prepared import prepared
from settings.bestiary.queries import of_scenario
from settings.lore.links import links_in, url_of
from settings.lore.rendering import to_html
from settings.models import Article, Illustration
from settings.vocabulary import KIND_ICONS, PLAYED_KINDS, key_of
from story.scenes.models import Fact, Scene
from story.scenes.outline import Kind, Outline, Part, Section, words
from story.scenes.queries.current import Whereabouts
from story.scenes.queries.scenarios import Linked, Playing, linked_in, outline_of

MAX_PLAYED_LISTED = 8

_STRONG = re.compile(r"(<strong>.{1,400}?</strong>)")


def playing_at(gm: Member, here: Whereabouts) -> Playing:
    scenario_id = here.scene and here.scene.scenario_id
    return Playing(here, _article.first(gm.viewer, scenario_id) if scenario_id else None)


def screen(gm: Member, here: Whereabouts) -> dict[str, Any]:
    playing, scene = playing_at(gm, here), here.scene
    values = {"head": fragments_in("scene-head", gm, playing=playing)}
    values["foot"] = fragments_in("scene-foot", gm, playing=playing)
    if scene is None:
        return values
    named = {"scene": {"id": scene.pk, "name": scene.name}, "facts": facts(gm, scene), "heading": scene.name}
    if playing.scenario is None:
        return values | named
    return values | named | _written(gm, playing, playing.scenario, scene)


def _written(gm: Member, playing: Playing, scenario: Article, scene: Scene) -> dict[str, Any]:
    written = outline_of(gm, scenario)
    listed, at = contents(written), written.position_of(scene.key)
    if at is not None:
        before, after = at - 1, at + 1
    elif scene.key:  # It has been cut from the text, so the next scene has its place.
        before, after = scene.position - 1, scene.position
    else:
        before, after = scene.position, scene.position + 1
    values: dict[str, Any] = {
        "scenario": {"id": scenario.pk, "name": scenario.name, "url": url_of(scenario)},
        "contents": listed,
        "previous": listed[min(before, len(listed) - 1)] if before >= 0 else None,
        "next": listed[after] if after < len(listed) else None,
        "is_cut": at is None and bool(scene.key),
    }
    if at is None:
        return values
    section = written.scenes[at]
    reader = _Reader(gm, playing, scenario, [written.summary, section])
    linked = linked_in(gm, section)
    return values | {
        "key": section.key,
        "heading": listed[at]["heading"],
        "is_renamed": scene.name not in listed[at]["heading"] or "(" in section.heading,
        "summary": list(reader.blocks(written.summary)),
        "blocks": list(reader.blocks(section)),
        "cast": [_chip(gm, playing, each, "scene-cast") for each in linked if each.is_cast],
        "handouts": [_chip(gm, playing, each, "scene-handout") for each in linked if each.is_handout],
        "encounters": [
            {"name": name, "foes": foes, "is_here": key_of(name) in _encounter_names(section)}
            for name, foes in reader.encounters.values()
        ],
    }


def contents(written: Outline) -> list[dict[str, str]]:
    return [
        {"key": each.key, "heading": words(each.heading) or _("Scene %(number)s") % {"number": number}}
        for number, each in enumerate(written.scenes, 1)
    ]


def scenarios(gm: Member) -> list[Article]:
    return list(Article.objects.visible_to(gm).filter(kind__in=PLAYED_KINDS, owner=None))


def named_scenes(gm: Member) -> list[dict[str, Any]]:
    """The latest of those that no scenario lists."""
    latest = Scene.objects.visible_to(gm).filter(key="").order_by("-created")
    return [{"id": each.pk, "name": each.name} for each in latest[:MAX_PLAYED_LISTED]]


def facts(member: Member, scene: Scene) -> list[dict[str, Any]]:
    return [
        {"id": each.pk, "name": each.name, "modifier": each.modifier}
        | {"holds": each.holds, "secret": each.is_secret}
        for each in _facts(member.viewer, scene.pk)
        if each.holds or member.is_gm
    ]


def _encounter_names(section: Section) -> set[str]:
    return {key_of(part.text) for kind in (Kind.ENCOUNTER, Kind.LINK) for part in section.of_kind(kind)}


def _chip(gm: Member, playing: Playing, linked: Linked, slot: str) -> dict[str, Any]:
    article, character = linked.article, linked.character
    if article:
        url = url_of(article)
    else:
        url = address("characters:sheet", gm.campaign_id, character and character.pk) + "#notes"
    return {
        "name": linked.name,
        "url": url,
        "icon": KIND_ICONS[article.kind] if article else "user",
        "buttons": fragments_in(slot, gm, playing=playing, linked=linked),
    }


class _Reader:
    """Draws the parts of one scenario for one GM."""

    def __init__(self, gm: Member, playing: Playing, scenario: Article, sections: Sequence[Section]) -> None:
        self.gm, self.playing = gm, playing
        parts = [part for section in sections for part in section.parts]
        self.encounters = {key_of(each[0]): each for each in of_scenario(gm, scenario)["encounters"]}
        self.links = links_in((part.text for part in parts), gm)
        has_pictures = any(part.kind == Kind.PICTURE for part in parts)
        pictures = _pictures(gm.viewer, scenario.pk) if has_pictures else []
        self.pictures = {each.number: each for each in pictures}

    def blocks(self, section: Section) -> Iterator[dict[str, Any]]:
        for part in section.parts:
            block = {"kind": part.kind.value, "secret": part.secret}
            if part.kind == Kind.PROSE:
                yield block | {"pieces": list(self._pieces(part))}
            elif part.kind in (Kind.PASSAGE, Kind.CLUE, Kind.LOOT, Kind.COUNTDOWN):
                yield block | {"pieces": list(self._pieces(part)), "buttons": self._buttons(part)}
            elif part.kind == Kind.PICTURE and (picture := self.pictures.get(part.number)):
                yield block | {
                    "url": address("campaigns:picture", self.gm.campaign_id, picture.picture_id),
                    "caption": picture.caption,
                    "buttons": self._buttons(part, illustration=picture),
                }
            elif part.kind == Kind.ENCOUNTER and key_of(part.text) not in self.encounters:
                yield block | {"name": part.text}

    def _buttons(self, part: Part, **more: Any) -> list[Fragment]:
        return fragments_in(f"scene-{part.kind}", self.gm, playing=self.playing, part=part, **more)

    def _pieces(self, part: Part) -> Iterator[dict[str, SafeString | Fragment]]:
        """Its markup, cut wherever a panel makes a button of words in bold."""
        for position, piece in enumerate(_STRONG.split(to_html(part.text, self.links))):
            button = position % 2 and self._bold(
                Part(Kind.BOLD, html.unescape(strip_tags(piece)), part.secret)
            )
            yield {"button": button} if button else {"html": mark_safe(piece)}

    def _bold(self, part: Part) -> Fragment | None:
        offered = (
            each.fragment(self.gm, playing=self.playing, part=part) for each in panels_in("scene-bold")
        )
        return next(filter(None, offered), None)


@prepared
def _article(viewer: Viewer, article_id: Any) -> QuerySet[Article]:
    return Article.objects.visible_to(viewer).filter(pk=article_id)


@prepared
def _pictures(viewer: Viewer, article_id: Any) -> QuerySet[Illustration]:
    return Illustration.objects.visible_to(viewer).with_ancestors().filter(article=article_id)


@prepared
def _facts(viewer: Viewer, scene_id: Any) -> QuerySet[Fact]:
    return Fact.objects.visible_to(viewer).filter(scene=scene_id)
