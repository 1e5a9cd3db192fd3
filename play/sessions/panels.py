from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import SLOTS, Link, Values, add_link, panel
from play.rolls.models import Roll
from play.sessions import queries
from play.sessions.cards import session_has_ended
from play.sessions.feats.terms import why_not_significant

SESSIONS = ("game_sessions.gamesession",)

SLOTS.add("sessions-head", ())
SLOTS.add("session-menu", ("session_id",))
SLOTS.add("wrap-up", ())

add_link(Link(_("Sessions"), "sessions:list", "calendar", order=40))


@panel("table-head", "sessions-head", template="sessions/panels.html#bar", watch=SESSIONS)
def bar(member: Member) -> Values:
    return {"session": queries.current(member)}


@panel("home-story", template="sessions/panels.html#last-time", watch=SESSIONS)
def last_time(member: Member) -> Values:
    return {"session": queries.last_recap(member)}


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
