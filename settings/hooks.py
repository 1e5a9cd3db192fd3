from campaigns.journal import after_entry_saved
from play.clock.alarms import Alarm, on_time_passing
from play.moves.consequences.table import Tables, on_table_named
from play.sessions.models import Purpose
from play.sessions.texts import before_text_written, on_texts_read
from settings.lore import session_texts
from settings.search import index
from settings.stars.actions import journeys
from settings.tables import for_moves

after_entry_saved.add(index.keep_up)
on_texts_read.add(Purpose.RECAP, session_texts.read_the_gms)
on_texts_read.add(Purpose.PRIVATE, session_texts.read_the_gms)
on_texts_read.add(Purpose.NEXT, session_texts.read_the_gms)
on_texts_read.add(Purpose.SHARED, session_texts.read_the_tables)
before_text_written.add(session_texts.refuse_shared_secrets)
on_time_passing.add(Alarm(journeys.next_arrival, journeys.arrive))
on_table_named.add(Tables(for_moves.names, for_moves.roll))
