"""Taking away what an import wrote before it failed, or its server stopped. Nobody has seen any of it."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.apps import apps
from django.db.models import Model, Q
from django.utils import timezone

from campaigns.jobs.models import Job
from campaigns.long_work import pacing
from campaigns.models import Campaign
from transfer.archive.ordering import parents_first
from transfer.archive.spool import BATCH
from transfer.models import Arrival

ABANDONED_AFTER = timedelta(days=1)


def discard_abandoned() -> None:
    has_ended = Q(job__state__in=[Job.State.DONE, Job.State.FAILED])
    discard(has_ended | Q(created__lte=timezone.now() - ABANDONED_AFTER))


def discard(which: Q) -> None:
    for campaign_id in list(Arrival.objects.filter(which).values_list("campaign_id", flat=True)):
        pacing.in_steps(_removals(campaign_id))
        with pacing.step():
            Campaign.objects.filter(pk=campaign_id).delete()


def _removals(campaign_id: UUID) -> Iterator[Callable[[], object]]:
    tables = {model: links for model, links in parents_first().items() if model is not Campaign}
    for model, links in tables.items():
        for link in links:
            for ids in _batches(model, Q(campaign=campaign_id) & ~Q(**{link.attname: None})):
                yield partial(model._base_manager.filter(pk__in=ids).update, **{link.attname: None})
    derived = (model for model in apps.get_models() if getattr(model, "derived", False))
    children_first: list[type[Model]] = [*derived, *reversed(tables)]
    for table in children_first:
        for ids in _batches(table, Q(campaign=campaign_id)):
            yield partial(_delete, table, ids)


def _batches(model: type[Model], which: Q) -> Iterator[list[Any]]:
    while ids := list(model._base_manager.filter(which).order_by().values_list("pk", flat=True)[:BATCH]):
        yield ids


def _delete(model: type[Model], ids: list[Any]) -> None:
    model._base_manager.filter(pk__in=ids).delete()
