from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import SLOTS, Link, Values, add_link, panel
from characters.editing import Part
from characters.models import Gear, Pool
from characters.models.pool import PARTY_POOLS
from characters.queries import Summary
from play.possessions import queries

SLOTS.add("repeating", ())

add_link(Link(_("Stash"), "possessions:stash", "coins", order=30))


@panel("home-now", template="possessions/panels.html#home", order=40, watch=[PARTY_POOLS])
def money(member: Member) -> Values:
    balances = [each for each in queries.balances(member) if each["is_money"]]
    return {"balances": balances} if balances else None


@panel("sheet-menu", template="possessions/panels.html#give", order=5)
def give(member: Member, character: Summary) -> Values:
    return {"character_id": character.id} if character.can_edit and not character.is_template else None


@panel("part-dialog", template="possessions/panels.html#give-this")
def give_this(member: Member, part: Part) -> Values:
    if not isinstance(part, Gear | Pool) or part.character is None or part.character.is_template:
        return None
    return (
        {"character_id": part.character_id, "thing_id": part.pk} if queries.can_be_handed_over(part) else None
    )


@panel("sheet-money", template="possessions/panels.html#ledger")
def ledger(member: Member, pool: dict[str, Any]) -> Values:
    return {"name": pool["name"]}
