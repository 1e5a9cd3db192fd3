import re
from io import BytesIO
from itertools import count
from threading import BoundedSemaphore
from types import SimpleNamespace

import pytest

from play.fights import forecast_worker
from play.fights.actions import roster
from play.fights.queries import forecasts
from play.fights.state import FightState
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


def test_the_forecast_charts_a_fight_from_its_own_process_and_writes_nothing(table):
    fight = Brawl.prepared(table, [armed(table, "Ash", 9, odf=9)], [armed(table, "Thug", npc=True)])
    before = table.last_entry()
    reply = browser_of(table.gm, htmx=True).post(f"{fight.url}forecast/")
    text = " ".join(reply.content.decode().split())
    # A busy machine stops short of the full count.
    assert re.search(r"From \d+ fights. Each figure is within [\d.]+ points", text)
    assert "Half are over by round 1" in text
    assert "100 rounds is a draw" in text
    assert table.last_entry() == before


def test_a_forecast_in_mid_fight_counts_arrivals_from_now(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    roster.add(table.gm, fight.id, name="Wolf", arrives=4)
    fight.go_on()
    encounter = forecasts.encounter_of(FightState(fight.fight, table.campaign.rules))
    assert [entrant.arrives for entrant in encounter.entrants] == [1, 1, 3]


def test_a_forecast_is_refused_without_two_sides_or_while_others_run(table, monkeypatch):
    fight = Brawl.prepared(table, [armed(table, "Ash")], [])
    gm = browser_of(table.gm, htmx=True)
    assert b"two sides" in gm.post(f"{fight.url}forecast/").content
    roster.add(table.gm, fight.id, name="Wolf")
    monkeypatch.setattr(forecasts, "_running", BoundedSemaphore(0))
    assert b"Other forecasts are running" in gm.post(f"{fight.url}forecast/").content


@pytest.mark.parametrize(
    ("seconds_a_fight", "fights", "margin"),
    [(0, 2000, 2.2), (1, forecast_worker.MAX_FORECAST_SECONDS + 1, 27.2)],
)
def test_a_forecast_stops_at_its_count_or_its_time_limit_and_states_its_margin(
    table, monkeypatch, seconds_a_fight, fights, margin
):
    def in_this_process(question):
        stdin, stdout = SimpleNamespace(buffer=BytesIO(question)), SimpleNamespace(buffer=BytesIO())
        monkeypatch.setattr(forecast_worker, "sys", SimpleNamespace(stdin=stdin, stdout=stdout))
        forecast_worker.main()
        return stdout.buffer.getvalue()

    monkeypatch.setattr(forecast_worker, "os", SimpleNamespace())
    monkeypatch.setattr(
        forecast_worker, "time", SimpleNamespace(monotonic=count(step=seconds_a_fight).__next__)
    )
    monkeypatch.setattr(forecasts, "_in_a_subprocess", in_this_process)
    fight = Brawl.prepared(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    text = " ".join(browser_of(table.gm, htmx=True).post(f"{fight.url}forecast/").text.split())
    assert f"From {fights} fights. Each figure is within {margin} points" in text


def test_a_forecast_that_hangs_is_refused_and_gives_up_its_place(table, monkeypatch):
    monkeypatch.setattr(forecast_worker, "MAX_FORECAST_SECONDS", 0.001)
    monkeypatch.setattr(forecasts, "_running", BoundedSemaphore(1))
    fight = Brawl.prepared(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    for _try in range(2):
        assert "took too long" in browser_of(table.gm, htmx=True).post(f"{fight.url}forecast/").text
