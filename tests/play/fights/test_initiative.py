"""Players roll their own initiative, and the GM rolls for whoever is left."""

import pytest

from campaigns.models import Audience, Member
from characters.models import Trait
from play.fights.actions import rolling, turns
from play.fights.models import FightPhase
from play.rolls import recording
from rules.chance import GivenFaces
from rules.errors import Refused
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


@pytest.fixture
def dice(monkeypatch):
    source = GivenFaces([])
    monkeypatch.setattr(recording, "server_dice", source)
    return source.left.extend


def ambush(table, structure="alternating", **settings):
    party = [armed(table, "Ash", traits={"Reflexes": 1}), armed(table, "Birch", owner=table.other)]
    return Brawl.started(table, party, [armed(table, "Thug", npc=True)], structure=structure, **settings)


def order(fight):
    return [each["name"] for each in fight.board()["order"]]


def move(fight, member):
    (own,) = fight.board(member)["moves"]
    return own


def end_the_round(fight):
    number = fight.fight.round
    while fight.fight.round == number:
        turns.take_turn(fight.table.gm, fight.board()["moves"][0].id, beat=fight.beat)


def test_the_last_players_roll_brings_on_the_npcs_and_settles_the_order(table, dice):
    fight = ambush(table)
    assert (move(fight, table.player).verb, move(fight, table.player).steps) == (
        "Roll initiative",
        [("Reflexes", 1)],
    )
    fight.roll("Ash", "- - 0 0")
    assert (fight.status, move(fight, table.player).verb) == ("Initiative: waiting for Birch.", "")
    with pytest.raises(Refused, match="nothing to roll"):
        fight.roll("Ash", 4)
    dice([0] * 4)
    fight.roll("Birch", 1)
    assert (order(fight), fight.status) == (["Birch", "Thug", "Ash"], "Birch is up.")
    assert "".join(table.log(table.player)).count("Initiative") == 3


def test_the_gm_types_faces_for_the_rest_and_a_players_roll_stands(table, dice):
    fight, gm = ambush(table), browser_of(table.gm, htmx=True)
    fight.roll("Ash", 0)
    ids = {name: str(fight[name].pk) for name in ("Ash", "Birch", "Thug")}
    assert ids["Ash"] not in gm.get(f"{fight.url}initiative/").text
    values = {"beat": fight.beat, ids["Ash"]: "-4", ids["Thug"]: "+ + + 0"}
    assert gm.post(f"{fight.url}initiative/", values | {ids["Birch"]: "7"}).status_code == 422
    dice([-1] * 4)
    assert gm.post(f"{fight.url}initiative/", values).status_code == 204
    assert order(fight) == ["Thug", "Ash", "Birch"]


def test_a_side_is_rolled_for_by_its_quickest(table, dice):
    fight = ambush(table, by_side=True)
    assert (move(fight, table.player).hint, move(fight, table.other).verb) == (
        "For the whole side: Party",
        "",
    )
    dice([0] * 4)
    fight.roll("Ash", 0)
    assert order(fight) == ["Ash", "Birch", "Thug"]


def test_when_initiative_picks_the_structure_the_gm_still_hears_who_wants_a_story(table):
    fight = ambush(table, "initiative")
    fight.roll("Ash", 0)
    assert fight.board()["next"].label == "Roll for the NPCs"
    fight.initiative(["Party", "Foes"])
    assert fight.fight.structure == "story"


def test_players_roll_their_own_points(table, dice):
    table.use_rules("corebook")
    fight = ambush(table, "points")
    fight.roll("Ash", 4)
    assert table.log(table.other)[0] == "Points for Ash: 6 (Base +3, Dice +4, Limit −1, typed in)"
    dice([0] * 4)
    fight.roll("Birch", -1)
    assert order(fight) == ["Ash · 6", "Thug · 3", "Birch · 2"]


@pytest.mark.parametrize("reason", ["", "setting", "player", "gm"])
def test_later_rounds_wait_only_when_someone_wants_to_roll(table, reason):
    table.use_rules("corebook")
    fight = ambush(table, "points", waits_for_initiative=reason == "setting")
    if reason in ("player", "gm"):
        Member.objects.filter(pk=getattr(table, reason).pk).update(real_dice=True)
    fight.initiative(Ash=0)
    end_the_round(fight)
    assert fight.fight.stage == (FightPhase.INITIATIVE if reason else FightPhase.ROLLING)


def test_a_gm_with_real_dice_is_waited_for(table):
    Member.objects.filter(pk=table.gm.pk).update(real_dice=True)
    fight = ambush(table)
    for name, total in (("Ash", 0), ("Birch", 0)):
        fight.roll(name, total)
    assert fight.fight.stage == FightPhase.INITIATIVE
    fight.roll("Thug", 3)
    assert order(fight) == ["Thug", "Ash", "Birch"]


def test_haste_comes_before_the_dice_but_the_gm_can_still_add_surprise(table):
    table.use_rules(haste=True)
    fight = ambush(table)
    assert [strip.name for strip in move(fight, table.player).strips] == ["haste"]
    browser_of(table.other).post(
        table.url(f"fights/combatants/{fight['Birch'].pk}/orders/?only=haste"), {"haste": "True"}
    )
    assert move(fight, table.other).steps == [("Haste", 1)]
    fight.roll("Ash", 0)
    with pytest.raises(Refused, match="dice are down"):
        fight.order("Ash", haste=True)
    fight.order("Ash", by=table.gm, initiative=2)
    fight.initiative(Birch=1, Thug=0)
    assert "Initiative for Ash: Superb" in table.log(table.player)[0]


def test_a_table_without_real_dice_takes_none_for_initiative(table):
    table.use_rules(real_dice=False)
    fight = ambush(table)
    with pytest.raises(Refused, match="server throws"):
        fight.roll("Ash", 4)
    rolling.roll(table.gm, fight["Ash"].pk, beat=fight.beat, typed=4)


def test_a_hidden_gift_counts_but_is_never_named(table):
    fight = ambush(table)
    table.add(
        Trait, character=fight["Ash"].character, kind="gift", name="Combat Reflexes", audience=Audience.GM
    )
    player = browser_of(table.player)
    seen = player.get(fight.url).text
    fight.roll("Ash", 0)
    fight.initiative(Birch=1, Thug=0)
    assert order(fight)[0] == "Ash"
    assert "Combat Reflexes" not in seen + player.get(fight.url).text
