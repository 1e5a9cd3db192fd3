"""A scenario's Markdown, read as scenes and their parts. Nothing here touches the database."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from textwrap import dedent

from markdown_it import MarkdownIt

from campaigns.folding import fold
from settings import markup

#: Words that are at least this alike before and after an edit are taken for the same part.
ALIKE = 0.6
#: Comparing is quadratic, so an edit that rewords more parts than this is taken for a new text.
MAX_REWORDED = 40

_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable("inline")
_HEADING = re.compile(r" {0,3}(#{1,2})[ \t]+(\S.*)")
_NUMBERING = re.compile(r"^(?:scene\s+)?[0-9]{1,3}[a-z]?\s?[.):–—-]\s+", re.IGNORECASE)
_REMARK = re.compile(r"\(.*")
_QUOTED = re.compile(r"\s{0,8}> ?(.*)")
_TASK = re.compile(r"(\s{0,16})(?:[-*+]|[0-9]{1,3}[.)])\s{1,4}\[([ xX]?)\]\s+(\S.*)")
_ITEM = re.compile(r"\s*(?:[-*+]|[0-9]{1,3}[.)])\s")
_LABELLED = re.compile(
    r"\s{0,16}(?:[-*+]\s{1,4})?[*_]{1,2}(loot|fact|encounter|countdown)s?(?:[*_]{0,2}:|:)[*_]{0,2}\s*(\S.*)",
    re.IGNORECASE,
)
_CLUE = re.compile(
    r"(\s{0,16})(?:[-*+]\s{1,4})?[*_]{1,2}clues?(?:[*_]{1,2}:|:[*_]{1,2})\s*([^\s*_].*|[*_]+[^\s*_].*)",
    re.IGNORECASE,
)
_ANY_HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(\S.*)")
#: One that is indented is a note on the one above.
_BULLET = re.compile(r"( ?)(?:[-*+]|[0-9]{1,3}[.)])\s{1,4}(?![-*_ ]+$)(\S.*)")
_MODIFIER = re.compile(r"(.*\S)[\s(]{1,3}([-+−–][0-9]{1,2}|0)\)?")
_COUNTED = re.compile(r"([0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})\s?[x×]?\s+(\S.*)")
_BETWEEN_THINGS = re.compile(r";|,(?![0-9]{3}\b)")
BOLD = re.compile(r"\*\*(?=\S)([^*\n]{1,200})(?<=\S)\*\*")


class Kind(StrEnum):
    PROSE = "prose"
    #: A quotation, to read aloud or to show.
    PASSAGE = "passage"
    PICTURE = "picture"
    #: In a quest, an objective.
    CLUE = "clue"
    LOOT = "loot"
    FACT = "fact"
    ENCOUNTER = "encounter"
    COUNTDOWN = "countdown"
    #: These two lie inside other parts. What they are depends on the campaign's articles, traits and moves.
    LINK = "link"
    BOLD = "bold"


@dataclass(frozen=True, slots=True)
class Part:
    kind: Kind
    #: Markdown, without the marks that made it this kind. It may hold links to what is hidden.
    text: str
    #: It stands in a `:::secret` passage.
    secret: bool = False
    #: A picture's number, a fact's modifier, or 1 for a clue that was written ticked.
    number: int = 0
    #: It was written with a box to tick. Only such a clue is an objective in a quest.
    has_box: bool = False

    @property
    def key(self) -> str:
        """The same words have the same key anywhere in a scenario. See `rekeyed` for new words."""
        return _key(self.kind, self.text)

    @property
    def things(self) -> list[tuple[int, str]]:
        """Of loot: how many of what."""
        named = filter(None, (each.strip(" .") for each in _BETWEEN_THINGS.split(words(self.text))))
        counted = ((_COUNTED.fullmatch(each), each) for each in named)
        return [(int(count[1].replace(",", "")), count[2]) if count else (1, each) for count, each in counted]


@dataclass(frozen=True, slots=True)
class Section:
    """One scene, as it is written."""

    key: str
    #: Markdown. It is empty for the summary, and for the one scene of a text without headings.
    heading: str
    secret: bool
    parts: tuple[Part, ...]

    @property
    def title(self) -> str:
        """What players may be told: the heading without its number, or a remark in brackets."""
        return "" if self.secret else _REMARK.sub("", _NUMBERING.sub("", self.heading)).strip()

    def of_kind(self, kind: Kind) -> list[Part]:
        """Each once, in the order of the text."""
        found = self.parts if kind not in (Kind.LINK, Kind.BOLD) else self._inside(kind)
        return list({part.key: part for part in found if part.kind == kind}.values())

    def _inside(self, kind: Kind) -> Iterator[Part]:
        pattern = markup.LINK if kind == Kind.LINK else BOLD
        for part in (Part(Kind.PROSE, self.heading, self.secret), *self.parts):
            yield from (Part(kind, found[1].strip(), part.secret) for found in pattern.finditer(part.text))


@dataclass(frozen=True, slots=True)
class Outline:
    #: What comes before the first heading.
    summary: Section
    scenes: tuple[Section, ...]

    def of_kind(self, kind: Kind) -> list[Part]:
        every = (part for section in (self.summary, *self.scenes) for part in section.of_kind(kind))
        return list({part.key: part for part in every}.values())

    @property
    def objectives(self) -> list[Part]:
        every = (part for section in (self.summary, *self.scenes) for part in section.parts)
        return list({part.key: part for part in every if part.has_box}.values())

    def part(self, key: str) -> Part | None:
        every = (part for section in (self.summary, *self.scenes) for part in section.parts)
        return next((part for part in every if part.key == key), None)

    def position_of(self, key: str) -> int | None:
        return next((number for number, scene in enumerate(self.scenes) if scene.key == key), None)


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    secret: bool
    is_code: bool
    #: The nearest heading above it is "Clues".
    lists_clues: bool

    @property
    def heading(self) -> re.Match[str] | None:
        return None if self.is_code else _HEADING.fullmatch(self.text)


def words(text: str) -> str:
    """For the GM: a line of Markdown without its marks. It names what is hidden."""
    return " ".join(re.sub(r"[*_`]", "", markup.LINK.sub(lambda at: at["label"] or at["name"], text)).split())


def _key(kind: str, text: str) -> str:
    """A digest, so that it fits in an address and tells no words."""
    return hashlib.blake2b(f"{kind} {fold(words(text))}".encode(errors="replace"), digest_size=8).hexdigest()


@lru_cache(maxsize=32)
def read(source: str) -> Outline:
    lines = list(_lines(source))
    levels = Counter(heading[1] for line in lines if (heading := line.heading))
    # One `#` alone is the scenario's title.
    level = "#" if levels["#"] > 1 and not levels["##"] else "##"
    starts = [at for at, line in enumerate(lines) if (heading := line.heading) and heading[1] == level]
    if not starts:
        return Outline(Section("", "", False, ()), (Section(_key("scene", ""), "", False, _parts(lines)),))
    scenes, namesakes = [], Counter[str]()
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        heading_text = lines[start].text.strip().strip("#").strip()
        name = fold(_NUMBERING.sub("", words(heading_text)))
        namesakes[name] += 1
        key = _key(f"scene {namesakes[name]}", name)
        scenes.append(Section(key, heading_text, lines[start].secret, _parts(lines[start + 1 : end])))
    return Outline(Section("", "", False, _parts(lines[: starts[0]])), tuple(scenes))


def _lines(source: str) -> Iterator[_Line]:
    lists_clues = False
    for piece in markup.split(source):
        text = piece.text.replace("\r", "\n")
        fences = (token.map for token in _BLOCKS.parse(text) if token.type == "fence" and token.map)
        code = {number for start, end in fences for number in range(start, end)}
        for number, line in enumerate([*text.split("\n"), ""]):
            if number not in code and (heading := _ANY_HEADING.match(line)):
                lists_clues = fold(heading[1]).strip("#*_: ") == "clues"
            yield _Line(line.rstrip(), piece.secret, number in code, lists_clues)


def _parts(lines: Sequence[_Line]) -> tuple[Part, ...]:
    runs = groupby(lines, lambda line: line.secret)
    return tuple(part for secret, run in runs for part in _parts_of_run(list(run), secret))


def _parts_of_run(lines: Sequence[_Line], secret: bool) -> Iterator[Part]:
    """A line that merely follows a quotation or a clue is no part of it: it may be the GM's own note."""
    prose: list[str] = []
    at = 0
    while at < len(lines):
        found, end = _marked(lines, at, secret)
        if found is None:
            prose.append(lines[at].text)
        else:
            yield from _around_pictures(Kind.PROSE, prose, secret)
            yield from found
            prose = []
        at = end
    yield from _around_pictures(Kind.PROSE, prose, secret)


