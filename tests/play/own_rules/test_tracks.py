import pytest

from campaigns.models import Audience
from characters.models import Status, Trait
from play.own_rules import actions
from play.sessions import actions as sessions
from play.tracks.models import Track
from tests.play.own_rules.seance import SANITY

DAY = 1440


def test_every_player_character_has_it_full_and_no_npc_does(seance, table):
    assert seance.tracks() == {"Sanity": {"value": 8, "max": 8, "stage": None}}
    assert seance.value(character=table.character("Later", attributes={"Willpower": -1})) == 4
    assert seance.tracks(table.npc()) == {}


def test_a_stage_reaches_every_roll_by_name(seance):
    assert seance.mark(-5)["tracks"]["Sanity"] == {"value": 3, "max": 8, "stage": "Shaken"}
    assert {"label": "Shaken", "amount": -1} in seance.roll()["steps"]
    seance.mark(1)
    assert seance.roll()["result"] == 0


def test_the_last_stage_stops_actions(seance):
    seance.mark(-99)
    assert seance.value() == 0
    assert "Catatonic" in seance.roll(status=422)["detail"]


def test_it_recovers_by_the_clock_and_saves_up_no_time_while_full(seance):
    seance.wait(DAY - 1)
    seance.mark(-6)
    seance.wait(DAY - 1)
    assert seance.value() == 2
    seance.wait(DAY + 1)
    assert (seance.value(), seance.effects()) == (4, [])


def test_the_clock_passes_by_those_who_are_away(seance, table):
    away = table.character("Away", status=Status.AWAY)
    seance.mark(-2, character=away)
    seance.wait(9 * DAY)
    assert seance.value(character=away) == 4


def test_an_activity_takes_the_place_of_the_usual_rate(seance):
    rates = [{"amount": -1, "minutes": 60}, {"amount": 2, "minutes": 60, "activity": "A fire"}]
    seance.track(name="Warmth", max=6, recovery=rates)
    seance.wait(300, activity="sleep")
    assert seance.value("Warmth") == 1
    seance.wait(60, activity="a fire")
    assert seance.value("Warmth") == 3


def test_a_rising_track_falls_back_at_the_sessions_end(seance, table):
    stages = [{"at": 2, "name": "Noticed"}, {"at": 4, "name": "Hunted", "modifier": -1}]
    seance.track(name="Heat", max=6, rising=True, stages=stages, recovery=[{"amount": 2, "per": "session"}])
    assert seance.mark(5, "Heat")["tracks"]["Heat"]["stage"] == "Hunted"
    sessions.end_session(table.gm, sessions.start_session(table.gm).pk)
    assert seance.tracks()["Heat"] == {"value": 3, "max": 6, "stage": "Noticed"}


def test_a_draining_track_lowers_its_trait_alone(seance):
    seance.track(
        name="Fatigue", drains="Health", stages=[{"at": -4, "name": "Collapsed", "stops_actions": True}]
    )
    seance.mark(-2, "Fatigue")
    assert (seance.roll("Health")["result"], seance.roll()["result"]) == (-2, 0)
    assert seance.mark(-9, "Fatigue")["tracks"]["Fatigue"] == {"value": -4, "max": 0, "stage": "Collapsed"}


def test_a_maximum_follows_a_gifts_count(seance, table):
    seance.track(name="Mana", max={"gift": "Scholarly Magic", "times": 5}, needs=["Scholarly Magic"])
    assert "Mana" not in seance.tracks()
    assert seance.value("Mana", table.character("Sage", gifts=["Scholarly Magic x2"])) == 10


def test_the_partys_track_is_one_for_all_and_its_stage_reaches_each(seance, table):
    seance.track(name="Stores", who="party", max=20, stages=[{"at": 5, "name": "Hungry", "modifier": -1}])
    birch = table.character("Birch", owner=table.other)
    seance.post(f"characters/{birch.pk}/tracks", table.other, track="stores", change=-15)
    assert (seance.value("Stores"), seance.effects(), seance.effects(birch)) == (5, ["Hungry"], ["Hungry"])


def test_a_hidden_track_hinders_its_owner_unseen(seance, table):
    seance.track(name="Taint", max=4, hidden=True, stages=[{"at": 2, "name": "Rotting", "modifier": -2}])
    seance.mark(-2, "Taint")
    roll = seance.roll()
    assert (roll["result"], roll["steps"]) == (-2, [])
    assert list(seance.tracks(member=table.player)) == ["Sanity"]
    assert not [line for line in table.log(table.player) if "Taint" in line or "Rotting" in line]
    seance.post(f"characters/{seance.ash.pk}/tracks", table.player, status=422, track="Taint", change=1)


def test_a_track_is_as_secret_as_the_gift_that_grants_it(seance, table):
    table.add(Trait, character=seance.ash, kind="gift", name="Werewolf", audience=Audience.OWNER)
    seance.track(name="Rage", max=3, needs=["Werewolf"])
    seance.mark(-1, "Rage")
    assert "Rage" in seance.tracks(member=table.player)
    assert "Rage" not in seance.tracks(member=table.other)
    assert not [line for line in table.log(table.other) if "Ash: Rage" in line]


def test_undoing_an_earlier_mark_gives_back_the_difference_and_the_stage(seance, table):
    seance.mark(-1)
    seance.mark(-4)
    middle = table.last_entry()
    seance.mark(-3)
    assert seance.effects() == ["Catatonic"]
    seance.undo(middle)
    assert (seance.value(), seance.effects()) == (4, [])


def test_an_edit_keeps_values_and_moves_follow_the_new_name(seance):
    seance.mark(-5)
    seance.post(f"tracks/{Track.objects.get().pk}", **SANITY | {"name": "Nerve", "max": 20})
    assert seance.tracks() == {"Nerve": {"value": 3, "max": 20, "stage": "Shaken"}}
    seance.use(total=1)
    assert seance.value("Nerve") == 1


def test_a_removed_track_comes_back_as_it_was(seance, table):
    seance.mark(-5)
    track = Track.objects.get()
    actions.remove_rule(table.gm, Track, track.pk)
    assert (seance.tracks(), seance.effects()) == ({}, [])
    actions.restore_rule(table.gm, Track, track.pk)
    assert (seance.value(), seance.effects()) == (3, ["Shaken"])


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"name": "sanity"}, "name"),
        ({"max": 0}, "max"),
        ({"max": None}, "max"),
        ({"max": "lots"}, "max"),
        ({"start": 9}, "start"),
        ({"stages": [{"at": 7, "name": "Never"}]}, "stages.0.at"),
        ({"stages": [{"at": 1, "name": "A"}, {"at": 1, "name": "B"}]}, "stages.1.at"),
        ({"recovery": [{"amount": 1}]}, "recovery.0.minutes"),
        ({"recovery": [{"amount": 1, "minutes": 0}]}, "recovery.0.minutes"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_track_that_makes_no_sense_is_refused_by_field(seance, change, field):
    assert seance.track(status=422, **{"name": "Luck", "max": 6} | change)["detail"].startswith(field)
