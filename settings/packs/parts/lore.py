"""The parts of articles, maps and random tables."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from django.db.models.functions import Length

from settings import markup
from settings.lore import writing
from settings.models import Article, Foe, Illustration, Map, Passage, Pin, RandomTable, Relation, Revision
from settings.packs.format import ArticleEntry, MapEntry, PictureEntry
from settings.packs.installing import Installer, table_columns
from settings.packs.parts.part import (
    Part,
    Parts,
    Sides,
    barred,
    column_part,
    grouped,
    is_shown,
    replace_rows,
    side_by_side,
)
from settings.vocabulary import key_of

# Marks of these are stored, so the list may not grow: every row would then look changed by its GM.
_PIN = ("x", "y", "label", "audience")


def article_parts(sides: Sides, new: ArticleEntry, row: Article) -> Parts:
    size = new.size.model_dump(mode="json") if new.size else {"height": None, "length": None, "shape": ""}
    plain = new.model_dump(mode="json", include={"kind", "when", "order", "era", "colour"})
    plain |= {"tags": writing.tidy_tags(new.tags), "aliases": writing.tidy_aliases(new.aliases)}
    parts = {name: column_part(row, {name: value}) for name, value in plain.items()}
    parts["size"] = column_part(row, size)
    parts["star"] = Part(
        new.star, row.star, lambda to: to.entry.update(row, star=to.stars.get(key_of(new.star), ""))
    )
    parts["holder"] = Part(
        key_of(new.holder),
        row.holder and row.holder.folded,
        lambda to: to.entry.update(row, holder=to.article(new.holder)),
    )
    parts["sheet"] = Part(
        key_of(new.sheet),
        row.sheet and key_of(row.sheet.name),
        lambda to: to.entry.update(row, sheet=to.sheets.get(key_of(new.sheet))),
    )
    # Before the text, which ties each picture to the passage that places it.
    parts |= _illustrations(sides, new, row)
    passages = sides.under(row.pk, Passage, "article_id")
    parts["text"] = Part(
        new.text,
        text_held(passages),
        partial(_write_text, row, new),
        is_barred=_opens_a_secret(passages, new.text),
    )
    parts |= _relations(sides, new, row)
    # What the pack keeps for the GM must not be written into a page that players have been shown.
    return barred(parts, new.audience == "gm" and is_shown(row)) | _encounters(sides, new, row)


def _illustrations(sides: Sides, new: ArticleEntry, row: Article) -> Parts:
    offered = dict(enumerate(new.pictures, start=1))
    held = {each.number: each for each in sides.under(row.pk, Illustration, "article_id", "picture")}
    return {
        f"picture {number}": Part(
            each and [sides.pack.pictures[each.file], each.caption],
            old and [old.caption, old.picture.width, old.picture.height, old.audience],
            partial(_write_illustration, row, number, each, old),
            is_barred=bool(each and old and each.secret and is_shown(old)),
        )
        for number, each, old in side_by_side(offered, held)
    }


def _relations(sides: Sides, new: ArticleEntry, row: Article) -> Parts:
    offered = grouped(new.relations, lambda each: key_of(each.to))
    held = grouped(sides.under(row.pk, Relation, "source_id", "target"), lambda each: each.target.folded)
    return {
        f"relation {key}": Part(
            [[each.stance.value, each.note, each.secret] for each in given or ()],
            sorted([each.stance, each.note, each.audience] for each in old or ()),
            partial(replace_rows, old, partial(Installer.relations, source=row, listed=given or ())),
            is_barred=any(was.is_secret and not now.secret for was in old or () for now in given or ()),
        )
        for key, given, old in side_by_side(offered, held)
    }


def _encounters(sides: Sides, new: ArticleEntry, row: Article) -> Parts:
    offered = grouped(new.encounters, lambda each: each.name)
    held = grouped(sides.under(row.pk, Foe, "scenario_id", "template"), lambda each: each.encounter)
    return {
        f"encounter {name}": Part(
            [[each.foes, each.allies] for each in given or ()],
            sorted([each.template.name, each.count, each.is_ally] for each in old or ()),
            partial(replace_rows, old, partial(Installer.foes, scenario=row, listed=given or ())),
        )
        for name, given, old in side_by_side(offered, held)
    }


def map_parts(sides: Sides, new: MapEntry, row: Map) -> Parts:
    pins = sides.under(row.pk, Pin, "map_id", "article")
    hidden = {(pin.label, pin.article.folded if pin.article else "") for pin in pins if pin.is_secret}
    parts = {
        "picture": Part(
            sides.pack.pictures[new.picture],
            list(Map.objects.filter(pk=row.pk).values_list(Length("picture__data"))),
            lambda to: to.entry.update(row, picture=to.picture(new.picture)),
        ),
        "pins": Part(
            [pin.model_dump() for pin in new.pins],
            sorted(
                [*(getattr(pin, name) for name in _PIN), pin.article.folded if pin.article else ""]
                for pin in pins
            ),
            partial(replace_rows, pins, partial(Installer.pins, on=row, listed=new.pins)),
            is_barred=any((p.label, key_of(p.article)) in hidden for p in new.pins if not p.secret),
        ),
    }
    return barred(parts, new.audience == "gm" and is_shown(row))


def table_parts(new: Any, row: RandomTable) -> Parts:
    return {"rows": column_part(row, table_columns(new))}


def text_held(passages: Sequence[Passage]) -> list[list[str]]:
    """With who may read each passage, so that hiding or revealing one counts as a change."""
    return [[each.text, each.audience] for each in passages]


def _opens_a_secret(passages: Sequence[Passage], text: str) -> bool:
    """Whether a sentence that is hidden today would stand in the open."""

    def sentences(texts: Iterable[str]) -> set[str]:
        found = (" ".join(re.findall(r"\w+", each)) for one in texts for each in re.split(r"[.!?\n]", one))
        return {each.casefold() for each in found if " " in each}

    if not (hidden := sentences(each.text for each in passages if each.is_secret)):
        return False
    hidden -= sentences(each.text for each in passages if not each.is_secret)
    return bool(hidden & sentences(piece.text for piece in markup.split(text) if not piece.secret))


def _write_text(row: Article, new: ArticleEntry, to: Installer) -> None:
    before = writing.source_of(Passage.objects.filter(article=row))
    # Where the GM's own picture has the number of one of the pack's, the text must not place it.
    own = {each.number: each.caption for each in Illustration.objects.filter(article=row)}
    was_placed = markup.placed_numbers(before)
    numbers = {
        number: number
        for number, each in enumerate(new.pictures, start=1)
        if number in was_placed or own.get(number, each.caption) == each.caption
    }
    is_whole = len(numbers) == len(new.pictures)
    writing.set_text(to.entry, row, new.text if is_whole else markup.renumbered(new.text, numbers))
    if before:
        to.entry.create(Revision, article=row, editor=to.entry.actor.name, text=before)


def _write_illustration(
    row: Article, number: int, new: PictureEntry | None, old: Illustration | None, to: Installer
) -> None:
    if old and new:
        to.entry.update(old, picture=to.picture(new.file), caption=new.caption)
    elif old:
        to.entry.archive(old)
    elif new:
        picture = to.encoded[new.file]
        writing.add_picture(to.entry, row, picture, caption=new.caption, secret=new.secret, number=number)