def _marked(lines: Sequence[_Line], at: int, secret: bool) -> tuple[Iterable[Part] | None, int]:
    """The parts that begin on this line, if it isn't prose, and the line after them."""
    text, end = "" if lines[at].is_code else lines[at].text, at + 1
    if quoted := _QUOTED.fullmatch(text):
        passage = [quoted[1]]
        while end < len(lines) and (quoted := _QUOTED.fullmatch(lines[end].text)):
            passage.append(quoted[1])
            end += 1
        return _around_pictures(Kind.PASSAGE, passage, secret), end
    if task := _TASK.fullmatch(text):
        clue, end = _unwrapped(task[3], lines, end, indent=task[1])
        return [Part(Kind.CLUE, clue, secret, int(bool(task[2].strip())), has_box=True)], end
    if labelled := _LABELLED.fullmatch(text):
        return _listed(Kind(labelled[1].lower()), labelled[2], secret), end
    if plain := _CLUE.fullmatch(text) or (_BULLET.fullmatch(text) if lines[at].lists_clues else None):
        clue, after = _unwrapped(plain[2], lines, end, indent=plain[1])
        # A picture stays a handout.
        if not markup.PICTURE.search(clue):
            return [Part(Kind.CLUE, clue, secret)], after
    return None, end


def _unwrapped(start: str, lines: Sequence[_Line], at: int, *, indent: str) -> tuple[str, int]:
    """A clue with the lines that carry it on, and the line after them."""
    end = at
    while end < len(lines) and _wraps(lines[end].text, indent=indent):
        end += 1
    return " ".join([start, *(line.text.strip() for line in lines[at:end])]), end


