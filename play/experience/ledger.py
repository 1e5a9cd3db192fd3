"""Experience points coming and going. Each movement leaves a line in the character's ledger."""

from collections.abc import Mapping
from uuid import UUID

from django.db.models import Sum
from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.building.models import Verdict
from characters.models import Character, Pool
from characters.pools import actions as pools
from characters.pools.kinds import FUDGE
from play.experience.models import EXPERIENCE, LedgerLine, Purchase
from rules import experience
from rules.errors import Refused


def award(actor: Member, amounts: Mapping[UUID, int], *, reason: str = "") -> None:
    with journal(actor, "experience.awarded") as entry:
        require_gm(actor)
        if not experience.uses_points(actor.rules):
            raise Refused(_("This table plays without experience points."))
        if not any(amounts.values()):
            raise Refused(_("Give someone at least one point."))
        for character_id, amount in amounts.items():
            if amount:
                character = visible(Character, actor, character_id)
                pool = record(entry, character, amount, reason or _("Awarded by the GM"))
                words = {"name": character, "amount": f"{amount:+d}", "reason": reason}
                entry.describe((_("%(name)s: %(amount)s EP. %(reason)s") % words).strip(), about=pool)


def buy_ep(actor: Member, character_id: UUID) -> None:
    with journal(actor, "experience.exchanged") as entry:
        character, points = editable(Character, actor, character_id), actor.rules.points_per_ep or 0
        gained = experience.ep_for_points(points, actor.rules)
        fudge = pools.change(entry, _pool(entry, character, FUDGE), by=-points)
        pool = record(entry, character, gained, _("Bought with %(n)s Fudge points") % {"n": points})
        words = {"name": character, "n": points}
        entry.describe(_("%(name)s trades %(n)s Fudge points for 1 EP.") % words, about=[fudge, pool])


def buy_point(actor: Member, character_id: UUID) -> None:
    with journal(actor, "experience.exchanged") as entry:
        character, price = editable(Character, actor, character_id), experience.price_of_point(actor.rules)
        require_ep(actor, character, price)
        pool = record(entry, character, -price, _("A Fudge point"))
        fudge = pools.change(entry, _pool(entry, character, FUDGE), by=1)
        words = {"name": character, "n": price}
        entry.describe(_("%(name)s trades %(n)s EP for a Fudge point.") % words, about=[fudge, pool])


def record(entry: OpenEntry, character: Character, amount: int, reason: str, *, secret: bool = False) -> Pool:
    pool = pools.change(entry, _pool(entry, character, EXPERIENCE), by=amount)
    audience = Audience.GM if secret or pool.audience == Audience.GM else Audience.OWNER
    entry.create(
        LedgerLine, character=character, amount=amount, balance=pool.amount, reason=reason, audience=audience
    )
    return pool


def balance(member: Member, character_id: UUID) -> int:
    pool = Pool.objects.visible_to(member).filter(character=character_id, kind=EXPERIENCE).first()
    return pool.amount if pool else 0


def held_back(member: Member, character_id: UUID) -> int:
    waiting = Purchase.objects.visible_to(member).filter(character=character_id, verdict=Verdict.WAITING)
    return waiting.aggregate(total=Sum("cost", default=0))["total"]


def require_ep(member: Member, character: Character, cost: int) -> None:
    free = max(balance(member, character.pk) - held_back(member, character.pk), 0)
    if cost > free:
        raise Refused(
            _("That costs %(cost)s EP, and %(name)s has %(free)s to spend. EP can be saved up.")
            % {"cost": cost, "name": character, "free": free}
        )


def _pool(entry: OpenEntry, character: Character, kind: str) -> Pool:
    pool = pools.pool_of(entry, character, kind)
    if not pool.is_visible_to(entry.actor):
        raise Refused(_("The GM keeps those points. Ask them."))
    return pool
