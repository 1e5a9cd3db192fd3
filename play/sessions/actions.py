from collections.abc import Callable, Collection
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from campaigns.people.actions import see_guests_out
from campaigns.readers import EVERYONE, GMS_ONLY
from campaigns.registry import Hook
from campaigns.texts import keep_both
from characters.models import Status
from play.rolls import points
from play.sessions.attendance import actions as attendance
from play.sessions.feats import rolling
from play.sessions.feats.keeping import adopt_feats, tell_of_nominations
from play.sessions.lending.actions import end_loans
from play.sessions.models import GameSession, Purpose, SessionText
from play.sessions.texts import before_text_written, read_all
from play.tracks import marking
from rules.errors import Refused

#: Runs in the entry that ends the latest session, and not for an earlier one that was reopened.
after_play_ends: Hook[Callable[[OpenEntry], None]] = Hook()


def start_session(actor: Member, *, title: str = "", present: Collection[UUID] | None = None) -> GameSession:
    """With the characters who are `present`, or else with everyone who is active."""
    with journal(actor, "session.started") as entry:
        require_gm(actor)
        _refuse_if_one_is_open(actor)
        last = GameSession.objects.visible_to(actor).first()
        session = entry.create(
            GameSession, number=last.number + 1 if last else 1, title=title, after=last and last.until
        )
        if session.after:
            # Taking back the last session's end would now stretch it over this one.
            entry.update(session.after, undo_by=UndoBy.NOBODY)
        adopt_feats(entry, session)
        entry.describe(_("%(session)s begins.") % {"session": session}, about=session)
        attendance.call_the_roll(entry, session, present)
        if last:
            _carry_notes(entry, last, session)
        points.session_started(entry)
    return session


def end_session(actor: Member, session_id: UUID, *, title: str = "") -> GameSession:
    with journal(actor, "session.ended") as entry:
        session = visible(GameSession, actor, session_id)
        require_gm(actor)
        if not session.is_open:
            raise Refused(_("%(session)s has ended already.") % {"session": session})
        # An earlier session is reopened only to mend it, so its end is not the end of play.
        if ends_play := session.until_id is None:
            adopt_feats(entry, session)
        entry.update(session, title=title or session.title)
        entry.describe(_("%(session)s ends.") % {"session": session}, about=session)
        tell_of_nominations(entry, session)
        entry.update(session, is_open=False, until_id=session.until_id or entry.id)
        if ends_play:
            attendance.set_the_absent(entry, session, Status.ACTIVE)
            end_loans(entry)
            for callback in after_play_ends:
                callback(entry)
            see_guests_out(entry)
        rolling.call_for_feats(entry, session)
        # Points lapsed at its first ending, and any since were awarded for the next session.
        if not session.was_reopened:
            points.session_ended(entry)
            marking.period_ended(entry, "session")
    return session


def reopen_session(actor: Member, session_id: UUID) -> None:
    """The latest session runs on from here. An earlier one keeps its stretch of the log."""
    with journal(actor, "session.reopened") as entry:
        require_gm(actor)
        session = visible(GameSession, actor, session_id)
        _refuse_if_one_is_open(actor)
        entry.update(session, is_open=True, was_reopened=True)
        if session == GameSession.objects.visible_to(actor).first():
            entry.update(session, until=None)
            attendance.set_the_absent(entry, session, Status.AWAY)
            adopt_feats(entry, session)
        entry.describe(_("%(session)s is open again.") % {"session": session}, about=session)


def rename_session(actor: Member, session_id: UUID, *, title: str) -> None:
    with journal(actor, "session-text.renamed") as entry:
        require_gm(actor)
        session = entry.update(visible(GameSession, actor, session_id), title=title)
        entry.describe(_("This is now called “%(session)s”.") % {"session": session}, about=session)


def write_text(actor: Member, session_id: UUID, purpose: Purpose, *, text: str, version: str) -> None:
    """Anyone can add to the table's notes; the rest is the GM's to write."""
    with journal(actor, "session-text.written", undo_by=UndoBy.ACTOR) as entry:
        session = visible(GameSession, actor, session_id)
        if purpose is not Purpose.SHARED:
            require_gm(actor)
        row = SessionText.objects.visible_to(actor).filter(session=session, purpose=purpose).first()
        stored = row.text if row else ""
        merged = keep_both(stored, typed=text, version=version, editor=actor.name)
        if merged == stored:
            return
        for check in before_text_written:
            check(purpose, stored, merged)
        before, after = read_all(Member.spectator(entry.campaign), purpose, [stored, merged])
        is_news = before.source != after.source
        with entry.noticed_only_by(EVERYONE if is_news else GMS_ONLY):
            if row:
                entry.update(row, text=merged)
            else:
                audience = Audience.GM if purpose in (Purpose.PRIVATE, Purpose.NEXT) else Audience.TABLE
                row = entry.create(
                    SessionText, session=session, purpose=purpose, text=merged, audience=audience
                )
        told = {
            Purpose.RECAP: _("The recap of %(session)s is published."),
            Purpose.SHARED: _("The table's notes on %(session)s are changed."),
            Purpose.PRIVATE: _("The GM's notes on %(session)s are changed."),
            Purpose.NEXT: _("The GM's notes for after %(session)s are changed."),
        }
        entry.describe(
            told[purpose] % {"session": session},
            about=row,
            audience=Audience.TABLE if is_news else Audience.GM,
        )


def _carry_notes(entry: OpenEntry, last: GameSession, session: GameSession) -> None:
    for notes in SessionText.objects.filter(session=last, purpose=Purpose.NEXT).exclude(text=""):
        entry.create(
            SessionText, session=session, purpose=Purpose.PRIVATE, text=notes.text, audience=Audience.GM
        )


def _refuse_if_one_is_open(actor: Member) -> None:
    if running := GameSession.objects.visible_to(actor).filter(is_open=True).first():
        raise Refused(_("%(session)s is still open. End it first.") % {"session": running})
