import re

import pytest

from campaigns.models import Audience, Entry
from characters.models import Effect, Gear, Trait
from play.fights.actions import roster
from play.harm.actions import damage
from play.rolls.actions.importance import mark_important
from play.rolls.models import Roll
from rules.errors import Refused
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


def everything_seen_by(table, member, fight):
    client = browser_of(member)
    return "".join(
        client.get(url).content.decode() for url in (fight.url, table.url("fights/"), table.url("log/"))
    )


def told_to(member):
    return Entry.objects.told_to(member).count()


def test_a_prepared_fight_is_the_gms_alone(table):
    fight = Brawl.prepared(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    assert browser_of(table.player).get(fight.url).status_code == 404
    assert "ford" not in "".join(table.log(table.player))


@pytest.mark.parametrize("hiding", ["sheet", "numbers", "rows"])
@pytest.mark.parametrize("dice", [2, -2])
def test_a_player_sees_an_npcs_result_but_none_of_its_numbers(table, hiding, dice):
    columns = {"sheet": {"audience": Audience.GM}, "numbers": {"secret_numbers": True}, "rows": {}}[hiding]
    gear = [{"name": "Zzblade", "odf": 2, "skill": "Zzcraft"}, {"name": "Zzmail", "ddf": 1}]
    thug = table.npc("Thug", skills={"Zzcraft": 0}, gear=gear, **columns)
    for model in (Trait, Gear) if hiding != "sheet" else ():
        model.objects.filter(character=thug).update(audience=Audience.GM)
    fight = Brawl.started(table, [armed(table, "Ash")], [thug])
    assert fight.board(table.player)["moves"][0].chance == ""
    fight.exchange(Thug=dice, Ash=0)
    (strike,) = fight.board(table.player)["strikes"]
    assert (list(strike.sums), strike.sentence[-4:]) == (["defence" if dice > 0 else "attack"], "by 2")
    seen = everything_seen_by(table, table.player, fight)
    fight.go_on()
    assert not re.search("Zz(blade|craft|mail)", seen + everything_seen_by(table, table.player, fight))
    assert "Zzcraft" in everything_seen_by(table, table.gm, fight)


@pytest.mark.parametrize(
    ("model", "name", "left"),
    [(Gear, "Zzblade", {"attack"}), (Trait, "Zzcraft", {"damage"}), (Effect, "Zzrage", {"damage"})],
)
def test_hiding_a_part_of_a_sheet_later_hides_the_sums_that_name_it(table, model, name, left):
    gear = [{"name": "Zzblade", "odf": 2, "skill": "Zzcraft"}]
    ash = table.character("Ash", skills={"Zzcraft": 0}, gear=gear)
    table.add(Effect, character=ash, name="Zzrage", modifier=1)
    fight = Brawl.started(table, [ash], [armed(table, "Birch", owner=table.other)])
    fight.exchange(Ash=2, Birch=0)
    assert name in everything_seen_by(table, table.other, fight)
    model.objects.filter(name=name).update(audience=Audience.GM)
    (strike,) = fight.board(table.other)["strikes"]
    assert set(strike.sums) == {"defence", *left}
    assert name not in everything_seen_by(table, table.other, fight)
    assert len(fight.board(table.gm)["strikes"][0].sums) == 3


def test_a_fights_roll_is_not_made_important_afterwards_since_the_exchange_has_shown_it(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Birch", owner=table.other)])
    fight.roll("Ash", 1)
    roll = Roll.objects.get()
    assert "Make it important" not in everything_seen_by(table, table.gm, fight)
    with pytest.raises(Refused, match="before the dice"):
        mark_important(table.gm, roll.pk)


def test_points_of_damage_to_a_hidden_npc_stay_with_the_gm(table):
    table.use_rules(wounds="hit-points")
    fight = Brawl.started(
        table, [armed(table, "Ash")], [armed(table, "Thug", npc=True, audience=Audience.GM)]
    )
    fight.exchange(Thug=0, Ash=1)
    assert [fight.board(who)["strikes"][0].wound for who in (table.gm, table.player)] == [
        "3 damage",
        "Wounded",
    ]
    fight.go_on()
    assert "3 damage" not in everything_seen_by(table, table.player, fight)


def test_a_stance_reaches_no_opponent_before_the_roll(table):
    table.use_rules(stances=True)
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Birch", owner=table.other)])
    before, told = fight.board(table.other), told_to(table.other)
    fight.order("Ash", stance=2)
    assert (fight.board(table.other), told_to(table.other)) == (before, told)
    fight.roll("Ash", 0)
    assert "Stance" not in everything_seen_by(table, table.other, fight)
    fight.roll("Birch", 0)
    (his,) = (strike for strike in fight.board(table.other)["strikes"] if strike.attacker == "Ash")
    assert ("Stance", 2) in his.sums["attack"].steps


def test_hidden_combatants_change_nothing_that_a_player_sees_until_they_arrive(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    before, told = fight.board(table.player), told_to(table.player)
    roster.add(table.gm, fight.id, name="Wolf", count=2, arrives=2)
    fight.order("Wolf 1", target=str(fight["Ash"].pk))
    assert (fight.board(table.player), told_to(table.player)) == (before, told)
    fight.exchange(Thug=0, Ash=0)
    fight.go_on()
    assert ("Outnumbered", -2) in fight.board(table.player)["moves"][0].steps


def test_players_hear_when_an_npc_with_a_hidden_sheet_is_hurt(table):
    thug = armed(table, "Thug", npc=True, audience=Audience.GM)
    Brawl.started(table, [armed(table, "Ash")], [thug])
    damage.hurt(table.gm, [thug.pk], points=3)
    assert table.last_entry().invalidated["fights.fight"] is None


def test_the_orders_dialog_never_names_a_hidden_weapon(table):
    ash = armed(table, "Ash")
    table.add(Gear, character=ash, name="Implant", odf=4, audience="gm")
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    fight.order("Ash", by=table.gm, weapon="Implant")
    path = table.url(f"fights/combatants/{fight['Ash'].pk}/orders/")
    assert "Implant" in browser_of(table.gm, htmx=True).get(path).text
    assert "Implant" not in browser_of(table.player, htmx=True).get(path).text


@pytest.mark.parametrize("in_the_open", [True, False])
def test_an_npcs_dice_show_on_the_board_only_where_npcs_roll_in_the_open(table, in_the_open):
    table.use_rules(open_npc_dice=in_the_open)
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True, secret_numbers=True)])
    fight.exchange(Thug="++++", Ash=0)
    (strike,) = fight.board(table.player)["strikes"]
    assert [face[0] for face in strike.attack_faces] == ([1] * 4 if in_the_open else [])
    assert "attack" not in strike.sums
