from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.limits import require_room
from rules.errors import Refused
from settings.limits import MAX_PACK_LIST, MAX_PINS
from settings.lore.writing import audience_if
from settings.models import Map, Pin


def add_map(actor: Member, picture: pictures.Encoded, *, name: str, secret: bool) -> Map:
    with journal(actor, "map.added") as entry:
        require_gm(actor)
        require_room(Map.objects.visible_to(actor), MAX_PACK_LIST)
        made = entry.create(
            Map, name=name, picture=pictures.store(entry, picture), audience=audience_if(secret)
        )
        entry.describe(_("A new map: %(name)s") % {"name": name}, about=made, audience=made.audience)
    return made


def rename_map(actor: Member, map_id: UUID, *, name: str) -> None:
    with journal(actor, "map.renamed") as entry:
        require_gm(actor)
        renamed = entry.update(visible(Map, actor, map_id), name=name)
        entry.describe(_("Changed: %(what)s") % {"what": renamed}, about=renamed, audience=Audience.GM)


def add_pin(actor: Member, map_id: UUID, *, secret: bool, **fields: Any) -> None:
    with journal(actor, "map.pinned") as entry:
        require_gm(actor)
        pinned = visible(Map, actor, map_id)
        if Pin.objects.filter(map=pinned).count() >= MAX_PINS:
            raise Refused(_("A map holds %(most)s pins at most.") % {"most": MAX_PINS})
        pin = entry.create(Pin, map=pinned, audience=audience_if(secret), **fields)
        entry.describe(
            _("Pinned on %(map)s: %(pin)s") % {"map": pinned, "pin": pin}, about=pin, audience=Audience.GM
        )


def change_pin(actor: Member, pin_id: UUID, **fields: Any) -> None:
    with journal(actor, "map.pinned") as entry:
        require_gm(actor)
        pin = entry.update(visible(Pin, actor, pin_id), **fields)
        entry.describe(_("Changed: %(what)s") % {"what": pin}, about=pin, audience=Audience.GM)
