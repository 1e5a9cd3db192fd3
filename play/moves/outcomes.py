"""Which outcome a use of a move has come to, as its roll stands now."""

from typing import NamedTuple

from play.moves.models import Use
from rules.own_rules.definitions import OutcomeRow
from rules.own_rules.moves import Score, row_for, score_of


class Outcome(NamedTuple):
    place: int
    row: OutcomeRow
    score: Score


def outcome_of(use: Use) -> Outcome | None:
    """None while it waits on an opponent, or on the GM's verdict."""
    roll, score = use.roll, Score()
    if roll:
        unanswered = roll.opposed and roll.opponent is None and roll.verdict is None
        if unanswered or roll.awaits_verdict or roll.stepwise:
            return None
        score = score_of(
            result=roll.truth.result or 0,
            natural=roll.truth.natural or 0,
            difficulty=roll.difficulty,
            opposed_by=roll.opponent.truth.result if roll.opponent else None,
            verdict=roll.verdict,
        )
    place = row_for(use.definition, score, use.options)
    return Outcome(place, use.definition.outcomes[place], score)
