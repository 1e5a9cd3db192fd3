from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Character, Effect
from rules.clock import check_span


def add_effect(
    actor: Member, character_id: UUID, *, minutes: int | None = None, hidden: bool = False, **values: Any
) -> Effect:
    with journal(actor, "effect.added") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id)
        require_room(Effect.objects.filter(character=character), MAX_OTHER_PARTS)
        if minutes is not None:
            check_span(entry.campaign.clock, minutes)
            values["ends_at"] = entry.campaign.clock + minutes
        audience = Audience.GM if hidden else Audience.TABLE
        effect = entry.create(Effect, character=character, audience=audience, is_condition=True, **values)
        entry.describe(
            _("%(name)s: %(effect)s begins.") % {"name": character, "effect": effect}, about=effect
        )
        return effect


def end_effect(actor: Member, effect_id: UUID) -> None:
    with journal(actor, "effect.ended") as entry:
        require_gm(actor)
        effect = entry.archive(visible(Effect, actor, effect_id))
        entry.describe(
            _("%(name)s: %(effect)s ends.") % {"name": effect.character, "effect": effect}, about=effect
        )
