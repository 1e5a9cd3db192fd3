"""Fudge points, inside an open journal entry."""

from collections.abc import Callable, Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal import OpenEntry
from campaigns.models import Campaign, Row
from campaigns.readers import Readers
from campaigns.registry import Hook
from characters.models import Character, Pool, Status
from characters.pools.actions import change, pool_of
from characters.pools.kinds import FUDGE
from play.rolls.models import Roll
from rules.errors import Refused

#: Points go on a roll that was just made, so older cards can wait for the next visit.
CARDS_REFRESHED = 3

#: Says whether play has moved past the roll, so that it is too late.
before_point_spent: Hook[Callable[[OpenEntry, Roll], bool]] = Hook()
#: Says the same to a card, which then offers no point. A page has many, so it must not query for each.
before_point_offered: Hook[Callable[[Campaign, Roll], bool]] = Hook()


def spend_points(
    entry: OpenEntry, character: Character, *, points: int = 1, reason: str, about: Iterable[Row] = ()
) -> Pool:
    """`reason` completes "Ash spends 1 Fudge point: …". Name in `about` any secret that it mentions."""
    if not entry.campaign.rules.fudge_points:
        raise Refused(_("This table plays without Fudge points."))
    pools = Pool.objects.visible_to(entry.actor).with_ancestors()
    pool = pools.filter(character=character, kind=FUDGE).first()
    if pool is None or pool.amount < points:
        has = pool.amount if pool else 0
        refusal = ngettext(
            "%(name)s has %(has)s Fudge point, and this takes %(points)s. The GM can award more.",
            "%(name)s has %(has)s Fudge points, and this takes %(points)s. The GM can award more.",
            has,
        )
        raise Refused(refusal % {"name": character, "has": has, "points": points})
    entry.update(pool, amount=pool.amount - points)
    text = ngettext(
        "%(name)s spends %(points)s Fudge point: %(reason)s.",
        "%(name)s spends %(points)s Fudge points: %(reason)s.",
        points,
    )
    entry.describe(
        text % {"name": character, "points": points, "reason": reason.rstrip(".")}, about=[pool, *about]
    )
    return pool


def award_points(entry: OpenEntry, characters: Iterable[Character], *, points: int) -> None:
    text = ngettext(
        "%(name)s gains %(points)s Fudge point.", "%(name)s gains %(points)s Fudge points.", points
    )
    for character in characters:
        pool = change(entry, pool_of(entry, character, FUDGE), by=points)
        entry.describe(text % {"name": character, "points": points}, about=pool)


def refresh_cards(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """A card offers a point only while there is one to spend, and it doesn't watch the pool."""
    for pool in changed:
        if isinstance(pool, Pool) and pool.kind == FUDGE and pool.character_id:
            rolls = Roll.objects.filter(character=pool.character_id, final=False).with_ancestors()
            readers = pool.readers() & Readers.only(pool.holder_ids())
            for roll in rolls.order_by("-created")[:CARDS_REFRESHED]:
                entry.invalidate([str(roll.pk)], readers & roll.readers())


def session_started(entry: OpenEntry) -> None:
    party = Character.objects.filter(campaign=entry.campaign, is_npc=False, is_template=False)
    arrived(entry, party.filter(status=Status.ACTIVE))


def arrived(entry: OpenEntry, characters: Iterable[Character]) -> None:
    rules = entry.campaign.rules
    if rules.fudge_points and rules.points_per_session:
        award_points(entry, characters, points=rules.points_per_session)


def session_ended(entry: OpenEntry) -> None:
    rules = entry.campaign.rules
    if not (rules.fudge_points and rules.points_lapse):
        return
    unspent = Pool.objects.filter(campaign=entry.campaign, kind=FUDGE, amount__gt=0).with_ancestors()
    for pool in unspent:
        entry.update(pool, amount=0)
        text = _("%(name)s's unspent Fudge points lapse.") % {"name": pool.character}
        entry.describe(text, about=pool)
