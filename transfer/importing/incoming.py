"""A note that waits in an upload, as the article that it would make."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from settings import limits, markup
from settings.lore import dates
from settings.vocabulary import key_of
from transfer import versions
from transfer.importing.uploads import Document

PICTURE = re.compile(r"!\[([^\[\]\n]*)\]\(picture:([0-9]{1,4})\)")


@dataclass(frozen=True, slots=True)
class Shown:
    path: str
    caption: str
    #: Of the file, which is the stored picture itself if it was exported; and of what importing it stores.
    digests: tuple[str, str]
    is_hidden: bool
    is_placed: bool

    def digest_among(self, known: Collection[str]) -> str:
        return self.digests[self.digests[0] not in known]


@dataclass(frozen=True)
class Incoming:
    document: Document
    #: With the pictures numbered from 1.
    text: str
    pictures: Mapping[int, Shown]

    def version(self, known: Collection[str]) -> str:
        """`known` holds the digests of the pictures that its article has."""
        pictures = {
            number: (each.digest_among(known), each.caption) for number, each in self.pictures.items()
        }
        properties = {name: self.document[name] for name in ("kind", "tags", "aliases")}
        return versions.version(self.text, pictures, **properties, **self.details)

    @property
    def details(self) -> dict[str, Any]:
        return self.document.get("details", {})

    @property
    def revealed(self) -> list[str]:
        """An export's word on what the table may see holds only for the very text that was exported."""
        as_exported = self.version([each.digests[0] for each in self.pictures.values()])
        return self.document["revealed"] if self.document.get("exported_as") == as_exported else []

    def columns(self) -> dict[str, Any]:
        """All but the holder, who may be in the same import."""
        columns = {name: self.document[name] for name in ("kind", "tags", "aliases")} | self.details
        columns.pop("holder", None)
        if "when" in columns:
            given = columns.get("order")
            columns["order"] = dates.year_in(columns["when"]) if given is None else given
            columns["order_is_given"] = given is not None
        return columns


def new_names(documents: list[Document]) -> dict[str, str]:
    return {
        key_of(each["linked_as"]): each["name"] for each in documents if each["linked_as"] != each["name"]
    }


def incoming(document: Document, renamed: Mapping[str, str]) -> Incoming:
    numbers: dict[str, int] = {}
    pictures: dict[int, Shown] = {}

    def follow(link: re.Match[str]) -> str:
        return markup.pointed_at(link, renamed.get(key_of(link["name"]), link["name"]))

    def place(at: re.Match[str]) -> str:
        path = "".join(document["pictures"][int(at[2]) :][:1])
        # One that couldn't be read has no digests.
        digests = document.get("digests", {}).get(path)
        if not digests or numbers.setdefault(path, len(numbers) + 1) > limits.MAX_ARTICLE_PICTURES:
            return ""
        caption, _bar, width = at[1].partition("|")
        marks = document.get("picture_marks", {}).get(path, [])
        shown = Shown(path, caption[: limits.MAX_LINE], digests, "hidden" in marks, "unplaced" not in marks)
        pictures.setdefault(numbers[path], shown)
        is_sized = re.fullmatch("[0-9]{1,4}", width)
        return markup.place_for(numbers[path], int(width) if is_sized else None) if shown.is_placed else ""

    text = markup.LINK.sub(follow, PICTURE.sub(place, document["text"]))
    # A number that came from elsewhere must not claim a secret that is revealed here.
    pieces = (markup.Piece(each.text, each.secret) for each in markup.split(text))
    return Incoming(document, markup.join(pieces), pictures)
