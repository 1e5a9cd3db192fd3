from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.addresses import address
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character, Pool
from characters.pools import kinds
from rules import money

#: A larger amount is typed, and has no room for a plus and a minus beside it.
_COUNTED_BY_ONES = 99_999


def pools_on_sheet(member: Member, character: Character) -> list[dict[str, Any]]:
    """The character's pools, then the party's. An NPC has no share in those."""
    pools = _held(member.viewer, character.pk, with_party=not character.is_npc)
    if character.is_npc:
        return _lines(member, pools)
    own, shared = ([pool for pool in pools if (pool.character_id is None) is side] for side in (False, True))
    return [
        *_lines(member, own),
        *_not_yet_made(member, own, character),
        *_lines(member, shared),
        *_not_yet_made(member, shared, None),
    ]


@prepared
def _held(viewer: Viewer, character_id: UUID, *, with_party: bool) -> QuerySet[Pool]:
    own = Q(character=character_id)
    return (
        Pool.objects.visible_to(viewer)
        .filter(own | Q(character=None) if with_party else own)
        .with_ancestors()
    )


def _lines(member: Member, pools: Sequence[Pool]) -> list[dict[str, Any]]:
    return [
        {
            "id": pool.pk,
            "name": pool.name,
            "amount": pool.amount,
            "figure": money.written(pool.amount),
            "is_money": pool.is_money,
            "is_sum": pool.is_money or pool.amount > _COUNTED_BY_ONES,
            "capacity": pool.capacity,
            "of_party": pool.character_id is None,
            "secret": pool.is_secret,
            "adjust_url": address("characters:adjust_pool", member.campaign_id, pool.pk),
            "can_raise": pool.can_be_raised_by(member),
            # A player spends what the rules gave through those rules' own buttons.
            "can_lower": pool.can_be_raised_by(member) or (not pool.kind and pool.can_be_spent_by(member)),
            "can_refill": pool.can_be_raised_by(member) and pool.amount < (pool.capacity or 0),
        }
        for pool in pools
        if kinds.is_used(pool.kind, member.rules)
    ]


def _not_yet_made(member: Member, pools: Sequence[Pool], character: Character | None) -> list[dict[str, Any]]:
    """Those that a rule gives, where it was switched on after the sheet was written."""
    route, holder = ("characters:award", [character.pk]) if character else ("characters:award_party", [])
    return [
        {
            "name": str(kind.name),
            "amount": 0,
            "figure": "0",
            "of_party": character is None,
            "adjust_url": address(route, member.campaign_id, *holder, kind.kind),
            "can_raise": member.is_gm,
            "can_lower": member.is_gm,
        }
        for kind in kinds.given(member.rules, of_party=character is None)
        if all(pool.kind != kind.kind for pool in pools)
    ]
