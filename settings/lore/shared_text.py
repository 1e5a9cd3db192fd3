"""An article that is open to players, as one of them edits it.

They are given its plain passages as one text, with nothing to show where a secret lies. A link to what they
can't see has a number in place of its name. Saving puts the names and the secrets back.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import Self

from django.utils.translation import gettext as _

from campaigns.models import Member
from campaigns.texts import clash_divider, version_of
from rules.errors import Refused
from settings import markup
from settings.lore.links import links_in
from settings.markup import Piece
from settings.models import Article, Passage
from settings.vocabulary import key_of


@dataclass(frozen=True)
class SharedText:
    """It holds the whole article. Only `text` is for the player."""

    pieces: Sequence[Piece]
    #: The links that lead somewhere for this player, as names are compared.
    known: frozenset[str]

    @classmethod
    def of(cls, article: Article, player: Member) -> Self:
        pieces = [each.piece() for each in Passage.objects.filter(article=article)]
        return cls(pieces, frozenset(links_in((each.text for each in pieces), player).targets))

    @cached_property
    def text(self) -> str:
        numbers = iter(range(1, len(self._veiled) + 1))
        return markup.LINK.sub(
            lambda link: link[0] if self._knows(link) else markup.pointed_at(link, f"?{next(numbers)}"),
            self._plain,
        )

    def source_with(self, typed: str, *, version: str, editor: str) -> str:
        """The whole article's new source. `version` is that of the text which the player began from."""
        typed = typed.replace("\r\n", "\n").strip()
        if version != version_of(self.text):
            typed = self._after_a_clash(typed, version=version, editor=editor)
        pieces = [each for each in self._with_secrets(typed.split("\n")) if each.text]
        source = markup.join(pieces)
        # A typed fence could swallow a secret, or cut a link in two and so show its name.
        if markup.split(source) != pieces:
            raise Refused(_("Only the GM can write a secret passage. Take out “:::secret”."))
        # A picture is as open as its place, so a new place would reveal one.
        if not markup.placed_numbers(_plain(pieces)) <= markup.placed_numbers(self._plain):
            raise Refused(_("Only the GM can put a picture in this article."))
        return source

    @cached_property
    def _plain(self) -> str:
        return _plain(self.pieces)

    @cached_property
    def _veiled(self) -> dict[str, str]:
        names = (link["name"] for link in markup.LINK.finditer(self._plain) if not self._knows(link))
        return {f"?{number}": name for number, name in enumerate(names, 1)}

    def _knows(self, link: re.Match[str]) -> bool:
        return key_of(link["name"]) in self.known

    def _after_a_clash(self, typed: str, *, version: str, editor: str) -> str:
        """The saved text stands, and the lines that it lacks follow it."""
        held = set(self.text.split("\n"))
        others = [line for line in typed.split("\n") if line.strip() and line not in held]
        if version == version_of(typed) or not others:
            return self.text
        return "\n".join([self.text, "", clash_divider(editor), "", *others])

    def _with_secrets(self, lines: list[str]) -> Iterator[Piece]:
        """Each secret follows the paragraph that it followed, or what stands in that one's place."""
        old = self.text.split("\n")
        edits = SequenceMatcher(None, old, lines).get_opcodes()
        before, start = 0, 0
        for piece in self.pieces:
            if not piece.secret:
                # A blank line lies between two passages.
                before += piece.text.count("\n") + (2 if before else 1)
                continue
            end = max(start, _past(before - 1, edits) if before else 0)
            while 0 < end < len(lines) and lines[end].strip() and lines[end - 1].strip():
                end += 1
            yield self._unveiled(lines[start:end])
            yield piece
            start = end
        yield self._unveiled(lines[start:])

    def _unveiled(self, lines: list[str]) -> Piece:
        def named(link: re.Match[str]) -> str:
            return markup.pointed_at(link, self._veiled.get(link["name"], link["name"]))

        return Piece(markup.LINK.sub(named, "\n".join(lines).strip()))


def _past(line: int, edits: Sequence[tuple[str, int, int, int, int]]) -> int:
    """How many new lines there are, up to and with what became of an old one."""
    _what, old_start, _end, start, end = next(each for each in edits if each[1] <= line < each[2])
    return min(start + line - old_start + 1, end)


def _plain(pieces: Sequence[Piece]) -> str:
    return "\n\n".join(each.text for each in pieces if not each.secret)
