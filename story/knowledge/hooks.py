from collections.abc import Sequence
from uuid import UUID

from campaigns.actions.undo import after_undo
from campaigns.batches import in_batches
from campaigns.changes import changes_of
from campaigns.journal import OpenEntry, after_rows_change
from campaigns.models import Entry, Row
from campaigns.obstacles import changed_by_time
from characters.models import Character
from play.sessions.actions import after_play_ends
from play.sessions.recap import on_recap_drafted
from story.knowledge.actions.learning import follow_players
from story.knowledge.actions.showing import clear_for_the_next_scene, dismiss_old_news
from story.knowledge.models import Showing
from story.knowledge.queries.recap import recap_sections
from story.scenes.actions.playing import after_scene_changes

after_scene_changes.add(clear_for_the_next_scene)
after_play_ends.add(dismiss_old_news)
on_recap_drafted.add(recap_sections)
# What was shown by mistake can still be undone once the screens are cleared.
changed_by_time.add(Showing, ("archived",))


@after_rows_change.add
def follow_changed_characters(entry: OpenEntry, rows: Sequence[Row]) -> None:
    for changed in in_batches(row.pk for row in rows if isinstance(row, Character) and not row.is_npc):
        follow_players(entry, changed)


@after_undo.add
def follow_restored_characters(entry: OpenEntry, undone: Entry) -> None:
    label = Character._meta.label_lower
    for restored in in_batches(UUID(each["id"]) for each in changes_of(undone) if each["model"] == label):
        follow_players(entry, restored)
