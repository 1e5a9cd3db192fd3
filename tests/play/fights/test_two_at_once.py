import pytest

from characters.models import Effect
from play.fights.actions import roster, rounds
from play.fights.forms.fights import NewFightForm
from play.fights.panels import on_the_table
from rules.errors import Refused
from settings.bestiary.actions.spawning import spawn_into_fight
from tests.play.fights.arena import Brawl, armed


@pytest.fixture
def fights(table):
    """Ash is at the ford, and Birch at the gate."""
    ford = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    gate = Brawl.started(table, [armed(table, "Birch", owner=table.other)], [armed(table, "Guard", npc=True)])
    rounds.change_fight(table.gm, gate.id, name="The gate")
    return ford, gate


def test_each_fight_keeps_its_own_dice_rounds_and_undo(table, fights):
    ford, gate = fights
    ford.roll("Thug", 0)
    gate.exchange(Guard=0, Birch=2)
    ford.roll("Ash", 0)
    gate.go_on()
    assert (ford.fight.round, gate.fight.round, len(gate.wounds("Guard"))) == (1, 2, 1)
    assert "The gate: Round 2" in str(table.last_entry().lines)
    ford.undo()
    assert (ford.status, gate.fight.round) == ("Waiting for Ash.", 2)


def test_a_players_table_leads_with_their_own_fight_and_the_gms_has_both(table, fights):
    def shown(member):
        values = on_the_table(member)
        return [each["fight"]["name"] for each in values["boards"]], [
            each["name"] for each in values["other_fights"]
        ]

    assert shown(table.player) == (["The ford"], ["The gate"])
    assert shown(table.other) == (["The gate"], ["The ford"])
    assert shown(table.gm) == (["The gate", "The ford"], [])


def test_a_player_leaves_one_fight_for_another_and_then_lives_by_its_rounds(table, fights):
    ford, gate = fights
    ash = ford["Ash"].character
    assert gate.board(table.player)["joiners"] == []
    with pytest.raises(Refused, match="in another fight"):
        roster.join(table.player, gate.id, ash.pk)
    roster.flee(table.player, ford["Ash"].pk)
    roster.join(table.player, gate.id, ash.pk)
    with pytest.raises(Refused, match="in another fight"):
        roster.flee(table.player, ford["Ash"].pk, back=True)
    rage = table.add(Effect, character=ash, name="Rage", rounds=3, ends_with_fight=True)
    for _round in range(2):
        rounds.advance(table.gm, ford.id, beat=ford.beat, anyway=True)
        gate.go_on()
    rounds.end_fight(table.gm, ford.id)
    assert Effect.objects.get(pk=rage.pk).rounds == 2


def test_a_new_fight_ticks_only_those_who_are_free(table, fights):
    cedar = armed(table, "Cedar")
    assert list(NewFightForm(member=table.gm)["characters"].initial) == [cedar]


def test_the_bestiary_does_not_guess_which_fight_is_meant(table, fights):
    with pytest.raises(Refused, match="Several fights are on"):
        spawn_into_fight(table.gm, table.npc("Wolf", is_template=True).pk)
