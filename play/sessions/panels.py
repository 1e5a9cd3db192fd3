from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import SLOTS, Link, Values, add_link, panel
from characters.models.character import ROSTER
from characters.queries import Summary, summary
from play.rolls.models import Roll
from play.rolls.queries.owing import owed_rolls
from play.sessions import queries
from play.sessions.attendance.queries import absent_now, in_progress
from play.sessions.cards import session_has_ended
from play.sessions.feats.rolling import FEAT
from play.sessions.feats.terms import why_not_significant

SESSIONS = ("game_sessions.gamesession",)

SLOTS.add("sessions-head", ())
SLOTS.add("sessions", ())
SLOTS.add("session-menu", ("session_id",))
SLOTS.add("wrap-up", ())
SLOTS.add("wrap-up-next", ())

add_link(Link(_("Sessions"), "sessions:list", "calendar", order=40))


@panel("table-head", "sessions-head", template="sessions/panels.html#bar", watch=SESSIONS)
def bar(member: Member) -> Values:
    return {"session": queries.current(member)}


@panel("home-story", template="sessions/panels.html#last-time", watch=SESSIONS)
def last_time(member: Member) -> Values:
    missed, last = queries.missed_recaps(member), queries.last_recap(member)
    is_missed = last is not None and any(each.id == last.id for each in missed)
    return {"missed": missed, "session": None if is_missed else last}


@panel("home-story", template="sessions/panels.html#next-time", order=40, watch=SESSIONS)
def next_time(member: Member) -> Values:
    prose = queries.notes_for_next_time(member) if member.is_gm else None
    return {"prose": prose} if prose and prose.blocks else None


@panel("table", "home", template="sessions/group.html#absent", order=3, watch=(*SESSIONS, ROSTER))
def absent(member: Member) -> Values:
    """The GM has everyone who isn't here, and a player their own."""
    characters = [summary(each, member) for each in absent_now(member.viewer) if each.is_managed_by(member)]
    return {"absent": characters} if characters else None


@panel("wrap-up-next", template="sessions/still_owed.html", order=10, watch=["rolls.owedroll"])
def still_owed(member: Member) -> Values:
    """Feats have a step of their own."""
    owed = [each for each in owed_rolls(member) if each["kind"] != FEAT] if member.is_gm else []
    return {"owed": owed} if owed else None


@panel("sheet-menu", template="sessions/group.html#sheet-menu", order=8)
def lending(member: Member, character: Summary) -> Values:
    if not character.can_edit or character.is_template:
        return None
    can_leave = character.can_manage and not (character.is_npc or character.status)
    return {"character": character, "can_leave": can_leave and in_progress(member.campaign_id) is not None}


@panel("roll-card", template="sessions/panels.html#significance", order=30)
def significance(member: Member, *, roll: Roll) -> Values:
    can_mark = (
        member.rules.advancement == "feats"
        and roll.is_played_by(member)
        and not roll.archived
        and not why_not_significant(roll, roll.figures_for(member))
        and not session_has_ended(member.campaign, roll)
    )
    if not (can_mark or roll.significance):
        return None
    return {
        "roll_id": roll.pk,
        "significance": roll.significance,
        "can_mark": can_mark,
        "confirms": member.is_gm,
    }
