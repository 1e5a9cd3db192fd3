"""A sheet as text, Markdown or JSON. The importer reads each of them back; only JSON keeps every detail."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from characters.documents.schema import CharacterIn
from rules.ruleset import Ruleset
from transfer.outlines import GEAR, Item, Outline, outline

#: The file name's ending and the media type of each form.
FORMS = {
    "text": ("txt", "text/plain"),
    "markdown": ("md", "text/markdown"),
    "json": ("json", "application/json"),
}

#: The rest of a reply, such as rolls that are owed, is of the moment.
_LASTING = {*CharacterIn.model_fields, "wounds"}


def written(
    document: dict[str, Any], rules: Ruleset, form: str, standing: Iterable[tuple[str, str]] = ()
) -> str:
    """In text, `standing` goes with the notes, and so reads back as notes."""
    if form == "json":
        lasting = {key: value for key, value in document.items() if key in _LASTING}
        return json.dumps(lasting, indent=2, ensure_ascii=False, default=str) + "\n"
    sheet = outline(document, rules)
    notes = "\n".join([*(f"{label}: {value}" for label, value in standing), sheet.notes])
    return "\n".join(_lines(replace(sheet, notes=notes), is_markdown=form == "markdown")) + "\n"


def escaped(text: str) -> str:
    """Users' words stay words in Markdown."""
    return re.sub(r"[\\`*_\[\]<>|~&#]", r"\\\g<0>", " ".join(text.split()))


def _lines(sheet: Outline, *, is_markdown: bool) -> Iterator[str]:
    def plain(text: str) -> str:
        return escaped(text) if is_markdown else re.sub(r"[\\|]", r"\\\g<0>", " ".join(text.split()))

    def heading(text: str) -> tuple[str, ...]:
        return ("", f"## {text}", "") if is_markdown else ("", text)

    # Without its label, a name with punctuation in it would read as a name and a concept.
    label = "" if is_markdown and re.fullmatch(r"[\w' ]+", sheet.name) else "Name: "
    yield from [f"# {label}{plain(sheet.name)}", ""] if is_markdown else [f"{label}{plain(sheet.name)}"]
    for name, value in [("Concept", sheet.concept), *sheet.facts]:
        if value:
            yield f"{'- ' * is_markdown}{name}: {plain(value)}"
    for part in sheet.parts:
        yield from heading(part.heading)
        yield from (f"- {plain(_item(item, is_gear=part.heading == GEAR))}" for item in part.items)
    if sheet.pools:
        yield from heading("Pools")
        yield from (f"- {plain(name)}: {amount}" for name, amount in sheet.pools.items())
    described = [
        f"{item.name}: {item.description}" for p in sheet.parts for item in p.items if item.description
    ] + sheet.trait_figures
    for title, text in (("Notes", "\n".join([*described, sheet.notes])), ("GM notes", sheet.gm_notes)):
        if text.strip():
            yield from heading(title)
            yield from (f"> {line}".rstrip() for line in text.strip().splitlines())


def _item(item: Item, *, is_gear: bool) -> str:
    name = f"{item.name} ({item.difficulty})" if item.difficulty else item.name
    if not item.value:
        return name
    return f"{name} ({item.value})" if is_gear else f"{name}: {item.value}"
