"""Real dice, typed in: their faces ("+ + 0 -") or their total ("-2")."""

import re

from rules.dice.method import Method
from rules.dice.notation import DASHES, single_spaced
from rules.dice.parts import Throw
from rules.errors import Refused
from rules.text import gettext as _

_SIGNS = {"+": 1, "0": 0, "o": 0, "_": 0, "-": -1}
_NUMBER = re.compile(r"[+-]?[0-9]{1,4}")

#: Faces as a list, or faces or a total as text; None when the server is to throw.
Typed = str | int | list[int] | tuple[int, ...] | None


def read_typed(method: Method, typed: str | int | list[int] | tuple[int, ...]) -> Throw:
    if isinstance(typed, int):
        return method.from_total(typed)
    if not isinstance(typed, str):
        return method.from_faces(typed)
    words = (
        _with_dashes_parted(single_spaced(typed), method).translate(DASHES).lower().replace(",", " ").split()
    )
    signs = "".join(words)
    numbered = any(die.kind == "number" for die in method.hand)
    # "+0" is a total, except where it could be the faces of the two dice thrown.
    zero = signs == "0" or (words in (["+0"], ["-0"]) and not _two_are_thrown(method))
    if not numbered and signs and not zero and set(signs) <= set(_SIGNS):
        return method.from_faces([_SIGNS[sign] for sign in signs])
    if len(words) == 2 and words[0] in ("+", "-"):
        words = [signs]
    if not words or not all(_NUMBER.fullmatch(word) for word in words):
        raise Refused(_("Type the faces, such as + + 0 -, or their total, such as -2."))
    # A lone die is read off its face; a sign, or 0, marks a total that was already looked up.
    lone_face = numbered and len(method.hand) == 1 and words[0][0] not in "+-" and words[0] != "0"
    if len(words) > 1 or lone_face:
        return method.from_faces([100 if word == "00" else int(word) for word in words])
    return method.from_total(int(words[0]))


def _with_dashes_parted(typed: str, method: Method) -> str:
    """An iPhone joins "--" into one long dash. It is a single minus only in a total, or if that adds up."""
    faces = len(re.sub("[ ,]", "", typed))
    adds_up = faces in (_thrown(method), len(method.hand)) and not method.dice.is_open_ended
    return typed if adds_up or re.search("[1-9]", typed) else typed.replace("—", "--")


def _thrown(method: Method) -> int:
    return sum(not die.is_set for die in method.hand)


def _two_are_thrown(method: Method) -> bool:
    return method.dice.is_open_ended or _thrown(method) == 2


def read_face(typed: Typed) -> int:
    """One Fudge die."""
    text = "".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed)
    face = (_SIGNS | {"1": 1, "+1": 1, "-1": -1}).get("".join(text.translate(DASHES).lower().split()))
    if face is None:
        raise Refused(_("One at a time, type only the first die: +, 0 or -. The card asks for the next."))
    return face
