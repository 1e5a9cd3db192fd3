import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal import journal
from campaigns.models import Audience
from characters.models import Effect, Status, Trait
from characters.wounds import records
from characters.wounds.queries import hurts
from play.harm import injuries
from play.harm.actions import damage
from play.rolls import revising
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.recording import make_roll
from rules.errors import Refused
from rules.explained import Step
from rules.wounds.systems import SYSTEMS
from tests.factories import api_of, browser_of
from tests.play.harm.infirmary import BEST, WORST, answer, deal, seen, undo_last, waiting


def post(member, character, route, **body):
    return api_of(member).post(f"/api/v1/characters/{character.pk}/{route}", body)


def test_damage_overflows_and_its_penalty_reaches_a_roll(table):
    ash = table.character(skills={"Spear": 1})
    deal(table, ash, 3)
    reply = post(table.player, ash, "damage", points=4).json()
    assert (reply["wounds"], reply["penalty"]) == (["Hurt", "Very Hurt"], -2)
    with journal(table.player, "test") as entry:
        assert make_roll(entry, Attempt(ash, "Spear", typed=[0, 0, 0, 0])).result == -1


@pytest.mark.parametrize("points", [-1, 1001, 2.5, "three", None, True])
def test_bad_damage_is_refused(table, points):
    assert post(table.gm, table.character(), "damage", points=points).status_code == 422


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_thousand_points_stop_anyone_in_any_system(table, system):
    table.use_rules(wounds=system)
    thug = table.npc()
    deal(table, thug, 1000)
    if waiting(thug):
        answer(table, thug, BEST)
    assert "Incapacitated" in seen(table, thug).conditions


def test_a_hit_is_worked_out_from_both_sheets_and_the_log_gives_the_sum(table):
    ash = table.character(attributes={"Strength": 1}, gear=[{"name": "Sword", "odf": 3}])
    birch = table.character("Birch", gear=[{"name": "Mail", "ddf": 2}])
    reply = post(table.gm, birch, "hits", attacker=str(ash.pk), weapon="sword", relative_degree=2)
    assert reply.json()["wounds"] == ["Hurt"]
    assert (
        "Relative degree +2, Strength +1, Sword +3, Damage Capacity 0, Mail −2 = 4."
        in table.log(table.other)[0]
    )


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"relative_degree": -1}, 422),
        ({"weapon": "Wand"}, 422),
        ({"faces": [1]}, 422),
        ({"relative_degree": 0}, 200),
    ],
)
def test_a_hit_that_is_none_does_no_harm(table, body, status):
    ash, thug = table.character(), table.npc()
    assert (
        post(table.gm, ash, "hits", **{"attacker": str(thug.pk), "relative_degree": 5} | body).status_code
        == status
    )
    assert seen(table, ash).wounds == ()


def test_real_damage_dice_can_be_typed_in(table):
    table.use_rules(damage_method="min-mid-max")
    ash, thug = table.character(), table.npc(gear=[{"name": "Club", "odf": 0}])
    form = {"attack": f"{thug.pk}|", "relative_degree": 6, "faces": "6 1 5"}
    assert browser_of(table.gm, htmx=True).post(table.url(f"harm/{ash.pk}/strike/"), form).status_code == 204
    assert seen(table, ash).wounds == ("Very Hurt",)


def test_a_player_learns_the_wound_but_not_a_hidden_attackers_name_or_numbers(table):
    ash = table.character()
    lurker = table.npc("Lurker", audience=Audience.GM, attributes={"Strength": 2})
    damage.strike(table.gm, ash.pk, attacker_id=lurker.pk, relative_degree=2)
    assert table.log(table.player)[0] == "Ash is hit: Hurt."
    assert "Strength +2" in table.log()[0]


def test_a_hidden_trait_keeps_the_sum_from_players(table):
    ash, thug = table.character(), table.npc(attributes={"Strength": 2})
    Trait.objects.filter(character=thug).update(audience=Audience.GM)
    damage.strike(table.gm, ash.pk, attacker_id=thug.pk, relative_degree=2)
    assert "Strength" not in table.log(table.player)[0]


