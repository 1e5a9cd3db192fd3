"""A dice method: the dice, the twists on them, and a number added at the end."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rules.chance import FaceSource, GivenFaces
from rules.dice.methods.fudge import FudgeDice
from rules.dice.odds import Odds
from rules.dice.parts import Dice, Hand, Phase, Throw, Twist
from rules.dice.pools import count_pools
from rules.errors import Refused
from rules.explained import Step
from rules.ladder import MAX_LEVEL
from rules.text import gettext as _

MAX_TWISTS = 16
#: Open-ended dice are charted this far each way.
CHARTED = 10


@dataclass(frozen=True)
class Method:
    dice: Dice
    twists: tuple[Twist, ...] = ()
    shift: int = 0
    hand: Hand = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self._refuse_nonsense()
        twists = tuple(sorted(self.twists, key=lambda twist: twist.stage))
        hand = self.dice.hand()
        for twist in twists:
            hand = twist.arrange(hand)
        object.__setattr__(self, "twists", twists)
        object.__setattr__(self, "hand", hand)

    def __str__(self) -> str:
        """Notation that `parse_method` reads back."""
        shift = f"{self.shift:+d}" if self.shift else ""
        return " ".join([f"{self.dice}{shift}", *(twist.word for twist in self.twists)])

    def plus(self, *twists: Twist) -> Method:
        return replace(self, twists=(*self.twists, *twists)) if twists else self

    @property
    def drops_dice(self) -> bool:
        return any(twist.stage in (Phase.DROP, Phase.CANCEL) for twist in self.twists)

    def throw(self, source: FaceSource) -> Throw:
        throw = self.dice.throw(self.hand, source)
        if not self.drops_dice:
            return throw
        kept = Counter(self._keep(tuple(sorted(face.value for face in throw.faces))))
        faces = []
        for face in throw.faces:
            faces.append(replace(face, counts=kept[face.value] > 0))
            kept[face.value] -= 1
        return Throw(sum(face.value for face in faces if face.counts), tuple(faces))

    def from_faces(self, faces: Sequence[int]) -> Throw:
        """Real dice. Those that were set may be typed in with the rest, or left out."""
        thrown = list(faces)
        if len(thrown) == len(self.hand):
            for die in self.hand:
                if die.is_set and die.faces[0] in thrown:
                    thrown.remove(die.faces[0])
        source = GivenFaces(thrown)
        throw = self.throw(source)
        if source.left:
            raise Refused(_("More dice were typed in than %(dice)s throws.") % {"dice": self})
        return throw

    def from_total(self, natural: int) -> Throw:
        """Real dice, of which only the natural total is known."""
        possible = range(-MAX_LEVEL, MAX_LEVEL + 1) if self.dice.is_open_ended else self.naturals().ways
        if natural not in possible:
            raise Refused(
                _("%(dice)s can't total %(total)s. It runs from %(low)s to %(high)s.")
                % {"dice": self, "total": natural, "low": min(possible), "high": max(possible)}
            )
        return Throw(natural)

    def adjust(self, natural: int) -> int:
        for twist in self.twists:
            natural = twist.adjust(natural)
        return natural + self.shift

    def steps(self, natural: int) -> tuple[Step, ...]:
        """The working of `adjust`, beginning with the dice."""
        steps, total = [Step(_("Dice"), natural)], natural
        for twist in self.twists:
            if change := twist.adjust(total) - total:
                steps.append(Step(twist.label, change))
                total += change
        return (*steps, Step(_("Modifier"), self.shift)) if self.shift else tuple(steps)

    def naturals(self, reach: int = CHARTED) -> Odds:
        """Open-ended dice are counted far enough to be exact for adjusted totals within ±reach."""
        if self.drops_dice:
            return count_pools(self.hand, lambda faces: sum(self._keep(faces)))
        return self.dice.odds(self.hand, self.depth_for(reach))

    def depth_for(self, reach: int) -> int:
        """A natural total this far from zero is past ±reach, whatever the twists do to it."""
        depth = reach + 3
        while (
            self.dice.is_open_ended
            and min(abs(self.adjust(n) - self.shift) for n in (depth, -depth)) <= reach
        ):
            depth += reach + 1
        return depth

    def odds(self) -> Odds:
        """Every total. Open-ended dice give those within ten of the shift, so these add up to under 1."""
        odds = self.naturals().map(self.adjust)
        if not self.dice.is_open_ended:
            return odds
        near = {total: ways for total, ways in odds.ways.items() if abs(total - self.shift) <= CHARTED}
        return Odds(near, odds.out_of)

    def _keep(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        for twist in self.twists:
            faces = twist.keep(faces)
        return faces

    def _refuse_nonsense(self) -> None:
        if abs(self.shift) > MAX_LEVEL:
            raise Refused(_("A modifier can be ±%(most)s at most.") % {"most": MAX_LEVEL})
        if len(self.twists) > MAX_TWISTS:
            raise Refused(_("A roll can have %(most)s method words at most.") % {"most": MAX_TWISTS})
        marks: dict[str, str] = {}
        for twist in self.twists:
            words = {"word": twist.word, "dice": self.dice, "other": marks.get(twist.excludes)}
            if not (self.dice.is_fudge_pool or (self.dice.on_ladder and twist.stage >= Phase.SCALE)):
                raise Refused(_("“%(word)s” works on Fudge dice such as 4dF, not on %(dice)s.") % words)
            if twist.excludes and twist.excludes in marks:
                raise Refused(_("“%(word)s” can't be used with “%(other)s”. Choose one.") % words)
            marks[twist.excludes] = twist.word


PLAIN = Method(FudgeDice("4df"))
NO_DICE = Method(FudgeDice("0df"))
