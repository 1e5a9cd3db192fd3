import json
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import count
from typing import IO, Any

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.long_work import pacing, progress
from campaigns.models import Campaign, Entry, Member, Picture, Row
from transfer.archive import layout
from transfer.archive.player_view import rows_for_player
from transfer.snapshots import one_moment

Values = dict[str, Any]
Contents = Iterable[tuple[str, Iterable[Values]]]


@pacing.giving_way()
def export(member: Member) -> IO[bytes]:
    """A GM gets everything; a player, what they may see. A file, so that no slow download holds a lock."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the caller closes it)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive, one_moment():
        contents = _all_rows(member) if member.is_gm else rows_for_player(member)
        counts = {label: _write(archive, label, rows) for label, rows in _reported(contents, member)}
        manifest = {
            "format": layout.FORMAT,
            "version": layout.VERSION,
            "exported": timezone.now(),
            "seat": member.pk,
            "complete": member.is_gm,
            "rows": {label: written for label, written in counts.items() if written},
        }
        archive.writestr(layout.MANIFEST, json.dumps(manifest, indent=2, default=_plain))
    file.seek(0)
    return file


def _reported(contents: Contents, member: Member) -> Contents:
    """Against an estimate, since the log and its rolls are most of any campaign that takes long."""
    expected, numbers = 2 * member.campaign.counter + 1000, count()

    def reporting(rows: Iterable[Values]) -> Iterator[Values]:
        for row, done in zip(rows, numbers, strict=False):
            progress.report(done, expected)
            yield row

    return ((label, reporting(rows)) for label, rows in contents)


def _all_rows(member: Member) -> Contents:
    for label, model in layout.tables().items():
        own = {"pk" if model is Campaign else "campaign_id": member.campaign_id}
        rows: QuerySet[Row] = model._base_manager.filter(**own)
        names = [name for name in layout.columns(model) if (model, name) != (Picture, "data")]
        yield (
            label,
            rows.order_by("number" if model is Entry else "created", "pk").values(*names).iterator(500),
        )


def _write(archive: zipfile.ZipFile, label: str, rows: Iterable[Values]) -> int:
    encode = json.JSONEncoder(ensure_ascii=False, default=_plain).encode
    part, parts, written = bytearray(), 0, 0
    for row in rows:
        if label == Picture._meta.label_lower:
            row["data"] = layout.picture_path(row["id"])
            data = Picture._base_manager.values_list("data", flat=True).get(pk=row["id"])
            archive.writestr(row["data"], data, zipfile.ZIP_STORED)
        part += f"{encode(row)}\n".encode()
        written += 1
        if len(part) >= layout.PART_BYTES:
            archive.writestr(layout.part_path(label, parts := parts + 1), part)
            part.clear()
    if part:
        archive.writestr(layout.part_path(label, parts + 1), part)
    return written


def _plain(value: object) -> str:
    # Django's encoder would drop the microseconds, by which rows are ordered.
    return value.isoformat() if isinstance(value, datetime) else str(value)
