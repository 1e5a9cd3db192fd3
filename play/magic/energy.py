"""A caster's energy: Magic Points under Tech and Wizardry, or else a pool that the GM sets."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Row
from campaigns.readers import Readers
from characters.models import Character, Pool, Trait
from characters.snapshots import sheet_of
from rules.magic.wizardry import magic_points_of
from rules.ruleset import Ruleset

ENERGY = "magic"
#: What hidden castings took, counted apart so that nobody sees the open pool fall.
SECRETLY_SPENT = "magic-spent"


def pool_name(rules: Ruleset) -> str:
    word = capfirst(rules.magic_word)
    return _("%(magic)s Points") % {"magic": word} if rules.tech_and_wizardry else word


def pool_of(character: Character) -> Pool | None:
    return Pool.objects.filter(character=character, kind=ENERGY).with_ancestors().first()


def secretly_spent(character: Character) -> list[Pool]:
    """One that their player knows of, and one for castings that are hidden from that player too."""
    return list(Pool.objects.filter(character=character, kind=SECRETLY_SPENT).with_ancestors())


def spend(entry: OpenEntry, character: Character, wanted: int, *, known_to: Readers) -> int:
    """Returns how much of it they had."""
    pool, tallies = pool_of(character), secretly_spent(character)
    spent = min(wanted, max((pool.amount if pool else 0) - sum(each.amount for each in tallies), 0))
    if pool is None or not spent:
        return 0
    if pool.readers() | known_to == known_to:
        entry.update(pool, amount=pool.amount - spent)
        return spent
    audience = Audience.OWNER if known_to.players and pool.audience != Audience.GM else Audience.GM
    tally = next((each for each in tallies if each.audience == audience), None)
    if tally is None:
        name = _("%(pool)s spent in secret") % {"pool": pool}
        entry.create(
            Pool, character=character, kind=SECRETLY_SPENT, name=name, amount=spent, audience=audience
        )
    else:
        entry.update(tally, amount=tally.amount + spent)
    return spent


def fit_pool(entry: OpenEntry, character: Character) -> None:
    """Keep Magic Points in step with Id and Wizardry. A pool that was full stays full."""
    rules = entry.campaign.rules
    if not rules.tech_and_wizardry or character.is_template:
        return
    sheet, pool = sheet_of(character), pool_of(character)
    full = magic_points_of(sheet, rules)
    if pool:
        amount = full if pool.amount == pool.capacity else min(pool.amount, full)
        entry.update(pool, name=pool_name(rules), capacity=full, amount=amount)
    elif not character.secret_numbers or sheet.find(rules.id_trait) or sheet.find(rules.wizardry_trait):
        new_pool(entry, character, full)


def follow_traits(entry: OpenEntry, changed: Sequence[Row]) -> None:
    rules = entry.campaign.rules
    if rules.tech_and_wizardry:
        for character in {row.character for row in changed if isinstance(row, Trait)}:
            if not character.archived:
                fit_pool(entry, character)


def follow_rules(entry: OpenEntry, _old: Ruleset, new: Ruleset) -> None:
    for pool in Pool.objects.filter(campaign=entry.campaign, kind=ENERGY).with_ancestors():
        entry.update(pool, name=pool_name(new))
    if new.tech_and_wizardry:
        for character in Character.objects.filter(campaign=entry.campaign):
            fit_pool(entry, character)


def new_pool(entry: OpenEntry, character: Character, full: int) -> Pool:
    name, audience = pool_name(entry.campaign.rules), character.audience_of_numbers
    return entry.create(
        Pool, character=character, kind=ENERGY, name=name, amount=full, capacity=full, audience=audience
    )
