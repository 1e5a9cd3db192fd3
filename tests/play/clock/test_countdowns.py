import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.undo import undo
from play.clock.actions import advance_clock, go_on, set_calendar
from play.clock.countdowns import actions
from play.clock.countdowns.queries import countdowns
from play.clock.due import what_falls_due
from play.clock.passing import Rolling
from play.clock.reminders.actions import set_reminder
from rules.calendar import Calendar, Every, Unit
from rules.errors import Refused
from rules.wounds.health import DAY, HOUR
from tests.factories import api_of, browser_of

HOURLY = Every(1, Unit.HOUR)


def filled(member):
    return [each.filled for each in countdowns(member)]


def due(member):
    member.campaign.refresh_from_db()
    return [(each.when, each.text) for each in what_falls_due(member)]


class TestCountdowns:
    def test_the_api_ticks_between_empty_and_full(self, table):
        api, url = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/countdowns"
        made = api.post(url, {"name": "The tide", "size": 3}).json()
        api.post(url, {"name": "Doom", "size": 3, "hidden": True})
        ticks = [api.post(f"/api/v1/countdowns/{made['id']}/tick", by) for by in ({}, {"by": 9}, {"by": -9})]
        assert [each.json()["filled"] for each in ticks] == [1, 3, 0]
        assert api_of(table.player).get(url).json()["items"] == [made]

    def test_an_earlier_tick_can_be_undone_by_itself(self, table):
        countdown = actions.start_countdown(table.player, name="Canoe", size=6)
        actions.tick(table.player, countdown.pk, by=2)
        first = table.last_entry()
        actions.tick(table.gm, countdown.pk)
        undo(table.player, first.pk)
        assert filled(table.other) == [1]

    def test_game_time_ticks_one_and_stops_when_it_is_full(self, table):
        actions.start_countdown(table.gm, name="Air", size=3, every=HOURLY)
        assert due(table.player) == [("Day 1, 03:00", "The countdown is full: Air")]
        assert (advance_clock(table.gm, 90), filled(table.gm)) == (90, [1])
        assert (advance_clock(table.gm, DAY), filled(table.gm)) == (90, [3])
        undo(table.gm, table.last_entry().pk)
        assert filled(table.gm) == [1]

    def test_one_that_is_opened_up_again_owes_nothing_for_the_time_that_it_was_full(self, table):
        air = actions.start_countdown(table.gm, name="Air", size=2, every=HOURLY)
        actions.tick(table.gm, air.pk, by=2)
        advance_clock(table.gm, DAY + 30)
        actions.tick(table.gm, air.pk, by=-2)
        assert advance_clock(table.gm, DAY) == 90

    def test_a_player_cant_stop_the_clock_with_one(self, table):
        with pytest.raises(PermissionDenied):
            actions.start_countdown(table.player, name="Nap", size=1, every=HOURLY)

    def test_an_edit_reveals_it_and_keeps_it_within_its_size(self, table):
        doom = actions.start_countdown(table.gm, name="Doom", size=8, hidden=True)
        actions.tick(table.gm, doom.pk, by=5)
        assert table.log(table.player) == table.log(table.other) and filled(table.player) == []
        actions.change_countdown(table.gm, doom.pk, name="Doom", size=4, hidden=False)
        assert filled(table.player) == [4]


class TestReminders:
    def test_an_advance_stops_at_each_repeat_unseen_by_players(self, table):
        set_calendar(table.gm, Calendar(year=2653, day=31))
        set_reminder(table.gm, name="Rent", at=HOUR, every=Every(1, Unit.MONTH))
        assert advance_clock(table.gm, 40 * DAY, rolling=Rolling.ALL) == HOUR
        assert "31 January 2653, 01:00: Rent" in table.log()[0]
        assert "Rent" not in "".join(table.log(table.player))
        assert (due(table.gm), due(table.player)) == ([("28 February 2653, 01:00", "Rent (every month)")], [])
        assert [go_on(table.gm), go_on(table.gm)] == [28 * DAY, 12 * DAY - HOUR]

    def test_one_that_does_not_stop_is_only_logged(self, table):
        set_reminder(table.gm, name="Full moon", at=HOUR, stops=False, hidden=False)
        assert advance_clock(table.gm, DAY) == DAY
        assert "Day 1, 01:00: Full moon" in table.log(table.player)[0] and due(table.gm) == []

    def test_the_past_is_refused(self, table):
        advance_clock(table.gm, DAY)
        with pytest.raises(Refused, match="after Day 2, 00:00"):
            set_reminder(table.gm, name="Late", at=DAY)

    def test_the_forms_take_the_worlds_own_dates(self, table):
        gm = browser_of(table.gm, htmx=True)
        advance_clock(table.gm, 9 * DAY)
        today = {"day": 27, "month": "thaw", "year": 412, "months": "Thaw, 28\r\nSun, 40", "era": "AR"}
        gm.post(table.url("clock/calendar/"), today)
        gm.post(table.url("clock/reminders/new/"), {"name": "Fair", "day": 2, "month": 2, "time": "09:30"})
        gm.post(table.url("clock/reminders/new/"), {"name": "Tax", "wait": 1, "wait_unit": "year"})
        assert due(table.gm) == [("2 Sun 412 AR, 09:30", "Fair"), ("27 Thaw 413 AR, 00:00", "Tax")]
