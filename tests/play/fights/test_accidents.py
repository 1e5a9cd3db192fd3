"""Nothing in a fight is accepted unseen, skipped, moved or misnamed by accident."""

import pytest

from characters.models import Effect
from play.fights.actions import rolling, roster, rounds, turns, wounding
from play.harm.actions import damage
from play.rolls.actions import asking
from play.rolls.models import OwedRoll, Roll
from rules.errors import Refused
from rules.wounds.levels import Level
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed
from tests.pressing import Page


def thugs(table, *names):
    return [armed(table, name, npc=True) for name in names]


def hurt(table, character, **harm):
    damage.hurt(table.gm, [character.pk], **harm)


@pytest.mark.parametrize("route", ["accept/", "advance/"])
def test_a_screen_that_is_a_round_behind_accepts_nothing(table, route):
    fight = Brawl.started(table, [armed(table, "Ash")], thugs(table, "Thug"))
    fight.exchange(Thug=0, Ash=1)
    stale = fight.board()["fight"]["shown"]
    fight.go_on()
    fight.exchange(Thug=0, Ash=4)
    reply = browser_of(table.gm, htmx=True).post(fight.url + route, {"shown": stale, "beat": fight.beat})
    assert "changed since you saw them" in reply.text
    assert len(fight.proposed) == 1


@pytest.mark.parametrize("button", ["Accept all", "Accept and go on", "Accept"])
def test_a_wound_that_another_gm_has_changed_is_accepted_only_once_it_is_seen(table, button):
    fight = Brawl.started(table, [armed(table, "Ash")], thugs(table, "Thug", "Brute"))
    fight.exchange(Thug=2, Brute=2, Ash=0)
    stale = Page(table.gm, fight.url)
    for strike in fight.proposed:
        wounding.change(table.gm, strike.pk, grade=Level.NEAR_DEATH)
    assert "changed since you saw them" in stale.press(button).text
    assert fight.wounds("Ash") == []
    Page(table.gm, fight.url).press(button)
    assert "Near Death" in fight.wounds("Ash")


@pytest.fixture
def reeling(table):
    """Ash has just taken a wound that calls for a resistance roll."""
    table.use_rules(wounds="non-linear")
    fight = Brawl.started(table, [armed(table, "Ash")], thugs(table, "Thug"))
    fight.exchange(Thug=3, Ash=0)
    fight.go_on()
    return fight


def test_a_gritty_fight_waits_for_a_resistance_roll(table, reeling):
    assert (reeling.fight.round, reeling.status) == (1, "Waiting for a roll to resist a wound: Ash.")
    with pytest.raises(Refused, match="waits for a roll to resist"):
        reeling.go_on()
    asking.roll_owed(table.player, OwedRoll.objects.get().pk, typed=4)
    reeling.go_on()
    assert reeling.fight.round == 2


def test_the_gm_can_roll_to_resist_for_a_slow_player(table, reeling):
    Page(table.gm, reeling.url).press("Roll to resist for them")
    assert "resist" not in reeling.status
    reeling.undo()
    assert (reeling.wounds("Ash"), "resist" in reeling.status) == (["Severe"], True)


def test_a_wound_from_outside_the_exchange_holds_the_dice_too(table):
    table.use_rules(wounds="non-linear")
    fight = Brawl.started(table, [armed(table, "Ash")], thugs(table, "Thug"))
    hurt(table, fight["Ash"].character, points=5)
    assert fight.board(table.player)["moves"][0].verb == ""
    with pytest.raises(Refused, match="waits for a roll to resist"):
        fight.roll("Ash", 0)
    asking.waive_owed(table.gm, OwedRoll.objects.get().pk)
    assert fight.board(table.player)["moves"][0].verb == "Attack Thug"


def test_a_sleeper_leaves_a_fight_only_by_the_gms_hand(table):
    fight = Brawl.started(table, [armed(table, "Ash")], thugs(table, "Thug"))
    table.add(Effect, character=fight["Ash"].character, name="Asleep", stops_actions=True)
    with pytest.raises(Refused, match="can't act: Asleep"):
        roster.flee(table.player, fight["Ash"].pk)
    roster.flee(table.gm, fight["Ash"].pk)
    assert fight["Ash"].fled


def aimed_at_thug(table, structure, **weapon):
    party = [armed(table, "Ash", weapon=weapon), armed(table, "Birch", owner=table.other)]
    fight = Brawl.started(table, party, thugs(table, "Thug", "Brute"), structure=structure, npcs_answer=False)
    for name, foe in (("Ash", "Thug"), ("Thug", "Ash"), ("Birch", "Brute"), ("Brute", "Birch")):
        fight.order(name, target=str(fight[foe].pk))
    if structure != "simultaneous":
        fight.initiative(Ash=3, Birch=0, Thug=-1, Brute=-2)
    fight.roll("Ash", 4)
    return fight


