from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext_lazy as _

from campaigns.batches import in_batches
from campaigns.log import reading
from campaigns.models import Entry, Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character
from play.sessions.models import Attendance, GameSession, Purpose, SessionText
from play.sessions.texts import Prose, read, read_all

#: Home shows this many missed recaps at most. Sessions has the rest.
MAX_MISSED = 5
PAGE_SIZE = 20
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


def listed(member: Member, *, page: str | None = None) -> dict[str, Any]:
    shown = Paginator(GameSession.objects.visible_to(member), PAGE_SIZE).get_page(page)
    return {
        "sessions": with_recaps(member, list(shown)),
        "later_page": shown.previous_page_number() if shown.has_previous() else None,
        "earlier_page": shown.next_page_number() if shown.has_next() else None,
    }


def with_recaps(member: Member, sessions: Sequence[GameSession]) -> list[SessionView]:
    ids = in_batches(each.pk for each in sessions)
    stored = dict(recap for some in ids for recap in _recaps_of(member.viewer, some))
    by_session = dict(zip(stored, read_all(member, Purpose.RECAP, [*stored.values()]), strict=True))
    return [_view(session, {Purpose.RECAP: by_session.get(session.pk, Prose())}) for session in sessions]


@prepared
def _recaps_of(viewer: Viewer, session_ids: Collection[UUID]) -> QuerySet[SessionText, tuple[UUID, str]]:
    recaps = SessionText.objects.visible_to(viewer).filter(session__in=session_ids, purpose=Purpose.RECAP)
    return recaps.values_list("session_id", "text")


def current(member: Member) -> SessionView | None:
    """The open session, or else the latest."""
    session = _open_first.first(member.viewer)
    return summary(session) if session else None


@prepared
def _open_first(viewer: Viewer) -> QuerySet[GameSession]:
    return GameSession.objects.visible_to(viewer).order_by("-is_open", "-number")


def last_recap(member: Member) -> SessionView | None:
    before = None
    while session := _with_a_recap.first(member.viewer, before):
        (shown,) = with_recaps(member, [session])
        # One that is all secret is none to a player.
        if shown.prose[Purpose.RECAP].blocks:
            return shown
        before = session.number
    return None


@prepared
def _with_a_recap(viewer: Viewer, before: int | None) -> QuerySet[GameSession]:
    recaps = SessionText.objects.visible_to(viewer).filter(session=OuterRef("pk"), purpose=Purpose.RECAP)
    sessions = GameSession.objects.visible_to(viewer).filter(Exists(recaps.exclude(text="")))
    return sessions if before is None else sessions.filter(number__lt=before)


def missed_recaps(member: Member) -> list[SessionView]:
    """Of the sessions since a player last came, oldest first. One that took no attendance isn't missed."""
    if member.is_gm:
        return []
    last_came = _attended.first(member.viewer)
    missed = _recapped_since(member.viewer, last_came.number if last_came else 0)
    return [each for each in with_recaps(member, missed[::-1]) if each.prose[Purpose.RECAP].blocks]


def _ended_with_attendance(viewer: Viewer, **lookups: object) -> QuerySet[GameSession]:
    rows = Attendance.objects.visible_to(viewer).filter(session=OuterRef("pk"), **lookups)
    return GameSession.objects.visible_to(viewer).filter(Exists(rows), is_open=False)


@prepared
def _attended(viewer: Viewer) -> QuerySet[GameSession]:
    return _ended_with_attendance(viewer, played_by=viewer.pk, is_present=True)


@prepared
def _recapped_since(viewer: Viewer, number: int) -> QuerySet[GameSession]:
    recaps = SessionText.objects.visible_to(viewer).filter(session=OuterRef("pk"), purpose=Purpose.RECAP)
    joined = Member.objects.filter(pk=viewer.pk).values("created")[:1]
    since = _ended_with_attendance(viewer).filter(number__gt=number, until__created__gt=Subquery(joined))
    return since.filter(Exists(recaps))[:MAX_MISSED]


def notes_for_next_time(gm: Member) -> Prose:
    """Those of the latest session to have ended. They stay through the next, for which they were written."""
    ended = GameSession.objects.visible_to(gm).filter(is_open=False).values("pk")[:1]
    notes = SessionText.objects.visible_to(gm).filter(purpose=Purpose.NEXT, session=ended).first()
    return read(gm, Purpose.NEXT, notes.text if notes else "")


def names_to_filter_by(member: Member) -> list[tuple[str, str]]:
    return [(str(pk), name) for pk, name in _names(member.viewer)]


@prepared
def _names(viewer: Viewer) -> QuerySet[Character, tuple[UUID, str]]:
    return Character.objects.visible_to(viewer).filter(is_template=False).values_list("pk", "name")


def entries_in(session: GameSession, *, kind: str = "") -> QuerySet[Entry]:
    """To be read through `campaigns.log.reading`."""
    entries = reading.entries_of(session.campaign_id).filter(session.holds())
    return (
        entries.filter(reduce(or_, (Q(kind__startswith=each) for each in KINDS[kind][1])))
        if kind
        else entries
    )
