import pickle
import tempfile
from collections.abc import Iterator
from itertools import groupby, islice
from typing import IO

from django.db import DataError, IntegrityError, transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign, Entry, Member, Picture, Role, Row
from rules.errors import Refused
from settings.packs.archives import Archive
from settings.search import index
from transfer.archive.checking import checked_row
from transfer.archive.contents import LIMITS, Manifest, damaged, read_manifest, records
from transfer.archive.ids import NewIds


def import_campaign(user: User, file: IO[bytes]) -> Member:
    """Make a new campaign, with the user as GM in the seat of whoever exported it."""
    # Every row is checked before the database is locked, and waits in a file of our own until then.
    with Archive(file, LIMITS) as archive, tempfile.TemporaryFile() as spool:
        manifest = read_manifest(archive)
        ids = NewIds(_ids_in(archive, manifest))
        for batch in _batches(archive, manifest, ids):
            pickle.dump(batch, spool)
        spool.seek(0)
        try:
            with transaction.atomic():
                return _settle(user, spool, ids, manifest)
        except (IntegrityError, DataError):
            raise Refused(_("The archive is damaged: its rows contradict each other.")) from None


def _ids_in(archive: Archive, manifest: Manifest) -> dict[str, str]:
    labels = {label: label for label in manifest.rows}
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


def _batches(archive: Archive, manifest: Manifest, ids: NewIds) -> Iterator[list[Row]]:
    rows = (checked_row(record, ids, archive) for record in records(archive, manifest))
    for model, alike in groupby(rows, type):
        while batch := list(islice(alike, 5 if model is Picture else 500)):
            yield batch


def _settle(user: User, spool: IO[bytes], ids: NewIds, manifest: Manifest) -> Member:
    campaign_id = next(ids.of(old) for old, label in ids.known.items() if label == Campaign._meta.label_lower)
    while spool.peek(1):  # type: ignore[attr-defined]
        batch = pickle.load(spool)
        for row in batch:
            row.campaign_id = campaign_id
        # Foreign keys are checked when the transaction ends, so the tables can come in any order.
        type(batch[0])._base_manager.bulk_create(batch)
    last = Entry.objects.filter(campaign_id=campaign_id).aggregate(last=Max("number"))["last"]
    Campaign.objects.filter(pk=campaign_id).update(counter=last or 0)
    index.rebuild(campaign_id)
    seat = Member.objects.including_archived().filter(pk=ids.of(manifest.seat))
    seat.update(user=user, role=Role.GM, archived=False)
    return seat.select_related("campaign").get()
