"""Which article each note is the source of, and which of the two has changed since they last agreed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from itertools import takewhile
from typing import Any

from campaigns.models import Audience, Member
from settings import markup
from settings.markup import Piece
from settings.models import Article, ImportedNote, Passage
from settings.vocabulary import key_of
from transfer import versions
from transfer.importing.incoming import Incoming, incoming, new_names
from transfer.importing.uploads import Document

#: A secret whose words are at least this alike is the same secret, reworded.
ALIKE = 0.75
#: Comparing is quadratic, so it takes only so many secrets, of so many words.
MAX_REWORDED, MAX_WORDS = 15, 400
LINES_SHOWN = 12


class Change(StrEnum):
    """In the order of the preview."""

    BOTH = "both"
    CHANGED = "changed"
    NEW = "new"
    HERE = "here"
    SAME = "same"


def compare(member: Member, documents: list[Document]) -> None:
    """Give each document its `change` and `version`, and the `article` that it would update, if any."""
    matches = _matches(member, documents)
    stored = versions.stored(
        Article.objects.filter(pk__in=[article.pk for article, _base in matches.values()])
    )
    for position, (article, _base) in matches.items():
        documents[position]["name"] = article.name
    renamed = new_names(documents)
    for position, document in enumerate(documents):
        note = incoming(document, renamed)
        if position not in matches:
            document |= {"change": Change.NEW, "version": note.version(())}
            continue
        article, base = matches[position]
        here = stored[article.pk]
        theirs, ours = note.version(here.illustrations.values()), here.version(note.details)
        change = _change(theirs, ours, imported=base, exported=document["exported_as"])
        document |= {"change": change, "version": theirs, "article": str(article.pk), "against": ours}
        if change != Change.SAME:
            document["effects"] = effects(note, here)


def _change(theirs: str, ours: str, *, imported: str, exported: str) -> Change:
    if theirs == ours:
        return Change.SAME
    if theirs != imported and ours in (imported, exported):
        return Change.CHANGED
    return Change.HERE if theirs in (imported, exported) else Change.BOTH


def _matches(member: Member, documents: list[Document]) -> dict[int, tuple[Article, str]]:
    """By position, with the version last imported. A file is followed through a rename of its article."""
    articles = {each.pk: each for each in Article.objects.visible_to(member).filter(owner=None)}
    by_file = defaultdict(list)
    for record in ImportedNote.objects.visible_to(member).filter(article__archived=False):
        by_file[_backwards(record.path)[0]].append(record)
    claims = [
        (shared, position, record)
        for position, document in enumerate(documents)
        for record in _likeliest(document["path"], by_file[_backwards(document["path"])[0]])
        if (shared := _shared(document["path"], record.path))
    ]
    matches: dict[int, tuple[Article, str]] = {}
    for _parts, position, record in sorted(claims, key=lambda claim: -claim[0]):
        if article := articles.pop(record.article_id, None):
            matches[position] = article, record.version
    by_name = {each.folded: each for each in articles.values()}
    for position, document in enumerate(documents):
        if position not in matches and (article := by_name.pop(key_of(document["name"]), None)):
            matches[position] = article, ""
    return matches


def _backwards(path: str) -> list[str]:
    return path.casefold().split("/")[::-1]


def _shared(one: str, other: str) -> int:
    """How many parts two paths end with. A ZIP may have more folders around it, but North isn't South."""
    pairs = list(zip(_backwards(one), _backwards(other), strict=False))
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return shared if shared > 1 or shared == len(pairs) else 0


def _likeliest(path: str, records: list[ImportedNote]) -> list[ImportedNote]:
    """One, or none if two are as likely."""
    if exact := [each for each in records if each.path == path]:
        return exact[-1:]
    scores = [_shared(path, each.path) for each in records]
    best = max(scores, default=0)
    return [records[scores.index(best)]] if scores.count(best) == 1 else []


def numbered(text: str, passages: Sequence[Passage]) -> list[Piece]:
    """The text's pieces, each secret with the number of the one that it was, so that it keeps its readers."""
    pieces = markup.split(text)
    old = [each for each in passages if each.number is not None]
    numbers: dict[int, int | None] = {}
    secrets = {at: _words(piece.text) for at, piece in enumerate(pieces) if piece.secret}
    left = {each.number: _words(each.text) for each in old}
    for at, words in list(secrets.items()):
        if (same := next((number for number in left if left[number] == words), None)) is not None:
            numbers[at] = same
            del left[same], secrets[at]
    is_revealed = any(each.audience != Audience.GM for each in old if each.number in left)
    if is_revealed and max(len(left), len(secrets)) <= MAX_REWORDED:
        pairs = [
            (_likeness(was, now), number, at) for number, was in left.items() for at, now in secrets.items()
        ]
        for likeness, number, at in sorted(pairs, key=lambda pair: -pair[0]):
            if likeness >= ALIKE and at not in numbers and number not in numbers.values():
                numbers[at] = number
    return [Piece(piece.text, piece.secret, numbers.get(at)) for at, piece in enumerate(pieces)]


def _words(text: str) -> list[str]:
    """A note numbers its pictures afresh."""
    return re.findall(r"[\u3040-\u9fff]|\w+", markup.PICTURE.sub(" picture ", text))


def _likeness(was: list[str], now: list[str]) -> float:
    return (
        SequenceMatcher(None, was, now, autojunk=False).ratio() if max(len(was), len(now)) <= MAX_WORDS else 0
    )


def effects(note: Incoming, here: versions.Stored) -> dict[str, Any]:
    """What taking the note would do to its article."""
    pieces = numbered(note.text, here.passages)
    heirs = {piece.number: piece.text for piece in pieces}
    revealed = [each for each in here.passages if each.number is not None and each.audience != Audience.GM]
    before, after = _lines(markup.split(here.text)), _lines(pieces)
    going, coming = (
        [each for each in before if each not in after],
        [each for each in after if each not in before],
    )
    return {
        "is_seen": here.article.audience != Audience.GM,
        "going": going[:LINES_SHOWN],
        "coming": coming[:LINES_SHOWN],
        "more": max(len(going) - LINES_SHOWN, 0) + max(len(coming) - LINES_SHOWN, 0),
        "reworded": [
            heirs[each.number]
            for each in revealed
            if each.number in heirs and _words(heirs[each.number]) != _words(each.text)
        ],
        "lost": [each.text for each in revealed if each.number not in heirs],
    }


def _lines(pieces: Sequence[Piece]) -> dict[tuple[str, bool], None]:
    """Each with whether it is secret, since a line that comes out of a secret is news."""
    lines = (
        (line.strip(), each.secret)
        for each in pieces
        for line in markup.PICTURE.sub("", each.text).split("\n")
    )
    return dict.fromkeys(line for line in lines if line[0])
