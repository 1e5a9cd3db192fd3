from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import Link, Section, add_link, panel
from characters.queries import Summary
from transfer.archive import queries

add_link(Link(_("Import, export, print"), "transfer:home", "import", order=80, section=Section.CAMPAIGN))


@panel("sheet-menu", template="transfer/sheet_menu.html", order=70)
def sheet_menu(member: Member, character: Summary) -> dict[str, Any]:
    can_copy = member.is_gm or (character.can_manage and not character.is_npc)
    return {"character_id": character.id, "can_copy": can_copy}


@panel("session-menu", template="transfer/session_menu.html")
def session_menu(member: Member, session_id: UUID) -> dict[str, Any]:
    return {"session_id": session_id}


@panel("home", template="transfer/empty_seats.html", order=6, watch=["campaigns.member"])
def empty_seats(member: Member) -> dict[str, Any] | None:
    if not member.is_gm or not (empty := queries.empty_seats(member)):
        return None
    return {"seats": empty, "anyone_joined": queries.newcomers(member).exists()}
