"""The odds are checked two ways: against icepool, and by feeding the real roller every possible throw."""

import contextlib
import random
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from rules.checks import Check
from rules.checks.opposed import opposed_odds
from rules.dice.notation import METHOD_WORDS, parse_method
from rules.dice.registry import DICE
from rules.errors import Refused
from rules.explained import Step

DF = icepool.Die([-1, 0, 1])
SIGN = {"+": 1, "0": 0, "-": -1}
LONGEST_RUN = 30


def table(die, tops):
    return die.map(lambda total: next(level for level, top in enumerate(tops, -4) if total <= top))


def lowest_wins(positive, negative):
    return 0 if positive == negative else positive if positive < negative else -negative


def open_ended():
    run = icepool.Die([1, 0, 0]).explode([1], depth=LONGEST_RUN) + 1
    return DF.map({1: run, -1: -run})


OTHER_DICE = {
    "3d6": lambda: table(3 @ icepool.d6, (4, 5, 7, 9, 11, 13, 15, 16, 18)),
    "d%": lambda: table(icepool.d100, (1, 6, 18, 38, 62, 82, 94, 99, 100)),
    "4d6": lambda: icepool.map(lowest_wins, icepool.d6.lowest(2), icepool.d6.lowest(2)),
    "npcd6": lambda: icepool.Die([-1, 0, 0, 0, 0, 1]) * icepool.Die([1, 1, 1, 2, 2, 3]),
    "2d6": lambda: 2 @ icepool.d6,
    "*dF": open_ended,
}


def pool(count, words):
    special, helpers, kept = [], 0, slice(None)
    for word in words:
        number = int(word[-1]) if word[-1].isdigit() else 1
        if word.startswith("set"):
            special += [icepool.Die([SIGN[sign]]) for sign in word[3:]]
        elif word.startswith(("green", "purple")):
            special += [icepool.Die([0, 0, 1] if word[0] == "g" else [0, 1, 1])] * number
        elif word.startswith("help"):
            helpers, kept = number, slice(number, None)
        elif word[:2] in ("dl", "dh", "kh", "kl"):
            slices = {
                "dl": (number, None),
                "dh": (None, -number),
                "kh": (-number, None),
                "kl": (None, number),
            }
            kept = slice(*slices[word[:2]])

    def total(faces):
        faces = faces[kept]
        return sum(faces) + ("vd+" in words and -1 in faces) - ("vd-" in words and 1 in faces)

    dice = special + [DF] * (count + helpers - len(special))
    return icepool.Pool(dice).expand().map(total, star=False) if dice else icepool.Die([0])


def twisted(total, words):
    side = "neg" if total < 0 else "pos"
    size = abs(total) // 2 if f"halve{side}" in words else abs(total) * (1 + (f"double{side}" in words))
    for word in words:
        if word == "padded":
            size = max(size - 1, 0)
        elif word == "altpadded":
            size = {0: 0, 1: 1, 2: 0}.get(size, size - 1)
    signs = sum(word.count("+" if total < 0 else "-") for word in words if word[:2] in ("v+", "v-"))
    return max(size - signs, 0) * (-1 if total < 0 else 1)


def by_icepool(notation):
    dice, *words = notation.split()
    natural = OTHER_DICE[dice]() if dice in OTHER_DICE else pool(int(dice[0]), words)
    return natural.map(lambda total: twisted(total, words))


class NeedsAnotherDie(Exception):
    pass


class Script:
    def __init__(self, faces):
        self.faces = list(faces)

    def throw(self, die):
        if not self.faces:
            raise NeedsAnotherDie(die)
        return self.faces.pop(0)


def by_rolling(check):
    chances, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        try:
            chances[check.roll(Script(faces)).result] += chance
        except NeedsAnotherDie as wanted:
            die = wanted.args[0]
            if len(faces) < LONGEST_RUN:
                waiting += [((*faces, face), chance / len(die)) for face in die]
    return dict(chances)


def combinations(count):
    generator, found = random.Random(2005), []
    while len(found) < count:
        dice = generator.choice(["4dF", "4dF", "3dF", "5dF", "*dF", "3d6"])
        words = generator.sample(
            [*METHOD_WORDS, "dl1", "kh2", "dh1", "kl3", "vd+", "vd-"], generator.randint(2, 4)
        )
        with contextlib.suppress(Refused):
            if len(parse_method(notation := " ".join([dice, *words])).hand) <= 6:
                found.append(notation)
    return found


EVERY_METHOD = [
    *(word for dice in DICE for word in dice.choices),
    *(f"4dF {word}" for word in (*METHOD_WORDS, "vd+", "vd-")),
    *("2d6", "5dF dl1", "5dF kh4", "5dF dh1", "5dF kl4", "*dF halveneg doublepos v++", "3d6 altpadded"),
]


@pytest.mark.parametrize("notation", EVERY_METHOD + combinations(50))
def test_odds_equal_icepool_and_every_possible_throw(notation):
    method = parse_method(notation)
    oracle = by_icepool(notation)
    expected = {total: oracle.probability(total) for total in oracle.outcomes()}
    rolled = by_rolling(Check(method=method))
    if method.dice.is_open_ended:
        expected, rolled = ({k: p for k, p in each.items() if abs(k) <= 10} for each in (expected, rolled))
    assert method.odds().fractions() == expected == rolled


@pytest.mark.parametrize("own", ["4dF", "3d6 padded", "*dF", "*dF halvepos v+", "*dF doublepos halveneg"])
@pytest.mark.parametrize("other", ["0dF", "4dF green", "*dF", "*dF doubleneg altpadded", "*dF halvepos"])
@pytest.mark.parametrize("minimum", [None, 2])
def test_opposed_odds_equal_icepool(own, other, minimum):
    odds = opposed_odds(
        Check((Step("Sword", 1),), parse_method(own), minimum), Check((), parse_method(other))
    )
    mine, theirs = by_icepool(own) + 1, by_icepool(other)
    wins = icepool.map(lambda a, b: a > b and (minimum is None or a >= minimum), mine, theirs)
    # icepool has to cut open-ended dice short, so there it is only very near.
    slack = Fraction(1, 3 ** (LONGEST_RUN - 2)) if "*" in own + other else 0
    assert abs(odds.win - wins.probability(True)) <= slack
    assert abs(odds.tie - (mine - theirs).probability(0)) <= slack


def test_open_ended_dice_against_each_other_are_summed_exactly():
    both = Check(method=parse_method("*dF"))
    odds = opposed_odds(both, both)
    assert (odds.win, odds.tie, odds.lose) == (Fraction(7, 18), Fraction(2, 9), Fraction(7, 18))
