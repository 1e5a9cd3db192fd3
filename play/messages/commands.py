"""Reading `/w NAME words`. A line that begins like a command is understood, or else never sent."""

import re
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.folding import fold
from rules.errors import Refused

T = TypeVar("T")

WHISPER = ("/w", "/whisper")
#: What people put round a name, or after it.
_PUNCTUATION = "\"'“”„«»[]@:,. "


class Line(NamedTuple, Generic[T]):
    text: str
    #: Whom its command names, if it has one.
    to: T | None = None


def is_command(text: str) -> bool:
    return fold(text).startswith("/")


def read(text: str, names: Iterable[tuple[str, T]]) -> Line[T]:
    """`names` pairs each name with whom it stands for. Two slashes begin a line that really has one."""
    if not is_command(text):
        return Line(text)
    if text.startswith("//"):
        return Line(text[1:])
    command, *rest = text.split(maxsplit=1)
    if fold(command) not in WHISPER:
        raise Refused(
            _(
                "“%(command)s” is no command here, so nothing was sent. To whisper, type /w, a name and the "
                "words. To begin a line with a slash, type two."
            )
            % {"command": Truncator(command).chars(30)}
        )
    return _addressed("".join(rest), names)


def _addressed(text: str, names: Iterable[tuple[str, T]]) -> Line[T]:
    meanings: dict[str, set[T]] = {}
    for name, whom in names:
        meanings.setdefault(_key(name), set()).add(whom)
    ends = [word.end() for word in re.finditer(r"[^\s:,]+[:,]?", text)]
    if not ends:
        raise Refused(_("To whisper, type /w, a name and the words."))
    fitting = (end for end in ends if _key(text[:end]) in meanings)
    end = max(fitting, key=lambda end: len(_key(text[:end])), default=None)
    if end is None:
        name = Truncator(text[: ends[0]]).chars(60)
        raise Refused(
            _("Nobody here is called “%(name)s”, so nothing was sent. Type the whole name, or pick it.")
            % {"name": name}
        )
    (whom, *others), words = meanings[_key(text[:end])], text[end:].strip()
    if others:
        raise Refused(_("More than one is called “%(name)s”. Pick the name instead.") % {"name": text[:end]})
    if not words:
        raise Refused(_("Type the words after the name."))
    return Line(words, whom)


def _key(name: str) -> str:
    return fold(name).strip(_PUNCTUATION) or fold(name)