def _wraps(line: str, *, indent: str) -> bool:
    is_marked = _ITEM.match(line) or _QUOTED.match(line) or _LABELLED.match(line)
    return line.startswith(f"{indent}  ") and not is_marked


def _listed(kind: Kind, text: str, secret: bool) -> Iterator[Part]:
    if kind == Kind.LOOT:
        yield Part(kind, text, secret)
        return
    for each in filter(None, (each.strip(" .*_") for each in text.split(";"))):
        if kind == Kind.FACT and (modified := _MODIFIER.fullmatch(each[:500])):
            yield Part(kind, modified[1].rstrip(" ,:"), secret, int(re.sub("[−–]", "-", modified[2])))
        else:
            yield Part(kind, words(each) if kind == Kind.ENCOUNTER else each, secret)


def _around_pictures(kind: Kind, lines: Sequence[str], secret: bool) -> Iterator[Part]:
    for position, piece in enumerate(markup.PICTURE.split(dedent("\n".join(lines)))):
        if position % 2:
            yield Part(Kind.PICTURE, markup.place_for(int(piece)), secret, int(piece))
        elif piece.strip():
            yield Part(kind, piece.strip(), secret)


def rekeyed(before: Outline, after: Outline) -> dict[str, str]:
    """The new key of each scene and part whose words an edit changed."""
    keys = _heirs(_scene_texts(before), _scene_texts(after), by_place=True)
    for kind in (Kind.PASSAGE, Kind.CLUE, Kind.LOOT, Kind.FACT):
        old, new = ({part.key: part.text for part in each.of_kind(kind)} for each in (before, after))
        keys |= _heirs(old, new, by_place=False)
    return keys


def _scene_texts(outline: Outline) -> dict[str, str]:
    return {
        each.key: " ".join([each.heading, *(part.text for part in each.parts)]) for each in outline.scenes
    }


def _heirs(old: dict[str, str], new: dict[str, str], *, by_place: bool) -> dict[str, str]:
    """Only words that have gone can be inherited, and only by words that have come."""
    gone, come = [key for key in old if key not in new], [key for key in new if key not in old]
    if max(len(gone), len(come)) > MAX_REWORDED:
        return {}

    def likeness(was: str, now: str) -> float:
        ratio = SequenceMatcher(None, fold(old[was][:300]), fold(new[now][:300]), autojunk=False).ratio()
        stays_put = by_place and list(old).index(was) == list(new).index(now)
        return max(ratio, ALIKE if stays_put else 0)

    heirs: dict[str, str] = {}
    for ratio, was, now in sorted(((likeness(a, b), a, b) for a in gone for b in come), reverse=True):
        if ratio >= ALIKE and was not in heirs and now not in heirs.values():
            heirs[was] = now
    return heirs
