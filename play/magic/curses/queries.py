from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.models import Pool
from play.magic.curses.terms import Casting
from play.magic.energy import ENERGY, SECRETLY_SPENT
from play.magic.models import Curse, SavedSpell
from rules import clock
from rules.magic.curses import CURSES, Spell, cost_of, in_words, shortfall, spell_called


def holding(member: Member, *, victim_id: UUID | None = None) -> list[dict[str, Any]]:
    found = Curse.objects.visible_to(member).select_related("victim", "caster")
    return [_curse(member, curse) for curse in (found.filter(victim=victim_id) if victim_id else found)]


def spell_named(member: Member, name: str) -> Spell:
    return spell_called(name, [*CURSES, *(saved.spell for saved in SavedSpell.objects.visible_to(member))])


def pages(member: Member) -> list[dict[str, Any]]:
    own = SavedSpell.objects.visible_to(member)
    return [
        *(_page(spell) | {"name": _(spell.name), "description": _(spell.description)} for spell in CURSES),
        *(_page(saved.spell) | {"id": saved.pk, "secret": saved.is_secret} for saved in own),
    ]


def _curse(member: Member, curse: Curse) -> dict[str, Any]:
    """How a curse can end, and who cast it, are for the GM to tell."""
    shown = {"id": curse.pk, "name": curse.name, "victim": curse.victim.name, "hidden": curse.is_secret}
    if not member.is_gm:
        return shown
    return shown | {
        "caster": curse.caster.name if curse.caster else "",
        "until": "" if curse.ends_at is None else member.campaign.moment(curse.ends_at),
        "ends_when": curse.ends_when,
        "daily": curse.next_struggle is not None,
    }


def reckoning(member: Member, casting: Casting) -> dict[str, Any]:
    """The running cost of a casting, beside the energy that its caster brings."""
    cost = casting.cost
    if casting.caster is None:
        return {"cost": cost}
    pools = Pool.objects.visible_to(member).filter(
        character=casting.caster, kind__in=[ENERGY, SECRETLY_SPENT]
    )
    energy = max(sum(pool.amount if pool.kind == ENERGY else -pool.amount for pool in pools), 0)
    short = shortfall(cost=cost.value, energy=energy, ritual=casting.ritual)
    return {"cost": cost, "has_caster": True, "energy": energy + casting.ritual, "shortfall": short}


def _page(spell: Spell) -> dict[str, Any]:
    return {
        "name": spell.name,
        "words": in_words((spell.college, spell.realm)),
        "description": spell.description,
        "lasts": _("for ever") if spell.minutes is None else clock.duration(spell.minutes),
        "cost": cost_of(spell).value,
        "least": cost_of(spell, spell.props).value,
    }
