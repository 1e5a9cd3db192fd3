"""Stamina: a pool for each player character, which the small spend more slowly than the large."""

from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access import editable
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from characters.building.sizes import factor_of
from characters.models import Character, Pool
from characters.pools import actions as pools
from characters.pools.kinds import PoolKind
from characters.queries import party
from rules import scale
from rules.errors import Refused
from rules.ruleset import Ruleset

STAMINA = PoolKind("stamina", gettext_lazy("Stamina"), lambda rules: rules.stamina > 0)


def spend_stamina(actor: Member, character_id: UUID, *, effort: int) -> None:
    """`effort` is what the same exertion would cost a human."""
    with journal(actor, "pool.adjusted") as entry:
        character = editable(Character, actor, character_id)
        pool = Pool.objects.visible_to(actor).filter(character=character, kind=STAMINA.kind).first()
        if pool is None or not actor.rules.stamina:
            raise Refused(_("%(name)s has no stamina to spend.") % {"name": character})
        cost = scale.sized(effort, factor_of(character, actor))
        pools.change(entry, pool, by=-cost)
        text = _("%(name)s spends %(cost)s %(pool)s.")
        if cost != effort:
            text = _("%(name)s spends %(cost)s %(pool)s, where a human would spend %(effort)s.")
        entry.describe(text % {"name": character, "pool": pool, "cost": cost, "effort": effort}, about=pool)


def give_stamina(entry: OpenEntry, character: Character) -> None:
    """A pool that the sheet already calls Stamina becomes the rules' own."""
    full, name = entry.campaign.rules.stamina, str(STAMINA.name)
    if character.is_npc or not full:
        return
    held = list(Pool.objects.filter(character=character))
    if own := next((pool for pool in held if pool.kind == STAMINA.kind or pool.name == name), None):
        entry.update(own, kind=STAMINA.kind, capacity=own.capacity or max(own.amount, full))
    else:
        entry.create(Pool, character=character, kind=STAMINA.kind, name=name, amount=full, capacity=full)


def follow_rules(entry: OpenEntry, old: Ruleset, new: Ruleset) -> None:
    """A capacity that the GM has set for one character stays."""
    if old.stamina == new.stamina or not new.stamina:
        return
    for pool in Pool.objects.visible_to(entry.actor).filter(kind=STAMINA.kind, capacity=old.stamina):
        entry.update(pool, capacity=new.stamina)
    for character in party(entry.actor):
        give_stamina(entry, character)
