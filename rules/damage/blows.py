"""A blow that has landed, and what the rules propose that it does."""

from dataclasses import dataclass

from rules.explained import Explained, Step
from rules.sheets import Gear, Sheet
from rules.wounds.health import Injury, Patient


@dataclass(frozen=True, slots=True)
class Blow:
    attacker: Sheet
    target: Patient
    #: 1 or less is a graze, where the campaign has them.
    relative_degree: int
    #: None for bare hands.
    weapon: Gear | None = None
    location: str = ""
    #: Further points, such as +2 against someone who attacked all-out, or −1 for a sweep.
    extra: tuple[Step, ...] = ()
    #: The attacker's own all-out offence: a point more, or a level more on a graze.
    all_out: bool = False
    critical: bool = False
    #: The attacker's rolled degree, which a knockout blow needs.
    result: int = 0
    stun: bool = False
    #: The worst wound level that a pulled punch may deal.
    pulled_to: int | None = None
    #: Whether the target began the round Incapacitated; None to go by how they are now.
    began_down: bool | None = None
    #: No death guard protects the helpless.
    helpless: bool = False


@dataclass(frozen=True, slots=True)
class Harm:
    """One method's reading of a blow."""

    working: Explained[int]
    grade: int
    points: int
    #: Why the wound is not simply what the sum reads as.
    notes: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Proposal:
    injury: Injury
    #: "Hurt", "Severe", "5 damage" or "No harm".
    name: str
    working: Explained[int]
    notes: tuple[str, ...] = ()
    #: The damage dice, if any were thrown.
    faces: tuple[int, ...] = ()

    @property
    def secret(self) -> bool:
        """The sum, the notes and the dice are then the GM's alone."""
        return any(step.secret for step in self.working.steps)
