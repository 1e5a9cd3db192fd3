from collections import Counter
from typing import NamedTuple

from campaigns.access import not_found
from campaigns.models import Member
from characters.limits import MAX_QUANTITY
from characters.models import Pool
from characters.models.pool import MONEY
from rules.sheets import name_key
from settings.models import Article
from story.loot.models import Haul
from story.scenes.outline import Kind, Part
from story.scenes.queries.scenarios import outline_of

#: Things in one line of loot.
MAX_THINGS = 40
_LONGEST_NAME = 120


class Thing(NamedTuple):
    name: str
    number: int
    is_handed_out: bool


def part_of(gm: Member, scenario: Article, key: str) -> Part:
    part = outline_of(gm, scenario).part(key)
    if part is None or part.kind != Kind.LOOT:
        raise not_found()
    return part


def things_in(gm: Member, scenario: Article, part: Part) -> list[Thing]:
    gone = set(
        Haul.objects.visible_to(gm).filter(scenario=scenario, key=part.key).values_list("name", flat=True)
    )
    counts = Counter[str]()
    for count, name in part.things[:MAX_THINGS]:
        counts[name[:_LONGEST_NAME]] += count
    return [Thing(name, count, name in gone) for name, count in counts.items() if count]


def likely_money(gm: Member, things: list[Thing]) -> set[str]:
    """What the campaign counts in a pool already, or is too many to be gear."""
    pools = Pool.objects.visible_to(gm).filter(kind__in=("", MONEY)).values_list("name", flat=True).order_by()
    known = {name_key(name) for name in (gm.rules.currency, *pools.distinct())}
    return {each.name for each in things if name_key(each.name) in known or each.number > MAX_QUANTITY}
