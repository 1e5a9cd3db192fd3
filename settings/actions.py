"""Taking away a small piece of the GM's preparation. They all go the same way."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, CampaignRow, Member


def remove(actor: Member, model: type[CampaignRow], row_id: UUID) -> str:
    with journal(actor, "world.removed") as entry:
        require_gm(actor)
        row = entry.archive(visible(model, actor, row_id))
        told = _("Removed: %(what)s") % {"what": row}
        entry.describe(told, about=row, audience=Audience.GM)
    return told
