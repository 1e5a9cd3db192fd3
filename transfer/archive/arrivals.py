"""Taking away what an import wrote before it failed, or its server stopped. Nobody has seen any of it."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from campaigns.jobs.models import Job
from transfer.deletion.erasing import remove_campaign
from transfer.models import Arrival

ABANDONED_AFTER = timedelta(days=1)


def discard_abandoned() -> None:
    has_ended = Q(job__state__in=[Job.State.DONE, Job.State.FAILED])
    discard(has_ended | Q(created__lte=timezone.now() - ABANDONED_AFTER))


def discard(which: Q) -> None:
    for campaign_id in list(Arrival.objects.filter(which).values_list("campaign_id", flat=True)):
        remove_campaign(campaign_id)
