"""What a member can choose among when they roll, ask or spend."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Member, Viewer
from campaigns.models.ordering import BY_NAME
from campaigns.prepared import prepared
from characters.models import Character, Pool, Status, Trait
from characters.pools.kinds import FUDGE, GRACE
from play.rolls.models import Roll
from play.rolls.surroundings import surroundings
from rules.localising import EITHER, either_as_typed


def present_characters(member: Member | Viewer) -> QuerySet[Character]:
    """The party, and the NPCs in the scene."""
    present = Character.objects.visible_to(member).filter(is_template=False, status=Status.ACTIVE)
    return present.filter(Q(is_npc=False) | Q(in_scene=True)).order_by("is_npc", *BY_NAME)


def at_hand(member: Member) -> list[Character]:
    """Of those in play, the ones in the member's own scene."""
    return list(filter(surroundings(member).holds, present_characters(member)))


def usually_asked(characters: Iterable[Character]) -> list[Character]:
    """Unclaimed characters are spares, unless the GM has the table's only device."""
    party = [each for each in characters if not each.is_npc]
    return [each for each in party if each.player_id] or party


def alternatives(traits: str) -> list[str]:
    """The names in "Tracking or Lore"."""
    names = either_as_typed(traits).split(EITHER)
    return list(dict.fromkeys(filter(None, map(str.strip, names))))


def played_by(member: Member | Viewer) -> QuerySet[Character]:
    return (
        present_characters(member)
        if member.is_gm
        else present_characters(member).filter(Character.held_by(member))
    )


@prepared
def rollers(viewer: Viewer) -> QuerySet[Character, Any]:
    return played_by(viewer).values("id", "name")


def traits_of(member: Member, character: Character) -> list[Trait]:
    return list(Trait.objects.visible_to(member).filter(character=character).with_ancestors())


def trait_names(member: Member, characters: QuerySet[Character] | list[Character]) -> list[str]:
    """The campaign's attributes, and whatever these characters can be seen to roll."""
    rated = Trait.objects.visible_to(member).filter(character__in=characters, level__isnull=False)
    names = rated.order_by().values_list("name", flat=True).distinct()
    return sorted({*member.rules.attributes, *names}, key=str.casefold)


def fudge_points(member: Member, character_id: UUID) -> int:
    pools = Pool.objects.visible_to(member).filter(character_id=character_id, kind=FUDGE)
    return pools.values_list("amount", flat=True).first() or 0


def payers_for(member: Member, roll: Roll) -> list[dict[str, Any]]:
    """The characters whose points this member could spend on a roll."""
    pools = Pool.objects.visible_to(member).filter(kind=FUDGE, amount__gt=0)
    if roll.is_the_gms and member.is_gm:
        pools = pools.filter(character__in=played_by(member))
    else:
        theirs = roll.answer_known_to(member) if roll.is_the_gms else roll
        pools = pools.filter(character=theirs.character if theirs else None, character__isnull=False)
    return [
        {"id": pool.character_id, "name": str(pool.character), "amount": pool.amount}
        for pool in pools.with_ancestors()
        if pool.is_editable_by(member)
    ]


def grace(member: Member) -> int:
    pools = Pool.objects.visible_to(member).filter(kind=GRACE, character=None)
    return pools.values_list("amount", flat=True).first() or 0
