"""Removing for good what was deleted long enough ago.

A campaign goes a few rows at a time, so that other tables keep playing. Its own row goes last, so
an erasure that is cut short is taken up again.
"""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from uuid import UUID

from django.apps import apps
from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import GRACE_PERIOD, Token, User
from campaigns import wake
from campaigns.jobs import actions as jobs
from campaigns.jobs.models import Job
from campaigns.long_work import pacing
from campaigns.models import Campaign, Entry, Member, Picture
from settings.search import fulltext
from transfer.deletion import actions
from transfer.models import Arrival, Upload
from transfer.pragmas import sqlite_pragma

ROWS_AT_ONCE = 100
PICTURES_AT_ONCE = 20


def erase_what_is_due() -> None:
    cutoff = timezone.now() - GRACE_PERIOD
    campaigns = list(Campaign.objects.filter(deleted_at__lte=cutoff).values_list("pk", flat=True))
    users = list(User.objects.filter(deleted_at__lte=cutoff).values_list("pk", flat=True))
    if not (campaigns or users):
        return
    # Left to itself, SQLite may only mark a row's place in the file as free.
    with sqlite_pragma("secure_delete", 1):
        for campaign_id in campaigns:
            _erase_campaign(campaign_id, cutoff)
        for user_id in users:
            _erase_account(user_id, cutoff)
        fulltext.drop_removed_words()


def _erase_campaign(campaign_id: UUID, cutoff: datetime) -> None:
    due = Campaign.objects.select_for_update().filter(pk=campaign_id, deleted_at__lte=cutoff)
    with transaction.atomic():
        if not due.first():
            return
        # With its seats empty, nobody can see it half gone, or restore it.
        seats = Member.objects.including_archived().filter(campaign=campaign_id, user__isnull=False)
        for user_id in seats.values_list("user", flat=True):
            wake.user_signed_out(user_id)
        seats.update(user=None)
        Token.objects.filter(campaign_id=campaign_id).delete()
        # An export that waits to be downloaded is a file.
        jobs.forget(Job.objects.filter(member__campaign=campaign_id))
    remove_campaign(campaign_id)


def remove_campaign(campaign_id: UUID) -> None:
    """Every row of a campaign at which nobody has a seat."""
    pacing.in_steps(_removals(campaign_id))
    with pacing.step():
        Campaign.objects.filter(pk=campaign_id).delete()


def _removals(campaign_id: UUID) -> Iterator[Callable[[], object]]:
    for model in _tables_from_the_top():
        left = model._base_manager.filter(campaign=campaign_id).order_by().values_list("pk", flat=True)
        while ids := list(left[: PICTURES_AT_ONCE if model is Picture else ROWS_AT_ONCE]):
            yield partial(_erase_some, model._base_manager.filter(pk__in=ids), campaign_id=campaign_id)


def _tables_from_the_top() -> list[type[Model]]:
    """Rows before those that they point at, near enough that no step takes much else with it."""
    owned = [
        model
        for model in reversed(apps.get_models())
        if any(field.name == "campaign" and field.related_model is Campaign for field in model._meta.fields)
    ]
    # A failed import is found again by its arrival, so that goes only with the campaign's own row.
    owned.remove(Arrival)
    return sorted(owned, key=lambda model: (model is Member, model is Entry))


def _erase_some(rows: QuerySet, *, campaign_id: UUID) -> None:
    """Under the campaign's lock, since every server does the chores."""
    Campaign.objects.select_for_update().filter(pk=campaign_id).only("pk").first()
    rows.only("pk").delete()


def _erase_account(user_id: UUID, cutoff: datetime) -> None:
    with transaction.atomic():
        user = User.objects.select_for_update().filter(pk=user_id, deleted_at__lte=cutoff).first()
        if user is None:
            return
        seats = Member.objects.including_archived().filter(user=user)
        Upload.objects.filter(member__in=seats).delete()
        for seat in seats.select_related("campaign").order_by("campaign_id"):
            actions.vacate(seat)
            # Behind the journal's back, which would keep the name that this removes.
            with translation.override(seat.campaign.language):
                seats.filter(pk=seat.pk).update(name=_("A former member"), user=None)
        user.delete()
