from campaigns.journal import after_rows_change, before_entry_saved
from campaigns.people.actions import after_member_joins
from characters.registries import on_absentees_asked
from play.rolls.owed import OwedKind, after_owed_roll
from play.rolls.points import before_point_offered, before_point_spent
from play.rolls.revising import after_roll_revised
from play.rolls.undoing import before_roll_undone
from play.sessions import cards
from play.sessions.attendance.actions import note_arrivals
from play.sessions.attendance.queries import absent_last
from play.sessions.feats import keeping, rolling
from play.sessions.lending import actions as lending
from play.sessions.rolls import is_of_an_ended_session

after_owed_roll.add(rolling.FEAT, OwedKind(rolling.settle_feat, refresh=rolling.refresh_feat))
after_rows_change.add(rolling.follow_traits)
after_rows_change.add(rolling.set_aside_for_the_departed)
after_roll_revised.add(keeping.withdraw_if_failed)
before_roll_undone.add(keeping.withdraw)
before_point_spent.add(is_of_an_ended_session)
before_point_offered.add(cards.session_has_ended)
before_entry_saved.add(cards.refresh_cards)
after_member_joins.add(lending.lend_as_invited)
after_rows_change.add(lending.return_from_leavers)
after_rows_change.add(note_arrivals)
on_absentees_asked.add(absent_last)
