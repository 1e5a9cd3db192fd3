from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import SLOTS, Link, Values, add_link, panel
from characters.models.pool import PARTY_POOLS
from characters.queries import Summary
from play.possessions import queries

SLOTS.add("repeating", ())

add_link(Link(_("Stash"), "possessions:stash", "coins", order=45))


@panel("home-now", template="possessions/panels.html#home", order=40, watch=[PARTY_POOLS])
def money(member: Member) -> Values:
    balances = [each for each in queries.balances(member) if each["is_money"]]
    return {"balances": balances} if balances else None


@panel("sheet-gear", template="possessions/panels.html#give")
def give(member: Member, character: Summary) -> Values:
    return None if character.is_template else {"character_id": character.id}


@panel("sheet-money", template="possessions/panels.html#ledger")
def ledger(member: Member, pool: dict[str, Any]) -> Values:
    return {"name": pool["name"]}
