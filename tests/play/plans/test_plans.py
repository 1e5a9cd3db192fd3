from datetime import UTC, datetime

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.undo import undo
from campaigns.log import reading
from campaigns.people.actions import leave
from campaigns.tray.queries import tray_of
from play.plans import actions, queries
from play.plans.models import Plan, ProposedTime
from play.sessions.actions import end_session, start_session
from play.sessions.attendance.queries import checklist
from rules.errors import Refused
from tests.factories import api_of, browser_of, seat
from tests.play.plans.planning import days_on, propose, settled, tray
from tests.pressing import Page


def test_players_answer_from_the_tray_and_the_gm_settles_it(table):
    _plan, friday, saturday = propose(table, 3, 4)
    actions.answer(table.player, friday, reply="no")
    assert tray(table.player) == ["Can you come? The ford"]

    actions.answer(table.player, saturday, reply="yes")
    assert tray(table.player) == []
    assert tray_of(table.gm).awaited[0].awaiting == ["Second Player"]

    for time in (friday, saturday):
        actions.answer(table.gm, time, reply="maybe", member_id=table.other.pk)
    assert tray(table.gm) == ["Pick a time: The ford"]
    assert queries.upcoming(table.gm)[0].favourite.id == saturday

    actions.settle(table.gm, saturday)
    assert (tray(table.gm), tray(table.player)) == ([], ["The time is settled: The ford"])
    home = browser_of(table.other).get(table.url()).text
    assert "Coming: First Player" in home
    assert "Maybe: Second Player" in home


def test_whoever_will_miss_the_next_session_is_offered_a_loan(table):
    ash, sessions = table.character("Ash"), table.url("sessions/")
    _plan, friday = propose(table, 3)
    assert "Lend Ash" not in Page(table.player, sessions).text
    assert "lend" in Page(table.player, sessions).press("No")["X-Toast"]
    tonight = start_session(table.gm)
    assert "Lend Ash" not in Page(table.player, sessions).text
    end_session(table.gm, tonight.pk)
    Page(table.player, sessions).press("Lend Ash").press("Second Player")
    actions.answer(table.other, friday, reply="yes")
    start_session(table.gm)
    ash.refresh_from_db()
    assert ash.borrower == table.other


def test_a_freed_seat_goes_to_whoever_has_waited_longest(table):
    third = seat(table.campaign, "Third Player")
    plan, evening = propose(table, 3, seats=1)
    for player in (table.player, table.other, third, table.player):
        actions.answer(player, evening, reply="yes")
    assert (settled(third).coming, settled(third).place) == ([table.player], 2)

    actions.answer(table.player, evening, reply="maybe")
    actions.answer(table.player, evening, reply="yes")
    assert settled(third).waiting == [third, table.player]
    assert (tray(table.other), tray(third)) == (["You have a seat: The ford"], [])

    leave(table.other)
    assert (tray(third), tray(table.player)) == (["You have a seat: The ford"], [])

    actions.change_plan(table.gm, plan.pk, seats=2)
    assert tray(table.player) == ["You have a seat: The ford"]
    undo(table.gm, table.last_entry().pk)
    assert (settled(third).waiting, tray(table.player)) == ([table.player], [])


def test_a_new_time_is_asked_afresh_and_undo_brings_the_answers_back(table):
    plan, evening = propose(table, 3)
    actions.answer(table.player, evening, reply="yes")
    actions.change_times(table.gm, plan.pk, keep=[], add=[days_on(5)])
    assert (settled(table.gm).coming, tray(table.player)) == ([], ["Can you come? The ford"])

    undo(table.gm, table.last_entry().pk)
    assert (settled(table.gm).coming, tray(table.player)) == ([table.player], [])


def test_no_undo_leaves_a_plan_without_a_time(table):
    plan, *times = propose(table, 3, 4)
    actions.change_times(table.gm, plan.pk, keep=times, add=[days_on(5)])
    adding = table.last_entry()
    actions.settle(table.gm, ProposedTime.objects.last().pk)
    settling = table.last_entry()
    with pytest.raises(Refused, match="The time is settled"):
        undo(table.gm, adding.pk)

    undo(table.gm, settling.pk)
    undo(table.gm, adding.pk)
    assert [each.id for each in queries.upcoming(table.gm)[0].times] == times


