from django.db import transaction

from play.sessions.actions import end_session, rename_session, reopen_session, start_session
from tests.factories import browser_of
from tests.play.harm.infirmary import give_points
from tests.play.sessions.rolling import roll


def test_a_card_offers_a_point_and_a_feat_only_while_its_session_is_open(table):
    def offered():
        page = browser_of(table.player).get(table.url("log/")).text
        assert all((f"significant/{each.pk}/" in page) == (f"{each.pk}/point/" in page) for each in rolls)
        return [f"rolls/{each.pk}/point/" in page for each in rolls]

    ash, session = table.character(skills={"Spear": 1}), start_session(table.gm)
    rolls = [roll(table, ash, "Spear", 1)]
    give_points(table, ash)
    assert offered() == [True]
    end_session(table.gm, session.pk)
    assert str(rolls[0].pk) in table.last_entry().invalidated
    rolls.append(roll(table, ash, "Spear", 1))
    assert offered() == [False, True]
    reopen_session(table.gm, session.pk)
    assert offered() == [True, True]


def test_a_card_forgets_the_end_of_a_session_that_was_rolled_back(table):
    def is_offered():
        return f"rolls/{made.pk}/point/" in browser_of(table.player).get(table.url("log/")).text

    ash, session = table.character(skills={"Spear": 1}), start_session(table.gm)
    made = roll(table, ash, "Spear", 1)
    give_points(table, ash)
    with transaction.atomic():
        end_session(table.gm, session.pk)
        assert not is_offered()
        number = table.last_entry().number
        transaction.set_rollback(True)
    rename_session(table.gm, session.pk, title="The ford")
    assert (table.last_entry().number, is_offered()) == (number, True)
