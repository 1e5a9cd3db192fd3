"""What the stage holds. All of it is read as the whole table, so none of it can be a secret."""

from itertools import islice
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.access import not_found
from campaigns.log import reading
from campaigns.models import Member
from campaigns.panels import fragments_in, panels_in
from campaigns.prepared import prepared
from characters.models import Character
from play.fights.queries import board, lists
from play.table.queries import on_stage
from story.knowledge.models import Discovery
from story.knowledge.queries.contents import contents_of, on_screen
from story.scenes.actions.playing import BEGUN
from story.scenes.queries import current
from story.stage.models import StageLink

TOPICS = ("characters.character", "knowledge.discovery", "settings.article", "settings.map")
#: The side changes with every roll, so it is drawn apart from the rest.
SIDE_TOPICS = ("log", "rolls.roll", *board.TOPICS)
#: How far back the log is read for rolls and words, and how many of them stay in sight.
ENTRIES_READ, ENTRIES_SHOWN = 12, 4


def link_of(gm: Member) -> StageLink | None:
    return StageLink.objects.visible_to(gm).first()


def spectator_at(code: str) -> Member:
    if link := _link.first(code):
        return Member.spectator(link.campaign)
    raise not_found()


@prepared
def _link(code: str) -> QuerySet[StageLink]:
    return StageLink.objects.filter(code=code, campaign__deleted_at=None).select_related("campaign")


def stage(table: Member) -> dict[str, Any]:
    main, showing = current.every_group(table.campaign_id)[0], on_screen(table)
    # A scene that began after the party split is known only to those in it.
    scene = main.scene if main.scene and main.scene.is_visible_to(table) else None
    cards = sorted(on_stage(table), key=lambda each: each.character.is_npc)
    backdrop = scene and Discovery.objects.visible_to(table).filter(backdrop_of=scene).first()
    among = Character.objects.visible_to(table).filter(pk__in=[each.character.id for each in cards])
    portraits: dict[UUID, UUID | None] = dict(among.values_list("pk", "portrait_id"))
    sources = (showing.discovery, *showing.discovery.ancestors()) if showing else ()
    return side(table) | {
        "scene": scene and scene.name,
        "is_split": main.is_split,
        "backdrop": backdrop and backdrop.picture_id,
        "shown": showing and contents_of(table, showing.discovery),
        "cast": [(each, portraits.get(each.character.id)) for each in cards],
        "head": fragments_in("screen-head", table),
        "strip": fragments_in("stage-strip", table),
        "topics": [
            *sorted({*TOPICS, *current.TOPICS, *_watched("screen-head"), *_watched("stage-strip")}),
            *(row.pk for row in sources),
        ],
    }


def side(table: Member) -> dict[str, Any]:
    return {
        "fights": [board.at_a_glance(table, fight) for fight in lists.running(table)],
        "latest": _latest(table),
        "side": fragments_in("stage-side", table),
        "side_topics": sorted({*SIDE_TOPICS, *_watched("stage-side")}),
    }


def _watched(slot: str) -> list[str]:
    """A slot's panels have no address that the link could fetch, so the stage listens for them."""
    return [topic for each in panels_in(slot) for topic in each.watch]


def _latest(table: Member) -> list[dict[str, Any]]:
    """This scene's rolls and words, newest first, without the book-keeping."""
    found: list[dict[str, Any]] = []
    for entry in islice(reading.visible_to(table, batch=ENTRIES_READ), ENTRIES_READ):
        if entry.kind == BEGUN and not entry.undone:
            break
        for number, line in enumerate(() if entry.undone else entry.lines):
            roll = line.card.values.get("roll") if line.card else None
            if (roll and not roll["undone"]) or entry.kind.startswith("message."):
                found.append({"id": f"{entry.id}-{number}", "roll": roll, "text": line.text})
        if len(found) >= ENTRIES_SHOWN:
            break
    return found[:ENTRIES_SHOWN]
