from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection

from campaigns.models import Role
from play.fights.actions import rounds, wounding
from play.rolls import owed, recording
from rules.chance import GivenFaces
from rules.errors import Refused
from tests.factories import Table, browser_of, seat
from tests.play.fights.arena import Brawl, armed


def struck(table, *, by=2, orders=None, victim=None):
    """Thug hits Ash, with a damage factor of 2."""
    fight = Brawl.started(table, [victim or armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    fight.order("Thug", **orders or {})
    (strike,) = fight.exchange(Thug=by, Ash=0)
    return fight, strike


def test_a_wound_is_only_proposed_until_the_gm_accepts_it(table):
    fight, strike = struck(table)
    assert (strike.wound, fight.wounds("Ash")) == ("Hurt", [])
    with pytest.raises(PermissionDenied):
        wounding.accept(table.player, strike.pk)
    with pytest.raises(Refused, match="still proposed"):
        rounds.end_fight(table.gm, fight.id)
    wounding.accept(table.gm, strike.pk)
    assert fight.wounds("Ash") == ["Hurt"]


@pytest.mark.parametrize(
    ("change", "wounds"), [({"grade": 1}, ["Scratch"]), ({"points": 6}, ["Very Hurt"]), ({"points": 0}, [])]
)
def test_the_gm_can_change_a_wound(table, change, wounds):
    fight, strike = struck(table)
    wounding.change(table.gm, strike.pk, **change)
    fight.go_on()
    assert fight.wounds("Ash") == wounds


def test_a_dropped_wound_is_never_applied(table):
    fight, strike = struck(table)
    wounding.drop(table.gm, strike.pk)
    fight.go_on()
    assert fight.wounds("Ash") == []


def test_min_mid_max_takes_real_dice(table):
    table.use_rules(damage_method="min-mid-max")
    fight, strike = struck(table)
    with pytest.raises(Refused):
        wounding.change(table.gm, strike.pk, dice="+1")
    wounding.change(table.gm, strike.pk, dice="3 5 6")
    assert fight.proposed[0].wound == "Hurt"


@pytest.mark.django_db(transaction=True)
def test_two_gms_who_accept_one_wound_at_once_apply_it_once():
    table = Table.make()
    fight, strike = struck(table)
    together = Barrier(2)

    def accept(gm):
        together.wait()
        try:
            return wounding.accept(gm, strike.pk)
        except Refused as refusal:
            return str(refusal)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        replies = set(pool.map(accept, [table.gm, seat(table.campaign, "Second GM", Role.GM)]))
    assert (replies, fight.wounds("Ash")) == ({None, "That wound has been settled already."}, ["Hurt"])


def test_an_uncalled_hit_lands_at_random(table, monkeypatch):
    table.use_rules(hit_locations=True)
    monkeypatch.setattr(recording, "server_dice", GivenFaces([1, 1, 1, 0]))
    assert struck(table)[1].location == "head"


def test_minor_npcs_can_take_every_uncalled_hit_on_the_torso(table, monkeypatch):
    table.use_rules(hit_locations=True, minor_hits_body=True)
    monkeypatch.setattr(recording, "server_dice", GivenFaces([]))
    assert struck(table, victim=armed(table, "Ash", minor=True))[1].location == "torso"


@pytest.mark.parametrize(
    ("called", "by", "placed"), [("head", 3, "called"), ("head", 2, "choice"), ("left leg", 2, "called")]
)
def test_a_called_location_needs_its_relative_degree(table, called, by, placed):
    table.use_rules(hit_locations=True)
    assert struck(table, by=by, orders={"called": called})[1].placed == placed


def test_the_defender_chooses_once_and_armour_there_counts(table):
    table.use_rules(hit_locations=True)
    ash = table.character(
        "Ash", skills={"Fighting": 0}, gear=[{"name": "Greaves", "ddf": 3, "covers": ["leg"]}]
    )
    fight, strike = struck(table, orders={"called": "head"}, victim=ash)
    with pytest.raises(PermissionDenied):
        wounding.choose_location(table.other, strike.pk, location="head")
    wounding.choose_location(table.player, strike.pk, location="left leg")
    assert [(each.wound, each.location) for each in fight.proposed] == [("Scratch", "left leg")]
    with pytest.raises(Refused, match="settled"):
        wounding.choose_location(table.player, strike.pk, location="head")


@pytest.mark.parametrize(
    ("by", "remark"), [(2, "On the mark: eye."), (1, "It misses the eye, and lands elsewhere.")]
)
def test_a_small_part_takes_a_good_result(table, by, remark):
    table.use_rules(small_parts=True)
    assert (
        struck(table, by=by, orders={"small_part": "eye"}, victim=armed(table, "Ash", -1))[1].remark == remark
    )


def test_a_pulled_punch_stops_at_its_limit(table):
    table.use_rules(pulled_punches=True)
    assert struck(table, by=4, orders={"pulled_to": 1})[1].wound == "Scratch"


def test_an_npc_resists_at_once_and_a_player_rolls_their_own(table):
    table.use_rules(wounds="non-linear", stances=True)
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    fight.order("Thug", stance=2)
    fight.order("Ash", stance=2)
    fight.exchange(Thug=0, Ash=0)
    wounding.accept_all(table.gm, fight.id)
    assert fight.wounds("Ash") == fight.wounds("Thug") == ["Severe"]
    assert [str(roll.character) for roll in owed.waiting(table.campaign)] == ["Ash"]


def test_a_wound_proposed_under_other_rules_is_worked_out_again(table):
    fight, _strike = struck(table)
    table.use_rules(wounds="non-linear")
    fight.go_on()
    assert fight.wounds("Ash") == ["Severe"]


def test_the_gm_hurts_several_together(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True, in_scene=False)])
    caught = [fight[name].character_id for name in ("Ash", "Thug")]
    browser_of(table.gm, htmx=True).post(f"{fight.url}hurt/", {"characters": caught, "points": 3})
    assert fight.wounds("Ash") == fight.wounds("Thug") == ["Hurt"]


