"""What a fighter means to do. Orders stand from round to round until someone changes them."""

from dataclasses import dataclass
from enum import StrEnum


class Action(StrEnum):
    ATTACK = "attack"
    #: Rolls to keep foes off, and can't wound.
    DEFEND = "defend"
    #: Busy with something that is no fighting, so attacks on them are unopposed.
    OTHER = "other"
    #: An attack that holds its target instead of wounding.
    GRAB = "grab"


class Tactic(StrEnum):
    NORMAL = "normal"
    ALL_OUT_OFFENCE = "all_out_offence"
    ALL_OUT_DEFENCE = "all_out_defence"


class Angle(StrEnum):
    """Where an attacker stands, as their target sees it."""

    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


class Footing(StrEnum):
    GOOD = "good"
    LEVEL = "level"
    BAD = "bad"


class Animal(StrEnum):
    NONE = ""
    CARNIVORE = "carnivore"
    PREY = "prey"


MAX_STANCE = 2


@dataclass(frozen=True, slots=True)
class Orders:
    action: Action = Action.ATTACK
    #: A fighter's id. `Field.targets` picks another when it is empty or that foe is down.
    target: str = ""
    #: Names on the sheet. Empty leaves the choice to `arms`.
    weapon: str = ""
    skill: str = ""
    defence_skill: str = ""
    tactic: Tactic = Tactic.NORMAL
    #: Added to offence and taken from defence.
    stance: int = 0
    #: Position, a blessing, or anything else that the GM allows.
    modifier: int = 0
    reason: str = ""
    #: The labels of those `field.offers` that bear on this fight.
    applies: tuple[str, ...] = ()

    called: str = ""
    small_part: str = ""
    stun: bool = False
    #: The worst wound that a pulled punch may cause.
    pulled_to: int | None = None
    sweep: bool = False
    #: Foes left undefended against, so that they don't count toward being outnumbered.
    ignored: tuple[str, ...] = ()

    #: The difficulty of this fighter's shots, in place of the field's.
    range: int | None = None
    #: How many levels harder this fighter is to shoot.
    cover: int = 0
    thrown: bool = False
    #: The GM's own least result that hits, in place of the one from Scale.
    needs: int | None = None
    unaware: bool = False

    animal: Animal = Animal.NONE
    haste: bool = False
    #: Surprise or awareness.
    initiative: int = 0
    #: Wins initiative outright.
    ambush: bool = False

    angle: Angle = Angle.FRONT
    footing: Footing = Footing.LEVEL
    moving: bool = False
    out_of_sight: bool = False
    close_allies: int = 0
    guarding: bool = False
    began_it: bool = False
