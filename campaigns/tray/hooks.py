from collections.abc import Sequence

from campaigns.journal import OpenEntry, before_entry_saved
from campaigns.models import Row
from campaigns.obstacles import changed_by_time
from campaigns.readers import GMS_ONLY
from campaigns.tray.kinds import KINDS
from campaigns.tray.models import Delivery
from campaigns.tray.queries import DUTIES, topic_of

# A whisper that has been read can still be undone.
changed_by_time.add(Delivery, ("dismissed", "awaited_by_id"))


@before_entry_saved.add
def invalidate_trays(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """A tray has topics of its own, so that it isn't fetched again for what waits on someone else."""
    for row in rows:
        if isinstance(row, Delivery):
            entry.invalidate([topic_of(row.member_id)], row.readers())
            if row.awaited_by_id:
                entry.invalidate([topic_of(row.awaited_by_id)], GMS_ONLY)
        for kind in KINDS.values():
            if kind.waiting and isinstance(row, kind.model):
                entry.invalidate([DUTIES], kind.concerns(row) & row.readers())
