from campaigns.actions.undo import after_undo
from campaigns.house_rules.effects import after_rules_change
from campaigns.journal import after_rows_change
from campaigns.obstacles import Counter, changed_by_time, counted
from characters.registries import on_characters_serialised
from play.clock.alarms import after_time_passed, on_activities_listed
from play.tracks import marking, queries, stages
from play.tracks.models import TrackValue

after_rows_change.add(stages.follow_changes)
after_undo.add(stages.follow_undo)
after_rules_change.add(stages.follow_rules)
after_time_passed.add(marking.time_passed)
on_activities_listed.add(queries.activities)
on_characters_serialised.add(queries.tracks_json)
changed_by_time.add(TrackValue, ("banked",))
# Any offset fits, since it is read within the track's bounds.
counted.add(TrackValue, Counter("offset", lambda row, offset: True, starts_at_zero=True))
