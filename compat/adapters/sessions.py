from campaigns.models import Member
from play.sessions.models import GameSession
from play.sessions.queries import SessionView, with_recaps


def all_sessions(member: Member) -> list[SessionView]:
    return with_recaps(member, list(GameSession.objects.visible_to(member)))
