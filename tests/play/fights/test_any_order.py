"""People tap things in no sensible order."""

from random import Random

import pytest
from django.urls import reverse

from play.fights.models import Combatant, Strike
from play.rolls import recording
from rules.chance import RandomFaces
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed

OPTIONS = (
    "shields",
    "weapon_reach",
    "all_out",
    "stances",
    "haste",
    "small_parts",
    "hit_locations",
    "stun_blows",
)
STRUCTURES = ("simultaneous", "alternating", "story", "points", "initiative")
SYSTEMS = ("track", "non-linear", "hit-points", "body-parts")
OF_A_FIGHT = (
    "advance",
    "roll_rest",
    "roll_rest",
    "initiative",
    "rework",
    "accept_all",
    "add",
    "settings",
    "narrate",
    "range",
)
OF_A_COMBATANT = (
    *["roll"] * 6,
    "orders",
    "orders",
    "turn",
    "skip",
    "flee",
    "return",
    "reveal",
    "place",
    "remove",
)
OF_A_STRIKE = ("accept", "drop", "change", "locate", "location_dice")


def anything(chance, fight, ids):
    choices = {
        "action": ["attack", "attack", "grab", "defend", "other"],
        "target": ids,
        "tactic": ["normal", "all_out_offence", "all_out_defence"],
        "stance": [-2, 2, 9],
        "called": ["head", "tail"],
        "typed": ["+4", "- - - -", "x"],
        "dice": ["+1", "1 2 3"],
        "location_dice": ["-3", "9"],
        "points": [3, 12],
        "hidden": ["on"],
        "stun": ["on"],
        "cover": [1, 3, 4],
        "difficulty": [-1, 2, "far"],
    }
    values = {name: chance.choice(some) for name, some in choices.items() if chance.random() < 0.25}
    return values | {
        "beat": fight.beat,
        "move": chance.choice(["move", "pass"]),
        "side": chance.choice(["Party", "Foes", "Wolves"]),
        "structure": chance.choice(STRUCTURES),
        "npc_dice": chance.choice(["usual", "unrolled", "shared"]),
        **{"name": "Wolf", "level": 0, "count": 1, "room": 2, "location": "head", "npcs_answer": "on"},
    }


@pytest.mark.parametrize("seed", range(5))
def test_any_taps_in_any_order_are_done_or_refused_and_leave_the_gm_a_way_on(table, monkeypatch, seed):
    chance = Random(seed)
    monkeypatch.setattr(recording, "server_dice", RandomFaces(chance))
    options = {name: chance.random() < 0.6 for name in OPTIONS}
    table.use_rules(
        initiative_points=True, structure_by_initiative=True, wounds=chance.choice(SYSTEMS), **options
    )
    party = [armed(table, "Ash", 1), armed(table, "Birch", weapon={"ranged": True}, owner=table.other)]
    foes = [armed(table, name, npc=True) for name in ("Thug", "Brute")]
    fight = Brawl.started(table, party, foes, structure=STRUCTURES[seed % 5])
    gm, player = browser_of(table.gm, htmx=True), browser_of(table.player, htmx=True)
    for _tap in range(20):
        ids = list(Combatant.objects.including_archived().values_list("pk", flat=True))
        routes = [(name, fight.id) for name in OF_A_FIGHT]
        routes += [(name, chance.choice(ids)) for name in OF_A_COMBATANT]
        routes += [(name, strike.pk) for strike in Strike.objects.reverse()[:1] for name in OF_A_STRIKE]
        name, row = chance.choice(routes)
        values = anything(chance, fight, ids)
        only = f"?only={next(iter(values))}" if name == "orders" else ""
        reply = gm.post(reverse(f"fights:{name}", args=[table.campaign.pk, row]) + only, values)
        assert reply.status_code in (204, 404, 422), name
        if chance.random() < 0.1:
            undone = gm.post(reverse("campaigns:undo", args=[table.campaign.pk, table.last_entry().pk]))
            assert undone.status_code in (204, 404, 422)
        board = fight.board()
        narrates = board["fight"]["is_story"] and board["is_current"]
        assert board["next"] or narrates or any(move.verb or move.turn_moves for move in board["moves"]), name
    assert gm.get(fight.url).status_code == 200
    assert player.get(fight.url).status_code == (404 if fight.fight.is_secret else 200)
