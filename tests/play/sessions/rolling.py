from campaigns.journal import journal
from play.rolls.attempts import Attempt
from play.rolls.recording import make_roll


def roll(table, character, trait, natural, *, difficulty=0, **details):
    with journal(table.gm, "roll.made") as entry:
        return make_roll(entry, Attempt(character, trait, typed=natural, difficulty=difficulty, **details))
