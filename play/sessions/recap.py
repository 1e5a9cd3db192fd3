"""A first draft of a session's recap. It draws only on what the whole table saw."""

import re
from collections.abc import Callable, Iterable, Iterator

from django.utils.translation import gettext as _

from campaigns.log import reading
from campaigns.models import Member
from campaigns.registry import Hook
from play.rolls import wording
from play.sessions.feats.terms import CONFIRMED
from play.sessions.models import Feat, GameSession
from play.sessions.rolls import rolls_of

#: The kinds of entry that tell the story, as opposed to keeping the books.
STORY_KINDS = (
    "message.spoken",
    "message.narrated",
    "secret.audience",
    "fight.started",
    "fight.ended",
    "wound.taken",
    "wound.struck",
    "clock.advanced",
    "journey.made",
    "conflict.closed",
    "conflict.fact",
)
MOST_LINES = 25
_MARKS = re.compile(r"[\\`*_\[\]<~]|^[#>+-]|(?<=:):|&(?=#?\w+;)")

#: A heading and its lines, in Markdown.
Section = tuple[str, Iterable[str]]
#: Gives the sections that open the draft. It gets the whole table as a member.
on_recap_drafted: Hook[Callable[[Member, GameSession], Iterable[Section]]] = Hook()


def draft_recap(member: Member, session: GameSession) -> str:
    table = Member.spectator(member.campaign)
    sections = [
        *(section for sections_of in on_recap_drafted for section in sections_of(table, session)),
        (_("What happened"), map(as_text, _story(table, session))),
        (_("Moments to remember"), map(as_text, _moments(table, session))),
        (_("Who grew"), map(as_text, _growth(table, session))),
    ]
    parts = [
        "\n".join([f"### {title}", *bullets]) for title, lines in sections if (bullets := _bullets(lines))
    ]
    return "\n\n".join(parts) or _("A quiet session: the log has nothing to tell of it.")


def as_text(words: str) -> str:
    """One line of Markdown that reads as these words, so that nobody's saying becomes a link or a secret."""
    return _MARKS.sub(r"\\\g<0>", " ".join(words.split()))


def _bullets(lines: Iterable[str]) -> list[str]:
    return [f"- {line}" for line in dict.fromkeys(lines)][:MOST_LINES]


def _story(table: Member, session: GameSession) -> Iterator[str]:
    entries = reading.entries_of(table.campaign_id).filter(
        kind__in=STORY_KINDS, undone=False, **session.span()
    )
    told = list(reading.visible_to(table, entries, oldest_first=True))
    # A fight's end names it, so its beginning is news only while it is still on.
    last_end = max((at for at, entry in enumerate(told) if entry.kind == "fight.ended"), default=0)
    return (e.lines[0].text for at, e in enumerate(told) if e.kind != "fight.started" or at >= last_end)


def _moments(table: Member, session: GameSession) -> Iterator[str]:
    rolls = rolls_of(table, session)
    for roll in rolls.filter(significance=CONFIRMED) | rolls.exclude(critical=0):
        yield wording.sentence(roll, roll, table.rules)
    kept_at_the_end = (
        Feat.objects.visible_to(table).filter(session=session).exclude(earned_by__significance=CONFIRMED)
    )
    for feat in kept_at_the_end.select_related("character"):
        yield _("%(name)s's %(skill)s made a difference.") % {"name": feat.character, "skill": feat}


def _growth(table: Member, session: GameSession) -> Iterator[str]:
    for feat in Feat.objects.visible_to(table).filter(session=session, rose=True).select_related("character"):
        level = table.rules.ladder.name(feat.ends_at or 0)
        yield _("%(name)s's %(skill)s rose to %(level)s.") % {
            "name": feat.character,
            "skill": feat,
            "level": level,
        }
