import pytest

from tests.settings.rule_packs.playing import DAY, FAIR, GOOD, MEDIOCRE, POOR, Game

CAST = "Cast a spell"


@pytest.fixture
def game(table):
    return Game(table, "fudge-magic", skills={"Spell-casting": FAIR}, gifts=["Magic Potential (Fire)"])


def potential(game):
    """The track stands one above it."""
    return game.value("Potential") - 1


def test_a_miss_stuns_and_tires_but_does_not_drain(game):
    game.cast(CAST, -3, difficulty=FAIR)
    assert "Stunned" in game.effects()
    assert (game.value("Fatigue"), potential(game)) == (MEDIOCRE, 1)


def test_a_natural_minus_four_fails_and_drains_whatever_the_result(game):
    roll = game.cast(CAST, -4, difficulty=POOR, options=["Slow", "Rich mana"])
    assert roll["result"] == POOR and "fails" in roll["outcome"]
    assert potential(game) == 0 and "Fainted" in game.effects()
    game.cast("Wake from a faint", 0)
    assert "Fainted" in game.effects()
    game.cast("Wake from a faint", 1)
    assert "Fainted" not in game.effects()


def test_the_skill_counts_as_great_at_most(game):
    roll = game.cast(CAST, -1, difficulty=GOOD, options=["Slow", "Apt props", "Verse"])
    assert (roll["result"], roll["outcome"]) == (GOOD, "It works, weakened.")


def test_sure_casting_at_no_potential_is_a_coma_that_two_weeks_mend(game):
    game.mark(-1, "Potential")
    assert "works" in game.use("Sure casting")["outcome"]
    assert (potential(game), game.stage("Potential")) == (-1, "Coma")
    game.rest(14 * DAY)
    assert potential(game) == 1


@pytest.mark.parametrize(
    ("options", "natural", "lost"),
    [
        ({}, 1, 1),
        ({"Trivial spell": 1}, 1, 0),
        ({"Trivial spell": 1}, -1, 1),
        ({"Extra effort": 2}, 0, 3),
        ({"Less effort": 2}, 3, 0),
        ({"Less effort": 2}, 0, 1),
    ],
)
def test_fatigue_follows_effort_and_potency(game, options, natural, lost):
    game.cast(CAST, natural, options=options)
    assert game.value("Fatigue") == -lost
    game.rest(15 * lost or 1)
    assert game.value("Fatigue") == FAIR


def test_the_stun_lasts_a_round_outside_a_fight_too(game):
    game.cast(CAST, -1)
    game.wait(1)
    assert "Stunned" not in game.effects()


def test_a_tie_resists_control(game):
    ogre = game.table.npc(attributes={"Willpower": FAIR})
    roll = game.cast("Control a being", 0, target=ogre.pk, apply=False)
    game.resist(ogre, 0)
    assert game.post(f"rolls/{roll['id']}/apply")["outcome"] == "They resist."


def test_spell_casting_has_no_default(game):
    untaught = game.table.character("Birch", gifts=["Magic Potential"])
    assert CAST in game.moves() and CAST not in game.moves(untaught)
