from play.sessions.actions import end_session, reopen_session, start_session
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
