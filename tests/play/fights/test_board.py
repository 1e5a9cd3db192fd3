"""What the fight screen puts in front of each person."""

import pytest

from campaigns.models import Entry
from characters.models import Gear
from play.fights.actions import roster, rounds
from play.fights.queries import forecasts
from play.fights.state import FightState
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed

GUN = {"ranged": True}


@pytest.fixture
def firefight(table):
    pirates = [armed(table, f"Pirate {number}", npc=True, weapon=GUN) for number in (1, 2, 3)]
    return Brawl.started(table, [armed(table, "Ash", weapon=GUN)], pirates)


def move(fight):
    (own,) = fight.board(fight.table.player)["moves"]
    return own


def strips(fight):
    return {strip.name: [label for _value, label in strip.choices] for strip in move(fight).strips}


def test_the_range_and_a_targets_cover_reach_the_button_and_the_shot(table, firefight):
    rounds.set_range(table.gm, firefight.id, difficulty=1)
    firefight.order("Pirate 1", cover=1)
    assert (move(firefight).needs, move(firefight).chance) == (2, "18.5%")
    (shot,) = (each for each in firefight.exchange(Ash=1) if str(each.attacker) == "Ash")
    assert (shot.verdict, shot.remark) == ("short", "It needed Great.")


def test_the_forecast_knows_the_range(table, firefight):
    rounds.set_range(table.gm, firefight.id, difficulty=3)
    assert forecasts.encounter_of(FightState(firefight.fight, table.gm.rules)).range == 3


def test_a_shooter_under_fire_is_one_tap_from_dodging(firefight):
    assert strips(firefight)["action"] == ["Shoot", "Dodge"]
    firefight.order("Ash", action="defend")
    assert (move(firefight).verb, strips(firefight)) == ("Dodge", {"action": ["Shoot", "Dodge"]})


def test_whoever_holds_back_is_one_tap_from_attacking(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    assert strips(fight) == {}
    fight.order("Ash", action="defend")
    assert strips(fight) == {"action": ["Attack", "Only defend"]}


def test_weapons_are_offered_but_never_a_hidden_one(table, firefight):
    ash = firefight["Ash"].character
    table.add(Gear, character=ash, name="Knife", odf=1)
    table.add(Gear, character=ash, name="Implant", odf=0, audience="gm")
    assert strips(firefight)["weapon"] == ["Spear", "Knife"]


def test_in_a_crowd_hits_get_cards_and_misses_get_lines(table, firefight):
    firefight.exchange(Pirate_1=-3, Pirate_2=-3, Pirate_3=2, Ash=-1)

    def attackers(member, part):
        return [strike.attacker for strike in firefight.board(member)[part]]

    assert attackers(table.gm, "strikes") == ["Pirate 3"]
    assert attackers(table.player, "strikes") == ["Ash", "Pirate 3"]
    assert attackers(table.player, "other_strikes") == ["Pirate 1", "Pirate 2"]


def test_the_next_step_for_one_side_alone_is_to_add_foes(table):
    fight = Brawl.prepared(table, [armed(table, "Ash")], [])
    assert fight.board()["next"].route == "fights:add"
    roster.add(table.gm, fight.id, name="Wolf", count=2)
    assert fight.board()["next"].route == "fights:start"
    assert [card.initials for card in fight.board()["sides"][1]["cards"]] == ["W1", "W2"]


def test_an_open_orders_dialog_saves_only_what_was_changed_in_it(table, firefight):
    path = table.url(f"fights/combatants/{firefight['Ash'].pk}/orders/")
    browser_of(table.player).post(f"{path}?only=action", {"action": "defend"})
    shown = {"action": "attack", "modifier": 0}
    stale = shown | {f"initial-{name}": value for name, value in shown.items()}
    browser_of(table.gm).post(path, stale | {"cover": 2, "initial-cover": 0})
    assert firefight["Ash"].orders == {"action": "defend", "cover": 2}


def test_a_defender_is_told_who_attacks_and_asked_nothing_else(table):
    thugs = [armed(table, name, npc=True) for name in ("Thug", "Brute")]
    fight = Brawl.started(table, [armed(table, "Ash")], thugs, structure="alternating")
    fight.initiative(Ash=0, Thug=4, Brute=-4)
    fight.roll("Thug", 0)
    assert (move(fight).verb, strips(fight)) == ("Defend against Thug", {})


def test_the_end_names_the_fallen_whom_the_table_saw(table):
    fight = Brawl.started(table, [armed(table, "Ash", 9)], [armed(table, "Thug", npc=True)])
    roster.add(table.gm, fight.id, name="Lurker", hidden=True)
    fight.exchange(Thug=0, Ash=0)
    fight.go_on()
    rounds.end_fight(table.gm, fight.id)
    assert (
        Entry.objects.get(kind="fight.ended").lines[-1]["text"] == "The fight is over: The ford. Down: Thug."
    )