@pytest.mark.parametrize("system", ["hit-points", "body-parts"])
def test_players_get_no_points_or_boxes_of_an_npc(table, system):
    table.use_rules(wounds=system)
    thug = table.npc()
    deal(table, thug, 3)
    assert seen(table, thug).rows and seen(table, thug, table.player).rows == ()
    assert "3" not in table.log(table.player)[0]


def test_several_are_hurt_in_one_action_that_undoes_as_one(table):
    victims = [table.character(), table.npc(), table.npc("Brute")]
    damage.hurt(table.gm, [each.pk for each in victims], points=5)
    assert [seen(table, each).wounds for each in victims] == [("Very Hurt",)] * 3
    undo_last(table)
    assert [seen(table, each).wounds for each in victims] == [()] * 3


def test_a_player_hurts_only_their_own_and_can_take_it_back(table):
    ash = table.character()
    with pytest.raises(PermissionDenied):
        damage.hurt(table.other, [ash.pk], grade=2)
    damage.hurt(table.player, [ash.pk], grade=2)
    undo_last(table, table.player)
    assert seen(table, ash).wounds == ()


def test_a_gritty_wound_lands_somewhere_and_armour_there_counts(table):
    table.use_rules("gritty")
    ash, thug = table.character(gear=[{"name": "Helm", "ddf": 4, "covers": ["head"]}]), table.npc()
    for part in ("head", "left leg", None):
        damage.strike(table.gm, ash.pk, attacker_id=thug.pk, relative_degree=7, location=part)
    assert seen(table, ash).wounds[:2] == ("Flesh", "Severe")
    assert all(" is hit in the " in line for line in table.log()[:3])


def test_a_bestiary_entry_and_a_full_sheet_take_no_wound(table, monkeypatch):
    with pytest.raises(Refused, match="bestiary"):
        deal(table, table.npc(is_template=True), 1)
    monkeypatch.setattr(records, "MAX_WOUNDS", 2)
    with pytest.raises(Refused, match="all that a sheet holds"):
        deal(table, table.character(), 1, 1, 1)


def test_the_end_of_a_fight_wipes_stun(table):
    table.use_rules(stun_blows=True)
    ash = table.character()
    deal(table, ash, 5, stun=True)
    assert (seen(table, ash).conditions, seen(table, ash).penalty) == (("Very Stunned",), -2)
    with journal(table.gm, "test") as entry:
        injuries.end_fight(entry, [ash])
    assert (seen(table, ash).wounds, Effect.objects.count()) == ((), 0)


def test_many_characters_take_no_more_queries_than_one(table):
    counts = []
    for size in (1, 6):
        cast = [table.npc(f"Thug {number}") for number in range(size)]
        damage.hurt(table.gm, [each.pk for each in cast], points=9)
        with CaptureQueriesContext(connection) as queries:
            hurts(table.player, cast)
        counts.append(len(queries))
    assert counts[0] == counts[1]


class TestResistance:
    @pytest.fixture(autouse=True)
    def non_linear(self, table):
        table.use_rules(wounds="non-linear")

    def test_it_is_owed_and_takes_no_penalty(self, table):
        ash = table.character()
        deal(table, ash, 16, 20, 17)
        assert [roll.difficulty for roll in waiting(ash)] == [3, 4, 3]
        answer(table, ash, BEST, BEST, BEST)
        assert (seen(table, ash).conditions, seen(table, ash).penalty) == (("Dying",), -9)

    def test_an_npcs_death_ends_its_other_rolls(self, table):
        thug = table.npc()
        deal(table, thug, 15, 9)
        answer(table, thug, WORST)
        thug.refresh_from_db()
        assert (thug.status, waiting(thug)) == (Status.DEAD, [])

    def test_a_point_that_turns_the_verdict_turns_its_consequence(self, table):
        ash = table.character()
        deal(table, ash, 9)
        answer(table, ash, [1, 0, 0, 0])
        assert seen(table, ash).conditions == ("Dying",)
        with journal(table.gm, "test") as entry:
            revising.shift(entry, Roll.objects.get(), Step("Fudge point", 1))
        assert seen(table, ash).conditions == ("Hindered",)
