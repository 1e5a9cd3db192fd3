"""Experience points coming and going. Each movement leaves a line in the character's ledger."""

from uuid import UUID

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member, Viewer
from campaigns.prepared import prepared
from characters.building.models import Verdict
from characters.models import Character, Pool
from characters.pools import actions as pools
from play.experience.models import EXPERIENCE, LedgerLine, Purchase
from rules.errors import Refused


def record(entry: OpenEntry, character: Character, amount: int, reason: str, *, secret: bool = False) -> Pool:
    pool = pools.change(entry, pool_for(entry, character, EXPERIENCE), by=amount)
    audience = Audience.GM if secret or pool.audience == Audience.GM else Audience.OWNER
    entry.create(
        LedgerLine, character=character, amount=amount, balance=pool.amount, reason=reason, audience=audience
    )
    return pool


def balance(member: Member, character_id: UUID) -> int:
    return _points.first(member.viewer, character_id) or 0


@prepared
def _points(viewer: Viewer, character_id: UUID) -> QuerySet[Pool, int]:
    pools = Pool.objects.visible_to(viewer).filter(character=character_id, kind=EXPERIENCE)
    return pools.values_list("amount", flat=True)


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


def pool_for(entry: OpenEntry, character: Character, kind: str) -> Pool:
    pool = pools.pool_of(entry, character, kind)
    if not pool.is_visible_to(entry.actor):
        raise Refused(_("The GM keeps those points. Ask them."))
    return pool