def test_a_stale_dialog_keeps_the_time_that_another_gm_added(table):
    plan, first, second = propose(table, 3, 4)
    actions.change_times(table.gm, plan.pk, keep=[first, second], add=[days_on(5)])
    stale = {"initial-keep": f'["{first}", "{second}"]', "keep": second, "zone": "UTC"}
    browser_of(table.gm).post(table.url(f"plans/{plan.pk}/move/"), stale)
    kept = [each.id for each in queries.upcoming(table.gm)[0].times]
    assert (kept[0], len(kept)) == (second, 2)


def test_calling_it_off_tells_the_players_and_takes_no_more_answers(table):
    plan, evening = propose(table, 3)
    actions.cancel(table.gm, plan.pk)
    assert (tray(table.player), queries.upcoming(table.player)) == (["Called off: The ford"], [])
    with pytest.raises(Refused, match="called off"):
        actions.answer(table.player, evening, reply="yes")


def test_a_player_answers_only_for_themselves(table):
    _plan, evening = propose(table, 3)
    with pytest.raises(PermissionDenied):
        actions.answer(table.player, evening, reply="no", member_id=table.other.pk)


def test_a_plan_that_is_over_asks_nobody(table):
    _plan, evening = propose(table, -1)
    assert (tray(table.player), queries.upcoming(table.player)) == ([], [])
    with pytest.raises(Refused, match="has passed"):
        actions.answer(table.player, evening, reply="yes")


@pytest.mark.parametrize(
    ("days", "replies", "ticked"),
    [
        (0.1, ("yes", "maybe"), {"Ash"}),
        (-0.1, ("yes", "yes"), {"Ash"}),
        (0.1, ("no",), {"Birch"}),
        (7, ("yes", "no"), {"Ash", "Birch"}),
    ],
)
def test_the_answers_tick_that_evenings_attendance(table, days, replies, ticked):
    table.character("Ash")
    table.character("Birch", owner=table.other)
    _plan, evening = propose(table, days, seats=1)
    for player, reply in zip((table.player, table.other), replies, strict=False):
        actions.answer(player, evening, reply=reply)
    assert {line.name for line in checklist(table.gm, starting=True) if line.is_ticked} == ticked


def test_the_log_draws_a_time_as_a_card_and_its_words_say_utc(table):
    body = {"title": "The ford", "starts": "2099-03-27T19:00:00+01:00"}
    api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/plans", body)
    words, time = next(reading.visible_to(table.player)).lines
    assert (words.text, time.text) == ("A session is planned: The ford.", "2099-03-27 18:00 UTC")
    assert time.card.values == {"starts": "2099-03-27T18:00:00+00:00"}


@pytest.mark.parametrize("starts", ["2099-03-27T19:00", "0001-01-01T00:00+14:00", "9999-12-31T23:59-12:00"])
def test_the_api_refuses_a_time_without_an_offset_or_out_of_range(table, starts):
    body = {"title": "The ford", "starts": starts}
    assert api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/plans", body).status_code == 422
    assert not Plan.objects.exists()


@pytest.mark.parametrize(
    ("typed", "zone", "cause"),
    [
        ("2099-03-29T02:30", "Europe/Berlin", "it may not exist"),
        ("2020-03-27T19:00", "Europe/Berlin", "has passed"),
        ("2099-03-27T19:00", "Europe", "zone is unknown"),
    ],
)
def test_the_form_says_what_is_wrong_with_a_time(table, typed, zone, cause):
    values = {"title": "The ford", "minutes": 60, "time1": typed, "zone": zone}
    reply = browser_of(table.gm, htmx=True).post(table.url("plans/new/"), values)
    assert (reply.status_code, cause in reply.text) == (422, True)


def test_a_time_is_read_with_the_offset_of_its_own_day(table):
    times = {"time1": "2099-03-28T19:00", "time2": "2099-03-29T19:00", "zone": "Europe/Berlin"}
    browser_of(table.gm).post(table.url("plans/new/"), {"title": "The ford", "minutes": 60} | times)
    assert [each.starts for each in ProposedTime.objects.all()] == [
        datetime(2099, 3, 28, 18, tzinfo=UTC),
        datetime(2099, 3, 29, 17, tzinfo=UTC),
    ]


def test_a_table_without_plans_sees_none_and_pays_one_query_at_home(table, django_assert_num_queries):
    assert "/plans/" not in browser_of(table.player).get(table.url("sessions/")).text
    assert "Next session" not in browser_of(table.gm).get(table.url()).text
    with django_assert_num_queries(1):
        queries.upcoming(table.gm)
