"""A session as Markdown: its recap, its notes and its log, as far as the reader may see them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.log import reading
from campaigns.models import Member
from play.sessions import queries
from play.sessions.models import GameSession, Purpose
from transfer.copying.sheets import escaped


def session_markdown(member: Member, session: GameSession) -> str:
    return "\n".join(_lines(member, session)) + "\n"


def _lines(member: Member, session: GameSession) -> Iterator[str]:
    shown = queries.in_full(member, session)
    yield from (f"# {escaped(shown.name)}", "", f"{escaped(member.campaign.name)}, {shown.started:%Y-%m-%d}")
    for purpose in Purpose:
        if text := shown.texts[purpose].strip():
            yield from ("", f"## {purpose.label}", "", *map(_as_written, text.splitlines()))
    # Older versions of xgettext don't look inside f-strings.
    heading, secret = _("Log"), _("secret")
    yield from ("", f"## {heading}", "")
    for entry in reading.visible_to(member, queries.entries_in(session), oldest_first=True):
        said = " ".join(
            escaped(line.text) + (f" *({secret})*" if line.secret else "") for line in entry.lines
        )
        yield f"- **{escaped(entry.actor)}:** {f'~~{said}~~' if entry.undone else said}"


def _as_written(line: str) -> str:
    """Markdown stays Markdown, but a program that opens the file must not find HTML in it."""
    return line.replace("<", "&lt;")
