"""Whom a member can speak as, and whisper to."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Audience, Member, Viewer
from campaigns.models.ordering import BY_NAME
from campaigns.prepared import prepared
from characters.models import Character, Status
from characters.queries import in_play
from play.messages.models import Whisper


class Voice(NamedTuple):
    id: UUID
    name: str
    #: Some players can't see the character, so their lines go without the name.
    is_hidden: bool


def voices(member: Member) -> list[Voice]:
    """A GM speaks as anyone, and those in the scene come first."""
    return [
        Voice(pk, name, member.is_gm and audience != Audience.TABLE)
        for pk, name, audience in _voices(member.viewer)
    ]


def may_whisper(sender: Member, to: Member) -> bool:
    return sender.is_gm or to.is_gm or sender.rules.player_whispers


def listeners(member: Member) -> list[Member]:
    """Those whom the member can pick by name. To a player, the GMs are one."""
    if not (member.is_gm or member.rules.player_whispers):
        return []
    others = (each for each in members(member.viewer) if each != member)
    return [each for each in others if member.is_gm or not each.is_gm]


def names_known_to(member: Member, seated: Sequence[Member]) -> Iterator[tuple[str, frozenset[UUID]]]:
    """Every name that `/w` takes, with the members that it reaches. The GMs play whoever has no player."""
    gms = frozenset(each.pk for each in seated if each.is_gm)
    known = {each.pk: gms if each.is_gm and not member.is_gm else frozenset([each.pk]) for each in seated}
    yield from ((word, gms) for word in ("GM", _("GM")))
    yield from ((each.name, known[each.pk]) for each in seated)
    for name, borrower_id, owner_id in in_play(member).values_list("name", "borrower_id", "owner_id"):
        yield name, known.get(borrower_id or owner_id, gms)


def way_back(member: Member, whisper: Whisper, seated: Sequence[Member]) -> list[Member]:
    """A reply is for the whisper's sender, and for its other readers as far as the house rules allow."""
    party = {str(whisper.sender_id), *whisper.chosen} - {str(member.pk)}
    return [each for each in seated if str(each.pk) in party and may_whisper(member, each)]


def reply_values(member: Member, whisper: Whisper, seated: Sequence[Member]) -> dict[str, Any]:
    to = way_back(member, whisper, seated)
    return {"id": whisper.pk, "to": [each.pk for each in to], "names": ", ".join(each.name for each in to)}


def card_values(member: Member, whisper: Whisper) -> dict[str, Any]:
    is_party = member.is_gm or str(member.pk) in whisper.chosen
    return {
        "whisper": {
            "id": whisper.pk,
            "label": whisper.label,
            "text": whisper.text,
            "can_reply": is_party
            and not (whisper.is_aloud or whisper.archived or whisper.sender_id == member.pk),
        }
    }


@prepared
def members(viewer: Viewer) -> QuerySet[Member]:
    return Member.objects.visible_to(viewer)


@prepared
def _voices(viewer: Viewer) -> QuerySet[Character, tuple[UUID, str, str]]:
    active = in_play(viewer).filter(status=Status.ACTIVE)
    theirs = active if viewer.is_gm else active.filter(Character.held_by(viewer))
    return theirs.order_by("-is_npc", "-in_scene", *BY_NAME).values_list("pk", "name", "audience")
