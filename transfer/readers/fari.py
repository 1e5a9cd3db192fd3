"""Characters exported from Fari: pages of sections, which hold labelled blocks."""

from collections.abc import Iterator
from typing import Any

from transfer.readers.documents import mapping, plain_text, words
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.phrases import key
from transfer.readers.ratings import read_value
from transfer.readers.stat_blocks.headings import Heading
from transfer.readers.stat_blocks.placing import fill_section
from transfer.readers.vocabulary import CARRIED, LISTED, PROSE, RATED, Section, section_called

#: A page holds a list of sections, a left and a right one, or rows of columns, by its version.
_CONTAINERS = ("pages", "sections", "left", "right", "rows", "columns")
_DEEPEST = 12


def is_fari(document: dict[str, Any]) -> bool:
    return "faritype" in document or next(_sections(document), None) is not None


def read_character(draft: ParsedCharacter, document: dict[str, Any], filler: Filler) -> None:
    draft.name = words(document.get("name"))
    for section in _sections(document):
        title = _line(section.get("label"))
        for block in map(mapping, section["blocks"]):
            _block(draft, block, title, filler)


def _sections(value: Any, depth: int = 0) -> Iterator[dict[str, Any]]:
    found = mapping(value)
    if isinstance(found.get("blocks"), list):
        yield found
    elif depth < _DEEPEST:
        for inner in (
            value if isinstance(value, list) else [found[name] for name in _CONTAINERS if name in found]
        ):
            yield from _sections(inner, depth + 1)


def _line(markup: Any) -> str:
    return " ".join(plain_text(words(markup)).split())


def _block(draft: ParsedCharacter, block: dict[str, Any], title: str, filler: Filler) -> None:
    kind, label, value = words(block.get("type")), _line(block.get("label")), block.get("value")
    section, text = section_called(title), _line(value)
    source = f"{label}: {text}".strip(": ")
    if kind == "SlotTracker" and isinstance(value, list):
        marked = sum(bool(mapping(box).get("checked")) for box in value)
        draft.notes.append(f"{label or title}: {marked}/{len(value)}")
    elif kind in ("Separator", "Image") or not source:
        return
    elif kind == "PointCounter":
        if not filler.count(draft, label or title, text or "0"):
            draft.unread.append(source)
    elif section and section in (*LISTED, *CARRIED):
        _listed(draft, label, text, section, filler)
    elif not text or filler.detail(draft, label, text):
        # A skill with no value is one that the character lacks.
        return
    elif (rating := read_value(label, text, filler.levels)) and (kind == "Skill" or section in RATED):
        filler.rate(draft, rating, section if section and section in RATED else Section.TRAITS, source)
    elif kind not in ("Text", "RichText", "Link", "InfoText"):
        filler.give_up(draft, source)
    elif (own := section_called(label)) and own not in PROSE:
        fill_section(draft, "; ".join(plain_text(value).split("\n")), Heading(own), filler)
    else:
        is_secret = Section.GM_NOTES in (section, own)
        fill_section(draft, source, Heading(Section.GM_NOTES if is_secret else Section.NOTES), filler)


def _listed(draft: ParsedCharacter, label: str, text: str, section: Section, filler: Filler) -> None:
    """A label is the thing's name, or only that of its slot: "Stunt #1", "High Concept"."""
    slot = key(label).rstrip("0123456789 ")
    own = section_called(slot)
    if section is Section.ASPECTS or not slot or own:
        filler.item(draft, text, own if own and own in LISTED else section)
    elif section in CARRIED or not text:
        filler.item(draft, f"{label} - {text}".strip(" -"), section)
    else:
        filler.item(draft, label, section)
        if draft.traits:
            draft.describe(draft.traits[-1].kind, draft.traits[-1].name, text)
