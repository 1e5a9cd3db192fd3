from collections.abc import Collection, Iterable, Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, Row
from characters import editing
from characters.models import Character, Status
from characters.queries import managed, party
from play.rolls import points
from play.sessions.attendance import queries
from play.sessions.models import Attendance, GameSession
from rules.errors import Refused


def call_the_roll(entry: OpenEntry, session: GameSession, present: Collection[UUID] | None) -> None:
    party = _party(entry, holding=present or ())
    for character in party:
        if present is not None and character.pk in present:
            entry.update(character, status=Status.ACTIVE)
    expected = [each for each in party if each.status == Status.ACTIVE]
    absent = [each for each in expected if present is not None and each.pk not in present]
    entry.create_all(
        Attendance(
            session=session,
            character=each,
            is_present=each not in absent,
            missed_start=each in absent,
            played_by_id=each.player_id,
        )
        for each in expected
    )
    for character in absent:
        entry.update(character, status=Status.AWAY)
    if known := [each for each in absent if not each.is_secret]:
        entry.describe(_("Not here: %(names)s.") % {"names": ", ".join(map(str, known))}, about=known)


def set_attendance(actor: Member, *, present: Collection[UUID]) -> None:
    with journal(actor, "attendance.taken") as entry:
        require_gm(actor)
        session = _session(entry)
        for character in _party(entry, holding=present):
            _mark(entry, session, character, here=character.pk in present)


def mark(actor: Member, character_id: UUID, *, here: bool) -> None:
    """A player marks their own character, but can't bring back one whom the GM has sent away for longer."""
    with journal(actor, "attendance.marked") as entry:
        character, session = managed(actor, character_id), _session(entry)
        _party(entry, holding=[character.pk])
        if here and not actor.is_gm and is_away_for_longer(entry, character):
            raise Refused(_("%(name)s is away. Ask the GM to bring them back.") % {"name": character})
        _mark(entry, session, character, here=here)


def is_away_for_longer(entry: OpenEntry, character: Character) -> bool:
    return character.status == Status.AWAY and character not in queries.absent_now(entry.actor.viewer)


def set_the_absent(entry: OpenEntry, session: GameSession, status: Status) -> None:
    """They come back as a session ends, and go away again if it is reopened."""
    absences = Attendance.objects.filter(session=session, is_present=False)
    for character in party(entry.actor).filter(pk__in=absences.values("character")):
        entry.update(character, status=status)


def note_arrivals(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """However a character comes into play during a session, they attend it."""
    arrived = [row for row in rows if isinstance(row, Character) and _has_arrived(entry, row)]
    if arrived and (session := queries.in_progress(entry.campaign.pk)) and not entry.wrote(session, "number"):
        for character in arrived:
            _keep(entry, session, character, here=True)


def _has_arrived(entry: OpenEntry, character: Character) -> bool:
    in_party = not (character.archived or character.is_npc or character.is_template)
    is_news = entry.wrote(character, "status", "is_npc", "owner_id", "borrower_id")
    return in_party and is_news and character.status == Status.ACTIVE


def _mark(entry: OpenEntry, session: GameSession, character: Character, *, here: bool) -> None:
    if here == (character.status == Status.ACTIVE):
        return
    entry.update(character, status=Status.ACTIVE if here else Status.AWAY)
    told = _("%(name)s is here.") if here else _("%(name)s is not here.")
    editing.record(entry, told % {"name": character}, about=character)
    _keep(entry, session, character, here=here)


def _keep(entry: OpenEntry, session: GameSession, character: Character, *, here: bool) -> None:
    row = Attendance.objects.filter(session=session, character=character).with_ancestors().first()
    values = {"is_present": here, "played_by_id": character.player_id}
    if row and here and row.missed_start:
        entry.update(row, missed_start=False)
        points.arrived(entry, [character])
    if row:
        entry.update(row, **values)
    else:
        entry.create(Attendance, session=session, character=character, **values)


def _session(entry: OpenEntry) -> GameSession:
    if (session := queries.in_progress(entry.campaign.pk)) is None:
        raise Refused(_("No session is being played. The GM starts one at the table."))
    return session


def _party(entry: OpenEntry, *, holding: Iterable[UUID]) -> list[Character]:
    characters = list(party(entry.actor))
    if not set(holding) <= {each.pk for each in characters}:
        raise Refused(_("Only the party’s characters can be present, and none who is retired or dead."))
    return characters