@pytest.mark.parametrize("leave", [roster.flee, roster.remove])
@pytest.mark.parametrize("structure", ["alternating", "points"])
def test_in_turns_an_attack_on_a_foe_who_leaves_is_void_and_the_attacker_is_up_again(table, structure, leave):
    fight = aimed_at_thug(table, structure)
    leave(table.gm, fight["Thug"].pk)
    assert (fight.status, fight.board(table.player)["moves"][0].verb) == ("Ash is up.", "Attack Brute")
    fight.undo()
    assert fight.status == "Waiting for Thug."


def test_in_turns_an_attack_on_a_foe_who_falls_goes_to_nobody_else(table):
    fight = aimed_at_thug(table, "alternating")
    hurt(table, fight["Thug"].character, grade=Level.INCAPACITATED)
    with pytest.raises(Refused, match="nothing to roll"):
        fight.roll("Brute", 0)
    turns.take_turn(table.player, fight["Ash"].pk, beat=fight.beat)
    assert fight.status == "Birch is up."


@pytest.mark.parametrize("ranged", [False, True])
def test_in_a_round_an_attack_on_a_foe_who_flees_hits_nobody_else(table, ranged):
    fight = aimed_at_thug(table, "simultaneous", ranged=ranged)
    roster.flee(table.gm, fight["Thug"].pk)
    assert [strike.verdict for strike in fight.exchange(Brute=0, Birch=0)] == ["standoff"]
    rolling.rework(table.gm, fight.id, beat=fight.beat)
    assert fight.proposed == []


def test_a_finished_fight_shows_how_everyone_stood_at_its_end(table):
    fight = Brawl.started(table, [armed(table, "Ash")], thugs(table, "Thug"))
    hurt(table, fight["Thug"].character, grade=Level.INCAPACITATED)
    rounds.end_fight(table.gm, fight.id)
    hurt(table, fight["Ash"].character, grade=Level.NEAR_DEATH)
    board = browser_of(table.player).get(fight.url).text.partition('id="fight-log"')[0]
    assert ("Unhurt" in board, "Incapacitated" in board, "Dying" in board) == (True, True, False)
    assert fight.status == "Left standing: Party."


def test_a_minor_npcs_wound_is_proposed_and_logged_as_it_lands(table):
    fight = Brawl.started(table, [armed(table, "Ash", odf=9)], [armed(table, "Thug", npc=True, minor=True)])
    (strike,) = fight.exchange(Thug=0, Ash=4)
    assert strike.wound == "Incapacitated"
    wounding.change(table.gm, strike.pk, grade=Level.NEAR_DEATH)
    assert fight.proposed[0].wound == "Incapacitated"
    fight.go_on()
    assert "Thug is hit: Incapacitated." in str(table.last_entry().lines)
    hurt(table, table.npc("Brute", minor=True), grade=Level.NEAR_DEATH)
    assert "Brute is hit: Incapacitated." in str(table.last_entry().lines)


def test_copies_are_numbered_from_one_and_no_two_combatants_share_a_name(table):
    fight = Brawl.prepared(table, [armed(table, "Ash")], [])

    def added(**who):
        return [str(each) for each in roster.add(table.gm, fight.id, **who)]

    assert added(character=table.npc("Thug"), count=4) == ["Thug 1", "Thug 2", "Thug 3", "Thug 4"]
    assert added(name="Wolf", count=2) + added(name="Wolf", count=2) == [
        "Wolf 1",
        "Wolf 2",
        "Wolf 3",
        "Wolf 4",
    ]
    assert added(name="Bear") + added(name="Bear") == ["Bear", "Bear 2"]


@pytest.mark.parametrize("structure", ["simultaneous", "alternating"])
def test_in_an_important_fight_no_player_sees_anothers_roll(table, structure):
    ash, birch = armed(table, "Ash"), armed(table, "Birch", owner=table.other)
    fight = Brawl.started(table, [ash], [birch], structure=structure, important=True)
    if structure == "alternating":
        fight.initiative(Ash=1, Birch=0)
    fight.exchange(Ash=1, Birch=0)
    for member, name in ((table.player, "Ash"), (table.other, "Birch")):
        assert [str(roll) for roll in Roll.objects.visible_to(member).filter(important=True)] == [name]
    assert "Attack on Birch" not in browser_of(table.other).get(table.url("log/")).text
