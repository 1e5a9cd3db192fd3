from random import Random

import pytest
from django.apps import apps

from campaigns.actions.undo import undo
from campaigns.models import CampaignRow
from play.fights.actions import rolling, roster, turns, wounding
from play.rolls import recording
from rules.chance import RandomFaces
from rules.errors import Refused
from tests.play.fights.arena import Brawl, armed

MODELS = [
    model
    for label in ("fights", "wounds", "rolls", "characters")
    for model in apps.get_app_config(label).get_models()
    if issubclass(model, CampaignRow)
]


def state():
    return {model: list(model.objects.order_by("pk").values()) for model in MODELS}


def take_a_step(fight):
    board, gm = fight.board(), fight.table.gm
    if board["fight"]["stage"] == "initiative":
        return fight.initiative()
    if "resist" in board["fight"]["status"]:
        return rolling.roll_the_rest(gm, fight.id, beat=fight.beat)
    if board["fight"]["stage"] == "wounds":
        return fight.go_on()
    if not board["moves"]:
        return rolling.roll_the_rest(gm, fight.id, beat=fight.beat)
    (move,) = board["moves"]
    return (rolling.roll if move.verb else turns.take_turn)(gm, move.id, beat=fight.beat)


@pytest.mark.parametrize(
    ("preset", "structure", "rules"),
    [
        ("classic", "simultaneous", {"stun_blows": True, "damage_roll": "4dF"}),
        ("gritty", "alternating", {}),
        ("corebook", "points", {}),
    ],
)
def test_undo_walks_back_through_a_fight_and_restores_each_state(
    table, monkeypatch, preset, structure, rules
):
    monkeypatch.setattr(recording, "server_dice", RandomFaces(Random(3)))
    table.use_rules(preset, **rules)
    fight = Brawl.started(
        table, [armed(table, "Ash", 1)], [armed(table, "Thug", npc=True)], structure=structure
    )
    states = [state()]
    roster.add(table.gm, fight.id, name="Wolf")
    states.append(state())
    fight.order("Ash", stun=True)
    while len(states) < 9 and not fight.status.startswith("Left"):
        states.append(state())
        take_a_step(fight)
    for earlier in reversed(states):
        if fight.board()["missed"]:
            fight.undo()
        fight.undo()
        assert state() == earlier


def test_a_roll_that_led_to_an_accepted_wound_is_undone_only_after_it(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    (strike,) = fight.exchange(Thug=0, Ash=2)
    rolled = table.last_entry()
    wounding.accept(table.gm, strike.pk)
    with pytest.raises(Refused, match="later"):
        undo(table.gm, rolled.pk)
    fight.undo()
    assert (fight.wounds("Thug"), fight.proposed) == ([], [strike])
    undo(table.gm, rolled.pk)
    assert fight.status == "Waiting for Ash."


def test_undoing_the_last_step_passes_over_a_secret_stance(table):
    table.use_rules(stances=True)
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    fight.roll("Ash")
    fight.order("Ash", stance=1)
    fight.undo()
    assert fight.status == "Waiting for Ash."
