import pytest

from campaigns.actions.undo import undo
from characters.effects.actions import end_effect
from characters.models import Effect
from play.clock.actions import advance_clock
from play.magic import queries
from play.magic.shamans import actions
from play.magic.shamans.trances import state_of
from play.rolls import owed
from play.rolls.actions.asking import roll_owed
from play.rolls.models import Roll
from rules.errors import Refused
from rules.magic.shamanism import State
from tests.factories import Table, api_of


@pytest.fixture
def table(db):
    return Table.make(shamanism=True)


@pytest.fixture
def otter(table):
    skills = {"Meditation": 1, "Banish": 2, "Spirit": 0}
    return table.character("Otter", skills=skills, gifts=["Respected by the Spirits"])


@pytest.fixture
def entranced(table, otter):
    return actions.meditate(table.player, otter.pk, difficulty=2, now=True, typed=2)


def cast(table, shaman, natural, difficulty=0):
    actions.cast(
        table.player, shaman.pk, words=["Banish", "Spirit"], difficulty=difficulty, now=True, typed=natural
    )


def answer(table, natural):
    return roll_owed(table.player, owed.waiting(table.campaign).get().pk, typed=natural)


@pytest.mark.parametrize(("natural", "state"), [(2, State.IN_TRANCE), (0, State.AWAKE)])
def test_the_player_asks_the_gm_sets_the_terms_and_the_player_rolls(table, otter, natural, state):
    actions.ask_for_trance(table.player, otter.pk)
    assert len(queries.waiting(table.gm)) == 1
    actions.meditate(table.gm, otter.pk, difficulty=2, now=False)
    answer(table, natural)
    assert (state_of(otter), queries.waiting(table.gm)) == (state, [])


@pytest.mark.parametrize(
    ("natural", "told", "state"),
    [
        (0, "spell works", State.IN_TRANCE),
        (-1, "the trance holds", State.IN_TRANCE),
        (-2, "the trance breaks", State.AWAKE),
        (-4, "stuck", State.STUCK),
    ],
)
def test_banish_spirit_at_fair_against_fair(table, entranced, natural, told, state):
    cast(table, entranced, natural)
    assert told in table.log(table.other)[0]
    assert state_of(entranced) is state


def test_a_natural_minus_four_fails_however_easy_the_spell(table, entranced):
    cast(table, entranced, -4, difficulty=-4)
    assert (Roll.objects.last().success, state_of(entranced)) == (False, State.STUCK)
    undo(table.gm, table.last_entry().pk)
    assert state_of(entranced) is State.IN_TRANCE


def test_each_half_hour_brings_an_easier_try_at_waking(table, entranced):
    cast(table, entranced, -4)
    with pytest.raises(Refused, match="stuck"):
        actions.leave_trance(table.player, entranced.pk)
    assert advance_clock(table.gm, 29) == 29
    assert not owed.waiting(table.campaign)

    assert advance_clock(table.gm, 600) == 1
    assert (answer(table, 0).success, state_of(entranced)) == (False, State.STUCK)
    assert advance_clock(table.gm, 600) == 30
    assert (answer(table, 0).success, state_of(entranced)) == (True, State.AWAKE)
    assert advance_clock(table.gm, 600) == 600


def test_leaving_takes_no_roll_and_drops_a_spell_that_was_waiting(table, entranced):
    actions.cast(table.gm, entranced.pk, words=["Banish", "Spirit"], difficulty=0, now=False)
    actions.leave_trance(table.player, entranced.pk)
    assert (state_of(entranced), owed.waiting(table.campaign).count()) == (State.AWAKE, 0)
    with pytest.raises(Refused, match="enter a trance first"):
        cast(table, entranced, 0)


def test_ending_the_effect_by_hand_ends_the_trance(table, entranced):
    cast(table, entranced, -4)
    end_effect(table.gm, Effect.objects.get().pk)
    assert (state_of(entranced), advance_clock(table.gm, 60)) == (State.AWAKE, 60)


def test_it_takes_a_shaman_and_the_house_rule(table, otter):
    with pytest.raises(Refused, match="no shaman"):
        actions.ask_for_trance(table.player, table.character().pk)
    table.use_rules(shamanism=False)
    with pytest.raises(Refused, match="doesn't use"):
        actions.ask_for_trance(table.player, otter.pk)


def test_the_api_reports_the_trance_among_the_conditions(table, otter):
    api, url = api_of(table.player), f"/api/v1/characters/{otter.pk}"
    entered = api.post(f"{url}/trance", {"difficulty": "Great", "faces": [1, 1, 0, 0]})
    stuck = api.post(f"{url}/spells", {"words": ["Banish", "Spirit"], "difficulty": 0, "faces": [-1] * 4})
    assert (entered.json()["conditions"], stuck.json()["conditions"]) == (["In trance"], ["Stuck in trance"])