@pytest.mark.parametrize("structure", ["simultaneous", "alternating"])
@pytest.mark.parametrize("first", ["go on", "accept"])
def test_a_second_tap_on_the_deciding_wound_opens_no_round(table, structure, first):
    party, foes = [armed(table, "Ash", 9)], [armed(table, "Thug", npc=True)]
    fight = Brawl.started(table, party, foes, structure=structure, npcs_answer=False)
    if structure == "alternating":
        fight.initiative(Ash=1, Thug=0)
    (strike,), gm = fight.exchange(Ash=0, Thug=0), browser_of(table.gm, htmx=True)
    tap = {"beat": fight.beat}
    fight.go_on() if first == "go on" else wounding.accept(table.gm, strike.pk)
    assert gm.post(f"{fight.url}advance/", tap).status_code == 422
    assert (fight.beat, fight.board()["next"].label) == (tap["beat"], "End the fight")
    assert [gm.post(f"{fight.url}advance/", tap | {"anyway": "on"}).status_code for _ in "12"] == [204, 422]
    assert fight.fight.round == 2


def hit_at_random(table, monkeypatch):
    """Ash's blow is thrown to the helmeted head."""
    table.use_rules(hit_locations=True)
    thug = table.npc("Thug", skills={"Fighting": 0}, gear=[{"name": "Helm", "ddf": 4, "covers": ["head"]}])
    fight = Brawl.started(table, [armed(table, "Ash")], [thug])
    monkeypatch.setattr(recording, "server_dice", GivenFaces([1, 1, 1, 0, 0, 1]))
    (strike,) = fight.exchange(Thug=0, Ash=2)
    return fight, strike


def landed(fight):
    (strike,) = fight.board(fight.table.player)["strikes"]
    return strike.wound, strike.location, strike.placed


def test_the_attacker_types_in_the_location_dice_once_and_the_gm_at_will(table, monkeypatch):
    fight, strike = hit_at_random(table, monkeypatch)
    assert landed(fight) == ("No harm", "head", "rolled +3")
    wounding.type_location_dice(table.player, strike.pk, typed="+ + 0 0")
    assert landed(fight) == ("Hurt", "left arm", "+2 on real dice")
    with pytest.raises(Refused, match="settled"):
        wounding.type_location_dice(table.player, strike.pk, typed="0")
    gm, path = browser_of(table.gm, htmx=True), table.url(f"fights/strikes/{strike.pk}/change/")
    assert gm.post(path, {"location": "left arm", "location_dice": "5"}).status_code == 422
    gm.post(path, {"location": "left arm", "location_dice": "0"})
    assert landed(fight) == ("Hurt", "torso", "0 on real dice")


def test_a_table_without_real_dice_takes_none_for_a_location(table, monkeypatch):
    _fight, strike = hit_at_random(table, monkeypatch)
    table.use_rules(hit_locations=True, real_dice=False)
    with pytest.raises(Refused, match="server throws"):
        wounding.type_location_dice(table.player, strike.pk, typed="0")
