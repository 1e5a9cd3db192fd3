"""The tracks and pools that a move draws on."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Campaign, Member
from campaigns.prepared import prepared
from characters.models import Character, Pool
from characters.models.pool import MAX_AMOUNT
from characters.pools import kinds
from characters.pools.actions import change
from play.tracks import marking, queries
from play.tracks.queries import Held
from rules.ruleset import Ruleset
from rules.sheets import name_key
from rules.signs import signed


@dataclass(frozen=True)
class Means:
    """All that one character can pay with: their own, and a player character's share of the party's."""

    character: Character
    tracks: list[Held]
    pools: list[Pool]
    rules: Ruleset

    def track(self, name: str) -> Held | None:
        return queries.named(self.tracks, name)

    def pool(self, name: str) -> Pool | None:
        def answers(pool: Pool) -> bool:
            kind = kinds.KINDS.get(pool.kind)
            return name_key(pool.name) == name_key(name) or bool(kind and kind.answers_to(name, self.rules))

        return next(filter(answers, self.pools), None)

    def shortfall(self, member: Member, cost: Mapping[str, int], *, secrets: Collection[str] = ()) -> str:
        """Why the cost can't be paid, in words that the member may read; empty if it can."""
        for name, price in cost.items():
            held, pool = self.track(name), self.pool(name)
            if held.reading.can_pay(price) if held else pool and pool.amount >= price:
                continue
            words = {"name": self.character, "what": name, "price": price}
            if held and held.is_known_to(member):
                words["has"] = queries.figure(held.reading, self.rules)
            elif pool and not held and pool.is_visible_to(member):
                words["has"] = pool.amount
            elif name_key(name) in map(name_key, secrets):
                return _("%(name)s can't do that just now. Ask the GM.") % words
            else:
                return _("It costs %(price)s %(what)s, which %(name)s doesn't have.") % words
            return _("It costs %(price)s %(what)s, and %(name)s is at %(has)s.") % words
        return ""


def means_of(campaign: Campaign, character: Character) -> Means:
    found = _pools(campaign.pk, character.pk)
    own = [pool for pool in found if pool.character_id]
    for pool in own:
        pool.character = character
    pools = [*own, *([] if character.is_npc else (pool for pool in found if not pool.character_id))]
    used = [pool for pool in pools if kinds.is_used(pool.kind, campaign.rules)]
    return Means(character, queries.tracks_of(campaign, [character])[character.pk], used, campaign.rules)


def pay(entry: OpenEntry, means: Means, cost: Mapping[str, int]) -> None:
    """As far as it can be paid. Whoever chooses a move is asked for the `shortfall` first."""
    for name, price in cost.items():
        if held := means.track(name):
            marking.mark(entry, held, by=held.reading.worse(price))
        elif pool := means.pool(name):
            change_pool(entry, pool, by=-price)


def change_pool(entry: OpenEntry, pool: Pool, *, by: int) -> None:
    """It stops when it is empty or full."""
    room = max((MAX_AMOUNT if pool.capacity is None else pool.capacity) - pool.amount, 0)
    if by := min(max(by, -max(pool.amount, 0)), room):
        change(entry, pool, by=by)
        words = {
            "name": pool.character or _("The party"),
            "pool": pool,
            "by": signed(by),
            "amount": pool.amount,
        }
        entry.describe(_("%(name)s: %(pool)s %(by)s, now %(amount)s.") % words, about=pool)


@prepared
def _pools(campaign_id: UUID, character_id: UUID) -> QuerySet[Pool]:
    return Pool.objects.filter(Q(character=character_id) | Q(character=None), campaign=campaign_id)
