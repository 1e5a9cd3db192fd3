"""The three kinds of token."""

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Member
from characters.models import Character, Pool
from characters.pools.actions import change, pool_of
from rules.errors import Refused

POWER, PASSION, MAGIC = "power-tokens", "passion-tokens", "magic-tokens"


def require_conflicts(member: Member) -> None:
    if not member.rules.margin_conflicts:
        raise Refused(
            _("This table doesn't use margin conflicts. The GM can switch them on in the house rules.")
        )


def spend(entry: OpenEntry, character: Character, kind: str, count: int = 1) -> Pool:
    return change(entry, pool_of(entry, character, kind), by=-count)


def has_power(character: Character) -> bool:
    return Pool.objects.filter(character=character, kind=POWER, amount__gt=0).exists()
