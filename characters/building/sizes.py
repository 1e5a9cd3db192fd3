"""A character's Scale, as a number or in words, and the stamina that their size costs."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.models import Character, Pool
from characters.pools import actions as pools
from characters.registries import refuse_if_locked
from rules import scale


def resize(actor: Member, character_id: UUID, **columns: Any) -> None:
    with journal(actor, "character.resized", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        refuse_if_locked(actor, character)
        entry.update(character, **columns)
        size = scale.describe(character.mass_scale, actor.rules, size=character.size)
        entry.describe(_("%(name)s is now: %(size)s.") % {"name": character, "size": size}, about=character)


def spend_stamina(actor: Member, pool_id: UUID, *, effort: int) -> None:
    """`effort` is what the same exertion would cost a human."""
    with journal(actor, "pool.adjusted") as entry:
        pool = editable(Pool, actor, pool_id)
        cost = scale.sized(effort, factor_of(pool.character, actor)) if pool.character else effort
        pools.change(entry, pool, by=-cost)
        words = {"name": pool.character, "pool": pool, "cost": cost, "effort": effort}
        entry.describe(
            _("%(name)s spends %(cost)s %(pool)s, where a human would spend %(effort)s.") % words, about=pool
        )


def factor_of(character: Character, member: Member) -> float:
    return scale.size_factor(character.mass_scale, member.rules, height=character.height)
