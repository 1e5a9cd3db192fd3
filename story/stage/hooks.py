import re
from collections.abc import Sequence

from campaigns.journal import SEATS, OpenEntry, before_entry_saved
from campaigns.live.stream import on_link_opened
from campaigns.models import Row
from campaigns.readers import GMS_ONLY
from story.stage.models import StageLink
from story.stage.queries import spectator_at

on_link_opened.add(re.compile(r"/stage/([\w-]{1,32})/stream/"), spectator_at)


@before_entry_saved.add
def end_revoked_streams(entry: OpenEntry, rows: Sequence[Row]) -> None:
    if any(isinstance(row, StageLink) and row.archived for row in rows):
        entry.invalidate([SEATS], GMS_ONLY)
