"""Every dice method. Listing one here adds it to the dice box, the roll panel and the odds page."""

from rules.dice.methods.coloured import Green, Purple
from rules.dice.methods.difference import D6LessD6
from rules.dice.methods.fudge import FudgeDice
from rules.dice.methods.helping import Drop, Help
from rules.dice.methods.npc_d6 import NpcD6
from rules.dice.methods.numbered import NumberedDice
from rules.dice.methods.open_ended import OpenEnded
from rules.dice.methods.padding import Padding
from rules.dice.methods.scaling import Scaling
from rules.dice.methods.set_dice import SetDice
from rules.dice.methods.stand_ins import FourD6, Percentile, ThreeD6
from rules.dice.methods.virtual import CancellingSigns, VirtualSigns
from rules.dice.parts import Dice, Twist

#: The first whose pattern matches is taken, so numbered dice, which match the most, come last.
DICE: tuple[type[Dice], ...] = (
    FudgeDice,
    OpenEnded,
    ThreeD6,
    FourD6,
    Percentile,
    NpcD6,
    D6LessD6,
    NumberedDice,
)

TWISTS: tuple[type[Twist], ...] = (
    VirtualSigns,
    CancellingSigns,
    Padding,
    SetDice,
    Scaling,
    Green,
    Purple,
    Help,
    Drop,
)
