from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.live.presence import connected_among
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from campaigns.registry import Hook
from characters.models import Character, Status
from characters.queries import in_play, party
from play.sessions.models import Attendance, GameSession

#: A party of this size, played from the GM's device alone, starts without a checklist.
SMALL_PARTY = 4

#: Gets the GM who is starting a session, and gives the ids of members who are expected though not connected.
when_attendance_offered: Hook[Callable[[Member], Iterable[UUID]]] = Hook()


@dataclass(frozen=True)
class Line:
    id: UUID
    name: str
    player: str
    is_lent: bool
    is_active: bool
    is_ticked: bool
    is_connected: bool


def in_progress(campaign_id: UUID) -> GameSession | None:
    """The session that is being played, and not one that is reopened to be mended."""
    return _in_progress.first(campaign_id)


@prepared
def _in_progress(campaign_id: UUID) -> QuerySet[GameSession]:
    return GameSession.objects.filter(campaign=campaign_id, is_open=True, until=None)


def checklist(gm: Member, *, starting: bool) -> list[Line]:
    """At the start it is ticked from who is connected. If no player is, the GM has the only device."""
    characters = list(party(gm))
    players = {each.player_id for each in characters if each.player_id}
    connected = connected_among(players)
    expected = connected.union(*(ask(gm) for ask in when_attendance_offered)) & players if starting else set()
    guessing = bool(expected - {gm.pk})

    def line(character: Character) -> Line:
        is_active, player = character.status == Status.ACTIVE, character.borrower or character.player
        return Line(
            id=character.pk,
            name=character.name,
            player=player.name if player else "",
            is_lent=character.borrower_id is not None,
            is_active=is_active,
            is_ticked=is_active and (not guessing or character.player_id in {gm.pk, *expected}),
            is_connected=character.player_id in connected,
        )

    return sorted(map(line, characters), key=lambda each: (not each.is_ticked, not each.player))


def is_a_full_table(lines: Collection[Line]) -> bool:
    """There is nothing to ask: everyone is seen to be here, or the party is small and nobody is online."""
    active = [each for each in lines if each.is_active]
    is_known = len(active) <= SMALL_PARTY or any(each.is_connected for each in active)
    return is_known and all(each.is_ticked for each in active)


@prepared
def absent_now(viewer: Viewer) -> QuerySet[Character]:
    absences = Attendance.objects.visible_to(viewer).filter(
        session__is_open=True, session__until=None, is_present=False
    )
    return in_play(viewer).filter(pk__in=absences.values("character"), status=Status.AWAY)


def absent_last(member: Member) -> Iterable[UUID]:
    latest = GameSession.objects.visible_to(member).values("pk")[:1]
    return Attendance.objects.filter(session=latest, is_present=False).values_list("character_id", flat=True)


def present_at(member: Member, session_ids: Collection[UUID]) -> Mapping[UUID, list[UUID]]:
    """For each session, the ids of its characters."""
    present: dict[UUID, list[UUID]] = {pk: [] for pk in session_ids}
    rows = Attendance.objects.visible_to(member).filter(session__in=session_ids, is_present=True)
    for session_id, character_id in rows.values_list("session_id", "character_id"):
        present[session_id].append(character_id)
    return present


def register(member: Member, session: GameSession) -> list[Attendance]:
    rows = Attendance.objects.visible_to(member).filter(session=session)
    return list(rows.select_related("character", "played_by").order_by("-is_present", "character__name"))
