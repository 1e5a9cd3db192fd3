from rules.chance import FaceSource
from rules.dice.odds import Odds
from rules.dice.parts import Dice, Die, Face, Hand, Throw
from rules.text import gettext_noop as _


class OpenEnded(Dice):
    """Throw while the first die's sign keeps coming up. The total is the length of that run."""

    pattern = r"\* ?d ?f"
    title = _("Open-ended")
    choices = {"*dF": _("Open-ended: throw while the sign holds")}
    is_open_ended = True

    def __str__(self) -> str:
        return "*dF"

    def hand(self) -> Hand:
        return (Die(),)

    def throw(self, hand: Hand, source: FaceSource) -> Throw:
        (die,) = hand
        run = [sign := die.throw(source)]
        if sign == 0:
            return Throw(0, (Face(0),))
        while (face := die.throw(source)) == sign:
            run.append(face)
        return Throw(sum(run), (*map(Face, run), Face(face, counts=False)))

    def odds(self, hand: Hand, depth: int) -> Odds:
        """Runs of `depth` or longer are counted together, at ±depth."""
        runs = {length: 2 * 3 ** (depth - length - 1) for length in range(1, depth)} | {depth: 1}
        return Odds({0: 3 ** (depth - 1)} | runs | {-length: ways for length, ways in runs.items()}, 3**depth)
