from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, not_found
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.models import Character
from play.tracks import marking, queries
from play.tracks.queries import Held
from rules.errors import Refused
from rules.sheets import name_key


def mark_track(actor: Member, character_id: UUID | None, track: UUID | str, *, by: int) -> Held:
    """By the track's id or name. With no character it is the party's, which anyone can change."""
    with journal(actor, "track.marked", undo_by=UndoBy.ACTOR) as entry:
        held = track_of(actor, character_id, track)
        marking.mark(entry, held, by=by)
        return held


def track_of(actor: Member, character_id: UUID | None, track: UUID | str) -> Held:
    characters = [editable(Character, actor, character_id)] if character_id else []
    for held in queries.tracks_of(actor.campaign, characters)[character_id]:
        if held.is_known_to(actor) and name_key(str(track)) in (
            str(held.track.pk),
            name_key(held.track.name),
        ):
            return held
    if isinstance(track, UUID):
        raise not_found()
    words = {"name": characters[0] if characters else _("The party"), "track": track}
    raise Refused(_("track: %(name)s has no track called “%(track)s”.") % words)
