"""The messages that an item of news makes on Discord."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.models import Member
from play.rolls.queries.cards import card_values
from rules.dice.parts import Face
from rules.signs import signed
from transfer.webhooks.discord.markdown import escaped, from_html, pieces, sender_name, shortened
from transfer.webhooks.models import Topic
from transfer.webhooks.news import Item

MAX_CONTENT, MAX_TITLE, MAX_DESCRIPTION, MAX_FOOTER = 2000, 256, 4096, 1024
#: For one handout or recap. The rest is left to be read in Penuche.
MAX_PIECES, MAX_PICTURES = 10, 10
PICTURE_NAME = "picture.webp"
_COLOURS = {True: 0x3BA55D, False: 0xD83C3E, None: 0xC98A3C}
_SIGNS = {1: "+", 0: " ", -1: "−"}


@dataclass(frozen=True)
class Message:
    sender: str
    content: str = ""
    embed: dict[str, Any] | None = None
    picture_id: UUID | None = None

    @property
    def digest(self) -> str:
        """Of all that an edit can change, which the sender's name is not."""
        said = json.dumps([self.content, self.embed, str(self.picture_id)], sort_keys=True)
        return hashlib.sha256(said.encode()).hexdigest()


def messages_for(item: Item, table: Member, *, actor: str) -> list[Message]:
    if item.roll:
        return [] if item.roll.archived else [_roll_card(card_values(table, item.roll)["roll"])]
    sender = sender_name(actor if item.topic == Topic.MESSAGES else table.campaign.name)
    if item.html or item.figures:
        return list(_document(item, sender))
    # Discord draws such a stamp in each reader's own zone.
    stamps = {line: f"<t:{time.timestamp():.0f}:F>" for line, time in item.times.items()}
    text = "\n".join(stamps.get(line) or escaped(line) for line in item.text.split("\n"))
    return [Message(sender, piece) for piece in _within_reason(text, MAX_CONTENT)]


def _within_reason(text: str, limit: int) -> list[str]:
    found = list(islice(pieces(text, limit), MAX_PIECES + 1))
    return found if len(found) <= MAX_PIECES else [*found[:MAX_PIECES], _("The rest is in Penuche.")]


def _document(item: Item, sender: str) -> Iterator[Message]:
    embeds: list[dict[str, Any]] = [
        {"description": piece} for piece in _within_reason(from_html(item.html), MAX_DESCRIPTION)
    ] or [{}]
    if item.title:
        embeds[0]["title"] = shortened(escaped(item.title), MAX_TITLE)
    # The first picture goes under the last of the text, and each other in a message of its own.
    figures = [*[None] * (len(embeds) - 1), *(item.figures[:MAX_PICTURES] or [None])]
    embeds += ({} for _figure in figures[len(embeds) :])
    for embed, figure in zip(embeds, figures, strict=True):
        if figure:
            embed["image"] = {"url": f"attachment://{PICTURE_NAME}"}
        if figure and figure.caption:
            embed["footer"] = {"text": shortened(figure.caption, MAX_FOOTER)}
        if embed:
            yield Message(
                sender, embed=embed | {"color": _COLOURS[None]}, picture_id=figure and figure.picture_id
            )


def _roll_card(roll: dict[str, Any]) -> Message:
    title = " · ".join(filter(None, [roll["subject"] or roll["who"], roll["label"]]))
    dice = " ".join(_die(Face(*face)) for face in roll["faces"])
    result = f"**{escaped(roll['result_name'] or '…')}**"
    lines = [" → ".join(filter(None, [dice, result])), escaped(" · ".join(_remarks(roll)))]
    embed = {
        "title": shortened(escaped(title), MAX_TITLE),
        "description": shortened("\n".join(filter(None, lines)), MAX_DESCRIPTION),
        "color": _COLOURS[roll["success"]],
    }
    if working := " · ".join(f"{step['label']} {signed(step['amount'])}" for step in roll["steps"]):
        embed["footer"] = {"text": shortened(working, MAX_FOOTER)}
    return Message(sender_name(roll["who"]), embed=embed)


def _remarks(roll: dict[str, Any]) -> Iterator[str]:
    contest = roll["contest"] or {}
    yield from filter(None, [roll["verdict"], roll["critical"]])
    if contest.get("who"):
        yield _("against %(who)s’s %(result)s") % {"who": contest["who"], "result": contest["result_name"]}
    elif contest.get("waiting") and not roll["verdict"]:
        yield _("waits for the opponent")
    if roll["difficulty"]:
        yield (_("needs %(level)s") if contest else _("against %(level)s")) % {"level": roll["difficulty"]}
    if roll["earlier"]:
        yield _("was %(results)s") % {"results": ", ".join(roll["earlier"])}
    if roll["stepwise"]:
        yield _("Still throwing…")
    elif roll["awaits_verdict"]:
        yield _("Important: the GM gives the verdict.")
    if roll["typed"]:
        yield _("Real dice")


def _die(face: Face) -> str:
    numbered = {"number": str(face.value), "negative": f"−{face.value}", "unseen": "?"}
    drawn = f"`[{numbered.get(face.kind) or _SIGNS[face.value]}]`"
    return drawn if face.counts else f"~~{drawn}~~"
