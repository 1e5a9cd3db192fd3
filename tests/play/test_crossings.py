"""Where two features meet, by the routes that the pages use."""

import re

import pytest
from django.urls import reverse

from characters.models import Effect, Pool
from play.conflicts.models import Conflict, Side
from play.magic.models import Curse
from play.rolls import owed
from play.rolls.models import Roll
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


@pytest.fixture
def post(table):
    def send(member, route, *rows, expect=204, spell="", **values):
        url = reverse(route, args=[table.campaign.pk, *(row.pk for row in rows)])
        reply = browser_of(member, htmx=True).post(
            url, values, query_params={"spell": spell} if spell else None
        )
        assert reply.status_code == expect, reply.text
        return reply.text

    return send


def test_no_point_is_taken_for_a_roll_whose_wound_was_accepted(table, post):
    ash = armed(table, "Ash")
    post(table.gm, "rolls:award", characters=[ash.pk], amount=1)
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    (strike,) = fight.exchange(Thug=2, Ash=0)
    post(table.gm, "fights:accept", strike)
    roll = Roll.objects.get(character=ash)
    assert "settled" in post(table.player, "rolls:spend", roll, use="up", payer=ash.pk, expect=422)
    assert Pool.objects.get(character=ash).amount == 1
    post(table.gm, "campaigns:undo", table.last_entry())
    post(table.player, "rolls:spend", roll, use="up", payer=ash.pk)
    assert "Work it out again" in browser_of(table.gm).get(fight.url).text


def test_a_changed_shape_drops_the_weapon_that_its_orders_named(table, post):
    table.use_rules(curses=True)
    ash = armed(table, "Ash", 2)
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    fight.order("Ash", weapon="Spear")
    post(table.gm, "magic:cast", spell="Shapeshifting", victims=ash.pk)
    assert "Spear: Great" not in browser_of(table.player).get(fight.url).text
    assert "weapon" not in fight["Ash"].orders
    post(table.gm, "magic:end_curse", Curse.objects.get())
    assert "Spear: Great" in browser_of(table.player).get(fight.url).text


def test_the_clock_does_not_stop_for_the_dead(table, post):
    table.use_rules(curses=True, shamanism=True)
    otter = table.character("Otter", skills={"Meditation": 1})
    post(table.gm, "magic:meditate", otter, difficulty=-2)
    post(table.player, "rolls:owed", owed.waiting(table.campaign).get(), typed="+4")
    post(table.gm, "magic:spell", otter, goal="Begone", verbs="Banish", nouns="Spirit", difficulty=0)
    post(table.player, "rolls:owed", owed.waiting(table.campaign).get(), typed="-4")
    post(table.gm, "magic:cast", spell="Sleeping", victims=otter.pk, willpower=2)
    assert Effect.objects.filter(stops_actions=True).count() == 2
    post(table.gm, "characters:status", otter, status="dead")
    post(table.gm, "clock:advance", count=3, unit=1440, rolling="npcs")
    table.campaign.refresh_from_db()
    assert (table.campaign.clock, owed.waiting(table.campaign).count()) == (3 * 1440, 0)


def test_a_sleeper_takes_no_part_in_a_conflict_unless_the_gm_rolls(table, post):
    table.use_rules("margin", curses=True)
    ash, birch = table.character(attributes={"Force": 2}), table.character("Birch", owner=table.other)
    post(table.gm, "magic:cast", spell="Sleeping", victims=ash.pk)
    terms = {"goal": "Cross", "difficulty": 3}
    assert "Sleeping" in post(table.player, "conflicts:begin", character=ash.pk, expect=422, **terms)
    post(table.other, "conflicts:begin", character=birch.pk, **terms)
    theirs = Side.objects.get()
    assert "Sleeping" in post(table.player, "conflicts:help", theirs, ash, faculty="Force", expect=422)
    post(table.gm, "conflicts:begin", character=ash.pk, **terms)
    side = Side.objects.get(character=ash)
    assert "Sleeping" in post(table.player, "conflicts:roll", side, faculty="Force", expect=422)
    post(table.gm, "conflicts:roll", side, faculty="Force")


def test_a_conflict_is_called_off_when_one_side_leaves_the_cast(table, post):
    table.use_rules("margin")
    ash, thug = table.character(), table.npc()
    post(table.player, "conflicts:begin", character=ash.pk, goal="Cross", opponent=thug.pk)
    post(table.gm, "characters:remove", thug)
    post(table.gm, "campaigns:undo", table.last_entry())
    assert Conflict.objects.get().is_open
    post(table.gm, "characters:remove", thug)
    post(table.player, "conflicts:begin", character=ash.pk, goal="Climb", difficulty=3)


def test_a_second_shape_is_refused_before_anyone_owes_a_roll_for_it(table, post):
    table.use_rules(curses=True)
    terms = {"spell": "Shapeshifting", "victims": table.character().pk}
    post(table.gm, "magic:cast", **terms)
    refusal = post(table.gm, "magic:cast", caster=table.npc().pk, difficulty=0, expect=422, **terms)
    assert "another shape already" in refusal


def test_no_point_is_taken_to_resist_a_wound_that_the_sheet_no_longer_shows(table, post):
    table.use_rules(wounds="non-linear")
    ash = table.character()
    post(table.gm, "rolls:award", characters=[ash.pk], amount=1)
    post(table.gm, "harm:damage", ash, points=5)
    resistance = owed.waiting(table.campaign).get()
    post(table.player, "rolls:owed", resistance, typed=resistance.difficulty - 1)
    table.use_rules(wounds="hit-points")
    roll = Roll.objects.get()
    assert "wound has changed" in post(table.player, "rolls:spend", roll, use="up", payer=ash.pk, expect=422)
    table.use_rules(wounds="non-linear")
    post(table.player, "rolls:spend", roll, use="up", payer=ash.pk)


def test_the_zero_on_a_strip_of_real_dice_is_a_total(table, post):
    table.use_rules(hit_locations=True)
    post(table.player, "rolls:real_dice", wanted="true", expect=200)
    fight = Brawl.started(
        table, [armed(table, "Ash", 3)], [armed(table, "Thug", npc=True)], npc_dice="unrolled"
    )

    def zero():
        return re.search(r'name="typed" value="([^"]*)">0<', browser_of(table.player).get(fight.url).text)[1]

    post(table.player, "fights:roll", fight["Ash"], beat=fight.beat, typed=zero())
    post(table.player, "fights:location_dice", *fight.proposed, typed=zero())
    assert fight.proposed[0].location_dice == 0
