"""The parts that a text is cut into, each with one fate, and the user's say in that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby, pairwise

from transfer.readers.excerpts import places, start_of
from transfer.readers.levels import Level
from transfer.readers.vocabulary import Section


class Fate(StrEnum):
    PLACED = "placed"
    NOTE = "note"
    UNREAD = "unread"


class Role(StrEnum):
    NAME = "name"
    CONCEPT = "concept"
    HEADING = "heading"
    #: A trait, an item, a pool or a note, as its section has it.
    ENTRY = "entry"
    #: Scale, Fudge points, an age: known by its own label.
    DETAIL = "detail"
    #: More about the entry above.
    DESCRIPTION = "description"
    UNKNOWN = "unknown"


@dataclass(slots=True)
class Piece:
    text: str
    role: Role
    section: Section = Section.TRAITS
    group: str = ""
    #: From a label such as "Good:".
    level: Level | None = None
    #: What the user should be told, with `%(text)s` for the piece.
    doubt: str = ""
    #: No doubt is raised: the user put it here, or it is quoted as a note.
    is_certain: bool = False
    #: A heading that the reader can make nothing of, and that the user may give a section.
    is_unread: bool = False
    fate: Fate = Fate.UNREAD
    is_remarked: bool = False

    @property
    def start(self) -> int:
        return start_of(self.text)


@dataclass(frozen=True, slots=True)
class Mends:
    """What the user has said in the preview. A number is a place in the source."""

    #: The section, or `Role.NAME`, for the piece that starts there.
    moves: dict[int, str] = field(default_factory=dict)
    #: Whether a character starts on the line that holds that place.
    cuts: dict[int, bool] = field(default_factory=dict)
    #: The level of each word from another ladder.
    words: dict[str, int] = field(default_factory=dict)


def stretches(source: str, pieces: Sequence[Piece]) -> Iterator[tuple[str, Piece | None]]:
    """The lines of the source that hold these pieces, in runs. Bullets, rules and markup have no piece."""
    owners = {place: at for at, piece in enumerate(pieces) for place in places(piece.text)}
    if not owners:
        return
    for left, right in pairwise(sorted(owners)):
        if owners[left] == owners[right] and "\n" not in source[left:right]:
            owners |= dict.fromkeys(range(left + 1, right), owners[left])
    start, end = source.rfind("\n", 0, min(owners)) + 1, f"{source}\n".index("\n", max(owners))
    for owner, run in groupby(range(start, end), owners.get):
        yield "".join(source[place] for place in run), None if owner is None else pieces[owner]
