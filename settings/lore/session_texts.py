"""A session's recap and notes, read as articles are."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from django.utils.translation import gettext as _

from campaigns.models import Member
from play.sessions.models import Purpose
from play.sessions.texts import Block, Prose
from rules.errors import Refused
from settings import markup
from settings.lore.links import links_in
from settings.lore.rendering import Links, to_html, words_in
from settings.markup import Piece


def read_the_gms(member: Member, texts: Sequence[str]) -> list[Prose]:
    links = _links(member, texts)
    if member.is_gm:
        return [_prose(text, markup.split(text), links) for text in texts]
    shown = (markup.join(piece for piece in markup.split(text) if not piece.secret) for text in texts)
    return [_prose(links.without_hidden_names(text), [Piece(text)], links) for text in shown]


def read_the_tables(member: Member, texts: Sequence[str]) -> list[Prose]:
    """Everyone edits these, so their source is no secret from anyone."""
    links = replace(_links(member, texts), knows_names=True)
    return [_prose(text, [Piece(text)], links) for text in texts]


def refuse_shared_secrets(purpose: Purpose, stored: str, typed: str) -> None:
    if purpose is Purpose.SHARED and _secrets_in(typed) > _secrets_in(stored):
        raise Refused(
            _("Everyone edits these notes, so they can't hold a secret passage. Put it in your own.")
        )


def _secrets_in(text: str) -> int:
    return sum(piece.secret for piece in markup.split(text))


def _links(member: Member, texts: Sequence[str]) -> Links:
    return links_in(texts, member) if any(map(markup.LINK.search, texts)) else Links({})


def _prose(source: str, pieces: Sequence[Piece], links: Links) -> Prose:
    blocks = tuple(
        Block(html, secret)
        for secret, run in groupby(pieces, lambda piece: piece.secret)
        if (html := to_html("\n\n".join(piece.text for piece in run), links))
    )
    return Prose(
        source,
        blocks,
        plain=words_in("".join(block.html for block in blocks)),
        open_words=_on_one_line("".join(block.html for block in blocks if not block.secret)),
    )


def _on_one_line(page: str) -> str:
    """A drafted recap is headings and lists, whose words would else run together."""
    return words_in(re.sub(r":?</h[1-6]>", ":", page).replace("</li>", " ·")).removesuffix(" ·")
