import tempfile
from collections.abc import Iterator
from contextlib import suppress
from typing import IO
from uuid import UUID

from django.db import DatabaseError, DataError, IntegrityError, transaction
from django.db.models import Max, Q
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.jobs.actions import finish
from campaigns.jobs.models import Job
from campaigns.long_work import pacing, progress
from campaigns.models import Campaign, Entry, Member, Role
from rules.errors import Refused
from settings.packs.archives import Archive
from settings.search import index
from transfer.archive import arrivals, coherence, layout
from transfer.archive.checking import checked_row
from transfer.archive.contents import LIMITS, Manifest, Record, damaged, read_manifest, records
from transfer.archive.ids import NewIds
from transfer.archive.spool import Spool
from transfer.models import Arrival
from transfer.pragmas import sqlite_pragma

#: Ids are random, so each row lands on another page of every index. SQLite's usual cache holds 2 MB.
CACHE_KIB = 64 * 1024


@sqlite_pragma("cache_size", -CACHE_KIB)
@pacing.giving_way()
def import_campaign(user: User, file: IO[bytes], *, job: Job | None = None) -> Member:
    """Make a new campaign, with the user as GM in the seat of whoever exported it.

    It is written in short steps, and nobody has a seat there until the last, which also finishes the job.
    """
    arrivals.discard_abandoned()
    with Archive(file, LIMITS) as archive, tempfile.TemporaryFile() as scratch:
        archive.step_into_folder_of(layout.MANIFEST)
        manifest = read_manifest(archive)
        with progress.part(0, 0.05):
            ids, spool = NewIds(_ids_in(archive, manifest)), Spool(scratch)
        campaign_id = next(
            ids.of(old) for old, label in ids.known.items() if label == Campaign._meta.label_lower
        )
        with progress.part(0.05, 0.4):
            spool.add(checked_row(each, ids, archive, campaign_id) for each in _records(archive, manifest))
        try:
            with progress.part(0.4, 0.75):
                _write(spool, Arrival(campaign_id=campaign_id, job=job))
            coherence.check(campaign_id)
            with progress.part(0.75, 1):
                index.rebuild(campaign_id)
            return _settle(user, campaign_id, ids.of(manifest.seat), job)
        except Exception:
            # If the database itself is what failed, the hourly chores clear up.
            with suppress(DatabaseError):
                arrivals.discard(Q(campaign=campaign_id))
            raise


def _records(archive: Archive, manifest: Manifest) -> Iterator[Record]:
    return progress.counted(records(archive, manifest), sum(manifest.rows.values()))


def _write(spool: Spool, arrival: Arrival) -> None:
    write_campaign, *rest = spool.writes()
    try:
        with pacing.step():
            write_campaign()
            arrival.save(force_insert=True)
        pacing.in_steps(progress.counted(rest, len(rest)))
    except (IntegrityError, DataError):
        raise Refused(_("The archive is damaged: its rows contradict each other.")) from None


def _ids_in(archive: Archive, manifest: Manifest) -> dict[str, str]:
    labels = {label: label for label in layout.tables()}
    known: dict[str, str] = {}
    for record in _records(archive, manifest):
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
def _settle(user: User, campaign_id: UUID, seat_id: UUID, job: Job | None) -> Member:
    Arrival.objects.filter(campaign_id=campaign_id).delete()
    last = Entry.objects.filter(campaign_id=campaign_id).aggregate(last=Max("number"))["last"]
    # If they deleted their account meanwhile, it goes with that, as their other campaigns did.
    deleted_at = User.objects.select_for_update().get(pk=user.pk).deleted_at
    Campaign.objects.filter(pk=campaign_id).update(counter=last or 0, deleted_at=deleted_at)
    seat = Member.objects.including_archived().filter(pk=seat_id)
    seat.update(user=user, role=Role.GM, archived=False)
    gm = seat.select_related("campaign").get()
    if job:
        message = _("%(campaign)s is ready.") % {"campaign": gm.campaign}
        finish(job, message, id=str(campaign_id), name=gm.campaign.name)
    return gm
