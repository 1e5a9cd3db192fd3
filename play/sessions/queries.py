from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from operator import or_
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.log import reading
from campaigns.models import Entry, Member, Viewer
from campaigns.prepared import prepared
from play.sessions.models import Attendance, GameSession, Purpose, SessionText
from play.sessions.texts import Prose, read, read_all

#: Home shows this many missed recaps at most. Sessions has the rest.
MAX_MISSED = 5
#: The log's filters, each with how the kinds of entry that it covers begin.
KINDS = {
    "rolls": (_("Rolls"), ("roll", "owed", "points", "grace")),
    "messages": (_("Messages"), ("message",)),
    "harm": (_("Fights and wounds"), ("fight", "wound", "conflict")),
    "sheets": (_("Changes to sheets"), ("character", "trait", "gear", "pool", "effect", "note", "aspect")),
    "magic": (_("Spells and trances"), ("magic",)),
    "advancement": (_("Advancement"), ("feat", "experience", "advance", "trait.advanced")),
    "world": (_("Time and the world"), ("clock", "secret", "article", "world", "journey")),
}


@dataclass(frozen=True)
class SessionView:
    id: UUID
    number: int
    title: str
    name: str
    started: datetime
    is_open: bool
    #: By purpose; only those that the member may see.
    texts: dict[str, str]
    #: The same, formatted.
    prose: dict[str, Prose] = field(default_factory=dict)


def _view(session: GameSession, prose: dict[str, Prose]) -> SessionView:
    texts = {purpose: each.source for purpose, each in prose.items()}
    return SessionView(
        session.pk,
        session.number,
        session.title,
        str(session),
        session.created,
        session.is_open,
        texts,
        prose,
    )


def summary(session: GameSession) -> SessionView:
    return _view(session, {})


def in_full(member: Member, session: GameSession) -> SessionView:
    texts = SessionText.objects.visible_to(member).filter(session=session)
    stored = dict(texts.values_list("purpose", "text"))
    return _view(session, {each: read(member, each, stored.get(each, "")) for each in Purpose.values})


def all_sessions(member: Member) -> list[SessionView]:
    recaps = SessionText.objects.visible_to(member).filter(purpose=Purpose.RECAP)
    stored = dict(recaps.values_list("session_id", "text"))
    by_session = dict(zip(stored, read_all(member, Purpose.RECAP, [*stored.values()]), strict=True))
    return [
        _view(session, {Purpose.RECAP: by_session.get(session.pk, Prose())})
        for session in GameSession.objects.visible_to(member)
    ]


def current(member: Member) -> SessionView | None:
    """The open session, or else the latest."""
    session = _open_first.first(member.viewer)
    return summary(session) if session else None


@prepared
def _open_first(viewer: Viewer) -> QuerySet[GameSession]:
    return GameSession.objects.visible_to(viewer).order_by("-is_open", "-number")


def last_recap(member: Member) -> SessionView | None:
    recaps = SessionText.objects.visible_to(member).filter(purpose=Purpose.RECAP).exclude(text="")
    for recap in recaps.select_related("session").order_by("-session__number").iterator(chunk_size=2):
        # One that is all secret is none to a player.
        if (prose := read(member, Purpose.RECAP, recap.text)).blocks:
            return _view(recap.session, {Purpose.RECAP: prose})
    return None


def missed_recaps(member: Member) -> list[SessionView]:
    """Of the sessions since a player last came, oldest first. One that took no attendance isn't missed."""
    if member.is_gm:
        return []
    rows = Attendance.objects.visible_to(member)
    came = rows.filter(played_by=member.pk, is_present=True, session__is_open=False)
    later = came.filter(session__number__gte=OuterRef("session__number"))
    recaps = SessionText.objects.visible_to(member).filter(
        Exists(rows.filter(session=OuterRef("session"))),
        ~Exists(later),
        purpose=Purpose.RECAP,
        session__is_open=False,
        session__until__created__gt=member.created,
    )
    found = list(recaps.select_related("session").order_by("-session__number")[:MAX_MISSED])[::-1]
    read_out = zip(found, read_all(member, Purpose.RECAP, [each.text for each in found]), strict=True)
    return [_view(recap.session, {Purpose.RECAP: prose}) for recap, prose in read_out if prose.blocks]


def notes_for_next_time(gm: Member) -> Prose:
    """Those of the latest session to have ended. They stay through the next, for which they were written."""
    ended = GameSession.objects.visible_to(gm).filter(is_open=False).values("pk")[:1]
    notes = SessionText.objects.visible_to(gm).filter(purpose=Purpose.NEXT, session=ended).first()
    return read(gm, Purpose.NEXT, notes.text if notes else "")


def entries_in(session: GameSession, *, kind: str = "") -> QuerySet[Entry]:
    """To be read through `campaigns.log.reading`."""
    entries = reading.entries_of(session.campaign_id).filter(session.holds())
    return (
        entries.filter(reduce(or_, (Q(kind__startswith=each) for each in KINDS[kind][1])))
        if kind
        else entries
    )
