"""Making articles of an upload of notes."""

import re
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.utils.translation import ngettext

from campaigns import pictures
from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from settings import limits, markup
from settings.lore import writing
from settings.models import Article
from settings.vocabulary import key_of
from transfer.importing import uploads
from transfer.importing.notes import PICTURE, names_in_use
from transfer.models import Upload


def import_notes(actor: Member, upload_id: UUID) -> int:
    """Every article arrives as the GM's secret."""
    with journal(actor, "article.imported") as entry:
        require_gm(actor)
        upload = uploads.upload_of(actor, upload_id)
        documents = uploads.wanted(upload)
        _name_freely(documents, names_in_use(actor))
        renamed = {
            key_of(each["linked_as"]): each["name"] for each in documents if each["linked_as"] != each["name"]
        }
        held = set(upload.attachments.values_list("path", flat=True))
        kept = [_pictures_of(document, held) for document in documents]
        made = [_article(each, renamed, list(shown)) for each, shown in zip(documents, kept, strict=True)]
        entry.create_all(article for article, _passages in made)
        entry.create_all(passage for _article, passages in made for passage in passages)
        for (article, _passages), shown in zip(made, kept, strict=True):
            _illustrate(entry, article, shown.values(), upload)
        text = ngettext("%s article is imported.", "%s articles are imported.", len(made))
        entry.describe(text % len(made), audience=Audience.GM)
        upload.delete()
        return len(made)


def _name_freely(documents: list[dict[str, Any]], taken: set[str]) -> None:
    for document in documents:
        stem, number = document["name"][: limits.MAX_NAME - 6], 1
        while key_of(document["name"]) in taken:
            document["name"] = f"{stem} {(number := number + 1)}"
        taken.add(key_of(document["name"]))


def _article(document: dict[str, Any], renamed: dict[str, str], kept: list[int]) -> tuple[Article, list[Any]]:
    def follow(link: re.Match[str]) -> str:
        name = renamed.get(key_of(link["name"]), link["name"])
        return f"[[{name}{link.string[link.end('name') : link.end()]}"

    uncaptioned = PICTURE.sub(lambda at: markup.place_for(int(at[2])), document["text"])
    numbers = {at: number for number, at in enumerate(kept, 1)}
    text = markup.LINK.sub(follow, markup.renumbered(uncaptioned, numbers))
    fields = {name: document[name] for name in ("name", "kind", "tags", "aliases")}
    return writing.unsaved_article(text=text, audience=Audience.GM, **fields)


def _pictures_of(document: dict[str, Any], held: set[str]) -> dict[int, tuple[str, str]]:
    """The path and caption of each picture that is in the text and could be read, by its number there."""
    captions = {int(number): caption for caption, number in PICTURE.findall(document["text"])}
    paths = enumerate(document["pictures"][: limits.MAX_ARTICLE_PICTURES])
    return {at: (path, captions[at]) for at, path in paths if at in captions and path in held}


def _illustrate(entry: OpenEntry, article: Article, shown: Iterable[tuple[str, str]], upload: Upload) -> None:
    for path, caption in shown:
        held = upload.attachments.get(path=path)
        picture = pictures.Encoded(bytes(held.data), held.width, held.height)
        writing.add_picture(entry, article, picture, caption=caption[: limits.MAX_LINE])
