from typing import Any
from uuid import UUID

from campaigns.models import Member
from characters.models import Pool
from play.magic.curses.terms import Casting
from play.magic.energy import ENERGY
from play.magic.models import Curse
from rules import clock
from rules.magic.curses import shortfall


def holding(member: Member, *, victim_id: UUID | None = None) -> list[dict[str, Any]]:
    found = Curse.objects.visible_to(member).select_related("victim", "caster")
    return [_curse(member, curse) for curse in (found.filter(victim=victim_id) if victim_id else found)]


def _curse(member: Member, curse: Curse) -> dict[str, Any]:
    """How a curse can end, and who cast it, are for the GM to tell."""
    shown = {"id": curse.pk, "name": curse.name, "victim": curse.victim.name, "hidden": curse.is_secret}
    if not member.is_gm:
        return shown
    return shown | {
        "caster": curse.caster.name if curse.caster else "",
        "until": "" if curse.ends_at is None else clock.moment(curse.ends_at),
        "ends_when": curse.ends_when,
        "daily": curse.next_struggle is not None,
    }


def reckoning(member: Member, casting: Casting) -> dict[str, Any]:
    """The running cost of a casting, beside the energy that its caster brings."""
    cost = casting.cost
    if casting.caster is None:
        return {"cost": cost}
    pools = Pool.objects.visible_to(member).filter(character=casting.caster, kind=ENERGY)
    energy = pools.values_list("amount", flat=True).first() or 0
    short = shortfall(cost=cost.value, energy=energy, ritual=casting.ritual)
    return {"cost": cost, "has_caster": True, "energy": energy + casting.ritual, "shortfall": short}
