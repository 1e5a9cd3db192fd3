from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns.access import require_gm
from campaigns.models import Member
from transfer.webhooks.models import Webhook


def webhooks_of(gm: Member) -> QuerySet[Webhook]:
    require_gm(gm)
    return Webhook.objects.visible_to(gm)


def running() -> QuerySet[Webhook]:
    return Webhook.objects.filter(is_stopped=False, campaign__read_only=False, campaign__deleted_at=None)


def due() -> QuerySet[Webhook]:
    """Those that the log has moved past, and that aren't waiting to try again."""
    return running().filter(cursor__lt=F("campaign__counter"), due__lte=timezone.now())
