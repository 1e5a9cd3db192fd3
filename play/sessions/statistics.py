"""How a session's plain 4dF fell, beside how such dice should fall."""

from collections import Counter
from dataclasses import dataclass

from campaigns.models import Member
from play.sessions.models import GameSession
from play.sessions.rolls import rolls_of
from rules.checks import Check
from rules.dice.method import PLAIN


@dataclass(frozen=True)
class Bar:
    natural: int
    seen: int
    expected: float
    #: Heights, out of 100.
    seen_height: int
    expected_height: int


@dataclass(frozen=True)
class DiceStatistics:
    count: int
    mean: float
    bars: list[Bar]


def dice_statistics(member: Member, session: GameSession, **lookups: object) -> DiceStatistics | None:
    rolls = rolls_of(member, session).filter(dice=str(PLAIN), natural__isnull=False, **lookups)
    seen = Counter(natural or 0 for natural in rolls.values_list("natural", flat=True))
    if not (count := seen.total()):
        return None
    expected = {natural: float(chance * count) for natural, chance in Check().odds().fractions().items()}
    scale = 100 / max(*seen.values(), *expected.values())
    bars = [
        Bar(natural, seen[natural], due, round(seen[natural] * scale), round(due * scale))
        for natural, due in expected.items()
    ]
    return DiceStatistics(count, sum(seen.elements()) / count, bars)
