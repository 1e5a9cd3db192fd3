"""icalendar writes the calendar, and vobject, which shares none of its parsing, reads it."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import vobject
from django.utils import timezone

from accounts.models import User
from campaigns.actions.undo import undo
from campaigns.models import Campaign, Entry
from campaigns.people.actions import leave
from campaigns.web.members import preview_key
from play.plans import actions, views
from tests.access.crawl import text_of
from tests.factories import api_of, browser_of
from tests.play.plans.planning import days_on, propose
from tests.transfer.archives import files_of


def events_in(reply):
    assert reply["Content-Type"] == "text/calendar; charset=utf-8"
    return vobject.readOne(reply.text, validate=True).contents.get("vevent", [])


def fetch(feed):
    return browser_of(None).get(f"/calendar.ics?key={feed.key}")


def test_sessions_keep_their_hour_across_the_change_to_summer_time(table):
    api, path = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}"
    for starts, minutes in (
        ("03-20T19:00+01:00", 240),
        ("03-27T23:00+01:00", 300),
        ("04-03T19:00+02:00", 240),
    ):
        api.post(f"{path}/plans", {"title": "The ford", "starts": f"2027-{starts}", "minutes": minutes})

    reply, berlin = api.get(f"{path}/calendar"), ZoneInfo("Europe/Berlin")
    spans = [(each.dtstart.value, each.dtend.value) for each in events_in(reply)]
    assert [tuple(moment.astimezone(berlin).hour for moment in span) for span in spans] == [
        (19, 23),
        (23, 5),
        (19, 23),
    ]
    assert spans[2][0] == datetime(2027, 4, 3, 17, tzinfo=UTC)
    assert spans[1][1] - spans[1][0] == timedelta(minutes=300)
    assert "DTSTART:20270320T180000Z\r\n" in reply.text


def test_an_event_keeps_its_uid_and_its_sequence_rises_even_for_an_undo(table):
    feed, later = actions.make_feed(table.player), days_on(9)
    plan, first, _second = propose(table, 3, 4)
    assert events_in(fetch(feed)) == []

    seen = []
    for change in (
        lambda: actions.settle(table.gm, first),
        lambda: actions.change_times(table.gm, plan.pk, keep=[], add=[later]),
        lambda: undo(table.gm, table.last_entry().pk),
        lambda: actions.cancel(table.gm, plan.pk),
    ):
        change()
        seen += events_in(fetch(feed))
    assert {each.uid.value for each in seen} == {str(plan.pk)}
    assert [int(each.sequence.value) for each in seen] == [1, 2, 3, 4]
    assert [each.dtstart.value == later for each in seen] == [False, True, False, False]
    assert [each.status.value for each in seen] == [*["CONFIRMED"] * 3, "CANCELLED"]


def test_words_stay_words(table):
    title = "Ash, Birch; a \\ and \\n\r\nEND:VEVENT " + "雪é🎲" * 25
    actions.propose(table.gm, title=title, times=[days_on(3)], location="Flat 2, Mill Lane; ring\x07twice")
    reply = browser_of(table.player).get(table.url("plans/sessions.ics"))
    (event,) = events_in(reply)
    assert event.summary.value == title.replace("\r\n", " ")
    assert event.location.value == "Flat 2, Mill Lane; ring twice"
    assert max(map(len, reply.content.split(b"\r\n"))) <= 75


@pytest.mark.parametrize(
    "end",
    [
        actions.revoke_feed,
        leave,
        lambda member: User.objects.filter(pk=member.user_id).update(deleted_at=timezone.now()),
        lambda member: Campaign.objects.update(deleted_at=timezone.now()),
    ],
    ids=["revoked", "left", "account deleted", "campaign deleted"],
)
def test_a_feed_ends_with_its_link_seat_account_or_campaign(table, end):
    feed = actions.make_feed(table.player)
    assert fetch(feed).status_code == 200
    end(table.player)
    assert fetch(feed).status_code == 404


def test_a_feeds_key_is_in_no_journal_export_or_preview(table):
    key = actions.make_feed(table.player).key
    assert key in browser_of(table.player).get(table.url("plans/feed/")).text
    assert key not in str(list(Entry.objects.values()))
    for member in (table.gm, table.player):
        assert key.encode() not in b"".join(files_of(member).values())

    gm = browser_of(table.gm)
    session = gm.session
    session[preview_key(table.campaign.pk)] = str(table.player.pk)
    session.save()
    assert key not in text_of(gm.get(table.url("plans/feed/")))


def test_a_feed_that_fails_leaves_its_key_out_of_the_servers_log(table, monkeypatch, caplog):
    feed = actions.make_feed(table.player)
    monkeypatch.setattr(views, "calendar_for", lambda member: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        fetch(feed)
    assert "/calendar.ics" in caplog.text
    assert feed.key not in caplog.text
