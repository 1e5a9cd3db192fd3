from campaigns.journal import journal
from play.rolls.attempts import Attempt
from play.rolls.owed import owe, roll_owed


def test_an_owed_roll_is_rolled(table):
    ash = table.character(skills={"Sword": 1})
    with journal(table.gm, "test") as entry:
        roll = roll_owed(entry, owe(entry, Attempt(ash, "Sword", difficulty=1, important=True)), typed="+1")
    assert (roll.truth.result, roll.truth.success) == (2, True)
