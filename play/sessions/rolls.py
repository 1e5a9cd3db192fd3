"""Which rolls belong to which session."""

from django.db.models import Q, QuerySet

from campaigns.journal import OpenEntry
from campaigns.models import Entry, Member
from play.rolls.models import Roll
from play.sessions.models import GameSession


def rolls_of(member: Member, session: GameSession) -> QuerySet[Roll]:
    entries = Entry.objects.filter(session.holds())
    return Roll.objects.visible_to(member).filter(entry__in=entries).with_ancestors()


def session_holding(member: Member, roll: Roll) -> GameSession | None:
    number = roll.entry.number
    began = Q(after=None) | Q(after__number__lt=number)
    return (
        GameSession.objects.visible_to(member)
        .filter(began, Q(until=None) | Q(until__number__gte=number))
        .first()
    )


def is_of_an_ended_session(entry: OpenEntry, roll: Roll) -> bool:
    session = session_holding(entry.actor, roll)
    return session is not None and not session.is_open
