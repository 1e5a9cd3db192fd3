from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.models import Character
from play.magic.curses.effects import is_speechless
from rules.errors import Refused


def say(actor: Member, *, text: str, speaker: UUID | None = None, whisper: bool = False) -> None:
    """With a `speaker`, in that character's voice. A whisper is for the GM's ears only."""
    with journal(actor, "message.spoken" if speaker else "message.aside") as entry:
        character = editable(Character, actor, speaker) if speaker else None
        if character and not actor.is_gm and is_speechless(character):
            raise Refused(_("%(name)s can't speak just now. Say it out of character.") % {"name": character})
        words = _("%(speaker)s: “%(text)s”") % {"speaker": character, "text": text} if character else text
        entry.describe(words, about=character, audience=Audience.OWNER if whisper else Audience.TABLE)


def stage_npc(actor: Member, character_id: UUID, *, in_scene: bool) -> None:
    with journal(actor, "character.staged") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id)
        if character.in_scene != in_scene:
            entry.update(character, in_scene=in_scene)
            wording = _("%(name)s enters the scene.") if in_scene else _("%(name)s leaves the scene.")
            entry.describe(wording % {"name": character}, about=character)
