"""Removing for good what was deleted long enough ago.

A campaign goes a few rows at a time, so that other tables keep playing. Its own row goes last, so
an erasure that is cut short is taken up again.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Model, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import GRACE_PERIOD, Token, User
from campaigns import wake
from campaigns.batches import BATCH
from campaigns.jobs import actions as jobs
from campaigns.jobs.models import Job
from campaigns.models import Campaign, Entry, Member, Picture
from settings.search import fulltext
from transfer.deletion import actions
from transfer.models import Upload

PICTURES_AT_ONCE = 20


def erase_what_is_due() -> None:
    cutoff = timezone.now() - GRACE_PERIOD
    campaigns = list(Campaign.objects.filter(deleted_at__lte=cutoff).values_list("pk", flat=True))
    users = list(User.objects.filter(deleted_at__lte=cutoff).values_list("pk", flat=True))
    if not (campaigns or users):
        return
    with _overwriting():
        for campaign_id in campaigns:
            _erase_campaign(campaign_id, cutoff)
        for user_id in users:
            _erase_account(user_id, cutoff)
        fulltext.drop_removed_words()


@contextmanager
def _overwriting() -> Iterator[None]:
    """Left to itself, SQLite may only mark a row's place in the file as free."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA secure_delete").fetchone()
        cursor.execute("PRAGMA secure_delete = ON")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA secure_delete = {usual}")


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
    for model in _tables_from_the_top():
        rows = model._base_manager.filter(campaign=campaign_id).order_by()
        while _erase_some(rows, under=due):
            pass
    Campaign.objects.filter(pk=campaign_id).delete()


def _tables_from_the_top() -> list[type[Model]]:
    """Rows before those that they point at, near enough that no step takes much else with it."""
    owned = [
        model
        for model in reversed(apps.get_models())
        if any(field.name == "campaign" and field.related_model is Campaign for field in model._meta.fields)
    ]
    return sorted(owned, key=lambda model: (model is Member, model is Entry))


@transaction.atomic
def _erase_some(rows: QuerySet, *, under: QuerySet[Campaign]) -> bool:
    """Under the campaign's lock, since every worker does the chores."""
    under.first()
    ids = list(rows.values_list("pk", flat=True)[: PICTURES_AT_ONCE if rows.model is Picture else BATCH])
    rows.model._base_manager.filter(pk__in=ids).only("pk").delete()
    return bool(ids)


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
