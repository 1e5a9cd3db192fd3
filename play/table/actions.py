from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Member
from characters.models import Character


def stage_npc(actor: Member, character_id: UUID, *, in_scene: bool) -> None:
    with journal(actor, "character.staged") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id)
        if character.in_scene != in_scene:
            entry.update(character, in_scene=in_scene)
            wording = _("%(name)s enters the scene.") if in_scene else _("%(name)s leaves the scene.")
            entry.describe(wording % {"name": character}, about=character)
