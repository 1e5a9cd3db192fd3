"""A roll's card offers no point once the fight has left that roll behind."""

from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from campaigns.caches.shared_loads import once_per_page
from campaigns.models import Campaign
from campaigns.prepared import prepared
from play.fights.models import RUNNING, FightRoll, Ruling, Strike
from play.rolls.models import FIGHT, Roll


def fight_has_gone_on(campaign: Campaign, roll: Roll) -> bool:
    return roll.kind == FIGHT and roll.pk not in _open(campaign)


@once_per_page
@prepared
def _open(campaign_id: UUID) -> QuerySet[FightRoll, UUID]:
    """Every roll that `exchanges.is_past` might let through, in one query."""
    in_view = Q(beat=F("combatant__fight__beat")) | Q(beat=F("combatant__fight__missed_on"))
    accepted = Strike.objects.filter(
        exchange__fight=OuterRef("combatant__fight"), exchange__beat=OuterRef("beat"), ruling=Ruling.ACCEPTED
    )
    made = FightRoll.objects.filter(in_view, campaign=campaign_id, combatant__fight__stage__in=RUNNING)
    return made.exclude(Exists(accepted)).values_list("roll_id", flat=True)
