"""Which of an edited text's secrets are the ones already revealed. Any other starts hidden."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from campaigns.models import Audience
from settings.markup import Piece
from settings.models import Passage


def heirs(pieces: Sequence[Piece], passages: Sequence[Passage], *, reworded: bool) -> dict[int, Passage]:
    """By each piece's position, the stored secret whose audience it keeps.

    A number alone settles it only while one piece bears it: a copied block bears it too. `reworded` is
    whether the writer had the present text before them, so that new words under an old number are meant.
    """
    claims: dict[int | None, list[int]] = defaultdict(list)
    for position, piece in enumerate(pieces):
        if piece.secret and piece.number is not None:
            claims[piece.number].append(position)
    return {
        position: passage
        for passage in passages
        if passage.number in claims
        for position in _rightful({at: pieces[at].text for at in claims[passage.number]}, passage, reworded)
    }


def _rightful(claimants: dict[int, str], passage: Passage, reworded: bool) -> Iterator[int]:
    if nothing_new := [at for at, text in claimants.items() if text in passage.text]:
        yield from nothing_new
    elif reworded or passage.audience == Audience.GM:
        old = _words(passage.text)
        likely = [at for at, text in claimants.items() if len(claimants) == 1 or old <= _words(text)]
        if len(likely) == 1:
            yield likely[0]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
