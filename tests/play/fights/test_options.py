"""What a sheet and its points bring to a roll in a fight."""

import pytest

from campaigns.journal import journal
from campaigns.models import Audience
from characters.models import Trait
from play.fights.actions import rolling, wounding
from play.harm.actions import damage
from play.rolls import owed, points
from play.rolls.actions import spending
from play.rolls.models import Roll
from rules.errors import Refused
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


def duel(table, *, traits=None, **settings):
    party, foes = [armed(table, "Ash", traits=traits)], [armed(table, "Thug", npc=True, ddf=9)]
    return Brawl.started(table, party, foes, **settings)


def move(fight):
    (own,) = fight.board(fight.table.player)["moves"]
    return own


def orders(fight):
    return fight.table.url(f"fights/combatants/{fight['Ash'].pk}/orders/")


def test_a_gift_and_a_hurt_limb_count_once_ticked_and_carry_over(table):
    table.use_rules(wounds="body-parts")
    fight, player = duel(table), browser_of(table.player, htmx=True)
    ash = fight["Ash"].character
    table.add(Trait, character=ash, kind="gift", name="Berserker", modifier=3)
    damage.hurt(table.gm, [ash.pk], points=3, location="right arm")
    offered = dict(player.get(orders(fight)).context["form"].fields["applies"].choices)
    assert (len(offered), move(fight).level) == (2, 0)
    player.post(f"{orders(fight)}?only=applies", {"applies": list(offered)})
    assert fight.exchange(Thug=0, Ash=0)[0].attack == 2
    fight.go_on()
    assert move(fight).level == 2


def test_a_hidden_fault_counts_once_and_is_never_named(table):
    fight, player = duel(table), browser_of(table.player, htmx=True)
    ash = fight["Ash"].character
    table.add(Trait, character=ash, kind="fault", name="Zzcursed", modifier=-1, audience=Audience.GM)
    before = move(fight)
    fight.order("Ash", by=table.gm, applies=["Zzcursed"])
    assert move(fight) == before
    seen = player.get(orders(fight)).text
    assert fight.exchange(Thug=0, Ash=3)[0].attack == 2
    assert "Zzcursed" not in seen + browser_of(table.player).get(fight.url).text


@pytest.mark.parametrize(
    ("opposed_too", "unaware", "allowed"), [(True, False, True), (False, True, True), (False, False, False)]
)
def test_a_point_takes_four_where_the_table_allows_it(table, opposed_too, unaware, allowed):
    table.use_rules(fudge_points=True, points_take_four=True, take_four_opposed=opposed_too)
    fight = duel(table, npc_dice="unrolled")
    fight.order("Thug", unaware=unaware)
    with journal(table.gm, "test.awarded") as entry:
        points.award_points(entry, [fight["Ash"].character], points=1)
    assert (move(fight).four_costs is not None) == allowed
    if allowed:
        rolling.roll(table.player, fight["Ash"].pk, beat=fight.beat, takes_four=True)
        assert [strike.attack for strike in fight.proposed] == [4]
        assert "spends 1 Fudge point: +4 without rolling" in table.log(table.player)[0]
    else:
        with pytest.raises(Refused, match="can't buy"):
            rolling.roll(table.player, fight["Ash"].pk, beat=fight.beat, takes_four=True)


def test_a_point_shifts_a_fights_roll_but_buys_it_no_success(table):
    table.use_rules(fudge_points=True, points_succeed=True, points_shift=True)
    fight = duel(table, npc_dice="unrolled")
    ash = fight["Ash"].character
    with journal(table.gm, "test.awarded") as entry:
        points.award_points(entry, [ash], points=1)
    fight.roll("Ash", 1)
    roll = Roll.objects.get(character=ash)
    with pytest.raises(Refused, match="Against an opponent"):
        spending.buy_success(table.player, roll.pk, payer_id=ash.pk)
    assert spending.shift_roll(table.player, roll.pk, payer_id=ash.pk, up=True).result == roll.result + 1


@pytest.mark.parametrize(("tactics", "trait"), [(2, "Tactics"), (-1, "Perception")])
def test_an_opening_is_spotted_with_the_better_of_perception_and_tactics(table, tactics, trait):
    table.use_rules(all_out=True)
    fight = duel(table, traits={"Tactics": tactics})
    fight.order("Ash", tactic="all_out_defence")
    fight.exchange(Thug=0, Ash=0)
    assert [each.trait for each in owed.waiting(table.campaign)] == [trait]


def test_all_out_offence_can_cost_the_whole_defence(table):
    table.use_rules(all_out=True)
    fight = duel(table, structure="alternating", npcs_answer=False, offence_bares=True)
    fight.initiative(Ash=1, Thug=0)
    fight.order("Ash", tactic="all_out_offence")
    fight.exchange(Ash=-4, Thug=0)
    assert [(strike.defence, strike.degree) for strike in fight.exchange(Thug=0)] == [(None, 2)]


def test_working_an_exchange_out_again_keeps_its_location_and_damage_dice(table):
    table.use_rules(hit_locations=True, damage_roll="4dF")
    fight = duel(table)
    (strike,) = fight.exchange(Thug=2, Ash=0)
    wounding.change(table.gm, strike.pk, dice="+4", location_dice="+4")
    fight.order("Thug", modifier=1)
    rolling.rework(table.gm, fight.id, beat=fight.beat)
    (again,) = fight.board()["strikes"]
    assert (again.location, again.placed, again.sums["damage"].total) == ("head", "+4 on real dice", 9)
