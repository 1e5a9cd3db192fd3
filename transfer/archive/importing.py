import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import IO
from uuid import UUID

from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign, Entry, Member, Role
from rules.errors import Refused
from settings.packs.archives import Archive
from settings.search import index
from transfer.archive import coherence, layout
from transfer.archive.checking import checked_row
from transfer.archive.contents import LIMITS, Manifest, damaged, read_manifest, records
from transfer.archive.ids import NewIds
from transfer.archive.spool import Spool
from transfer.models import Arrival

ABANDONED_AFTER = timedelta(days=1)
CACHE_KIB = 64 * 1024


@contextmanager
def _roomy_cache() -> Iterator[None]:
    """Ids are random, so each row lands on another page of every index. SQLite's usual cache holds 2 MB."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA cache_size").fetchone()
        cursor.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA cache_size = {usual}")


@_roomy_cache()
def import_campaign(user: User, file: IO[bytes]) -> Member:
    """Make a new campaign, with the user as GM in the seat of whoever exported it."""
    _clear_abandoned()
    with Archive(file, LIMITS) as archive, tempfile.TemporaryFile() as scratch:
        archive.step_into_folder_of(layout.MANIFEST)
        manifest = read_manifest(archive)
        ids, spool = NewIds(_ids_in(archive, manifest)), Spool(scratch)
        campaign_id = next(
            ids.of(old) for old, label in ids.known.items() if label == Campaign._meta.label_lower
        )
        spool.add(checked_row(record, ids, archive, campaign_id) for record in records(archive, manifest))
        try:
            with transaction.atomic():
                spool.insert()
                coherence.check(campaign_id)
                Arrival.objects.create(campaign_id=campaign_id)
        except (IntegrityError, DataError):
            raise Refused(_("The archive is damaged: its rows contradict each other.")) from None
    # Outside the transaction, during which SQLite lets no other campaign write.
    index.rebuild(campaign_id)
    return _settle(user, campaign_id, ids.of(manifest.seat))


def _clear_abandoned() -> None:
    """An import that crashed was never acknowledged, and its campaign has no one in it."""
    abandoned = Arrival.objects.filter(created__lt=timezone.now() - ABANDONED_AFTER)
    for arrival in abandoned.select_related("campaign"):
        arrival.campaign.delete()


def _ids_in(archive: Archive, manifest: Manifest) -> dict[str, str]:
    labels = {label: label for label in layout.tables()}
    known: dict[str, str] = {}
    for record in records(archive, manifest):
        row_id = record.values.get("id")
        if not isinstance(row_id, str) or len(row_id) != 36 or not row_id.isascii() or row_id in known:
            raise damaged(record.place, _("a row needs an id of its own."))
        known[row_id] = labels[record.label]
    if (
        manifest.rows.get(Campaign._meta.label_lower) != 1
        or known.get(manifest.seat) != Member._meta.label_lower
    ):
        raise Refused(_("The archive is damaged: it must hold one campaign, and a seat for its GM."))
    return known


@transaction.atomic
def _settle(user: User, campaign_id: UUID, seat_id: UUID) -> Member:
    Arrival.objects.filter(campaign_id=campaign_id).delete()
    last = Entry.objects.filter(campaign_id=campaign_id).aggregate(last=Max("number"))["last"]
    Campaign.objects.filter(pk=campaign_id).update(counter=last or 0)
    seat = Member.objects.including_archived().filter(pk=seat_id)
    seat.update(user=user, role=Role.GM, archived=False)
    return seat.select_related("campaign").get()
