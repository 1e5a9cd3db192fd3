"""A session's recap and notes are written as articles are. They are shown only through `read`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from campaigns.models import Member
from campaigns.registry import Hook, KeyedHook
from play.sessions.models import Purpose


@dataclass(frozen=True)
class Block:
    html: str
    secret: bool = False


@dataclass(frozen=True)
class Prose:
    """A text, with no more in it than one member may know."""

    source: str = ""
    blocks: tuple[Block, ...] = ()
    #: Its words, on one line.
    plain: str = ""
    #: Those of its words that are not in a secret passage.
    open_words: str = ""

    @property
    def has_markup(self) -> bool:
        return self.plain != " ".join(self.source.split())


#: Reads texts of one purpose for a member. Links lead to articles, which a higher app keeps.
on_texts_read: KeyedHook[str, Callable[[Member, Sequence[str]], list[Prose]]] = KeyedHook()
#: Gets the purpose, the stored text and the new one, and may raise `Refused`.
before_text_written: Hook[Callable[[Purpose, str, str], None]] = Hook()


def read_all(member: Member, purpose: str, texts: Sequence[str]) -> list[Prose]:
    return on_texts_read[purpose](member, texts) if any(texts) else [Prose() for _text in texts]


def read(member: Member, purpose: str, text: str) -> Prose:
    return read_all(member, purpose, [text])[0]
