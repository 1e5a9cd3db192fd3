from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import editable, not_found, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, UndoBy
from characters import editing
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Character, Pool
from characters.pools import kinds
from rules.errors import Refused


def pool_of(entry: OpenEntry, character: Character | None, kind: str) -> Pool:
    """A character's pool of a registered kind, or with None the party's. A missing one is made, empty."""
    found = Pool.objects.filter(campaign=entry.campaign, character=character, kind=kind).first()
    return found or entry.create(
        Pool,
        character=character,
        kind=kind,
        name=str(kinds.KINDS[kind].name),
        audience=editing.audience_for(character),
    )


def change(entry: OpenEntry, pool: Pool, *, by: int) -> Pool:
    """Add to a pool or take from it. The caller authorises this, and describes it."""
    if pool.amount + by < 0 and not pool.is_money:
        raise Refused(
            _("There are only %(amount)s in %(pool)s. The GM can award more.")
            % {"amount": pool.amount, "pool": pool}
        )
    return entry.update(pool, amount=pool.amount + by)


def give_starting_pools(entry: OpenEntry, character: Character) -> None:
    if character.is_npc:
        return
    held = set(Pool.objects.filter(character=character).values_list("kind", flat=True))
    rules = entry.campaign.rules
    entry.create_all(
        Pool(character=character, kind=kind.kind, name=str(kind.name), amount=kind.start(rules))
        for kind in kinds.given(rules)
        if kind.start and kind.kind not in held
    )


def adjust_pool(actor: Member, pool_id: UUID, *, by: int) -> None:
    with journal(actor, "pool.adjusted") as entry:
        pool = visible(Pool, actor, pool_id)
        if not (pool.can_be_raised_by(actor) if by > 0 else pool.can_be_spent_by(actor)):
            raise PermissionDenied(_("Only the GM can do that."))
        _adjust(entry, pool, by)


def award(actor: Member, character_id: UUID | None, kind: str, *, by: int) -> None:
    """Add to a pool that the rules give, which is missing if the rule came after the character."""
    with journal(actor, "pool.adjusted") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id) if character_id else None
        if kind not in [each.kind for each in kinds.given(actor.rules, of_party=character is None)]:
            raise not_found()
        _adjust(entry, pool_of(entry, character, kind), by)


def add_pool(actor: Member, character_id: UUID, *, of_party: bool = False, **values: Any) -> Pool:
    with journal(actor, "pool.added", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        if of_party:
            require_gm(actor)
        holder = None if of_party else character
        pools = Pool.objects.visible_to(actor).filter(character=holder)
        require_room(pools, MAX_OTHER_PARTS)
        editing.refuse_namesake(pools, values["name"])
        pool = entry.create(Pool, character=holder, audience=editing.audience_for(holder), **values)
        editing.describe_new(entry, pool)
        return pool


def edit_pool(actor: Member, pool_id: UUID, **values: Any) -> None:
    with journal(actor, "pool.edited", undo_by=UndoBy.ACTOR) as entry:
        pool = kept_by(actor, pool_id)
        if "name" in values:
            others = Pool.objects.visible_to(actor).filter(character=pool.character).exclude(pk=pool.pk)
            editing.refuse_namesake(others, values["name"])
        editing.revise(entry, pool, values)


def refill_pool(actor: Member, pool_id: UUID) -> None:
    with journal(actor, "pool.adjusted") as entry:
        pool = kept_by(actor, pool_id)
        if pool.capacity is None:
            raise Refused(_("%(pool)s has no full amount to go back to.") % {"pool": pool})
        _adjust(entry, pool, max(pool.capacity - pool.amount, 0))


def remove_pool(actor: Member, pool_id: UUID) -> None:
    with journal(actor, "pool.removed", undo_by=UndoBy.ACTOR) as entry:
        editing.remove(entry, kept_by(actor, pool_id))


def kept_by(member: Member, pool_id: UUID) -> Pool:
    pool = visible(Pool, member, pool_id)
    if not pool.can_be_raised_by(member):
        raise PermissionDenied(_("Only the GM can do that."))
    return pool


def _adjust(entry: OpenEntry, pool: Pool, by: int) -> None:
    if by:
        change(entry, pool, by=by)
        words = {"name": editing.holder_of(pool), "pool": pool, "by": f"{by:+d}", "amount": pool.amount}
        editing.record(entry, _("%(name)s: %(pool)s %(by)s, now %(amount)s.") % words, about=pool)
