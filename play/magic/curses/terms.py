from uuid import UUID

from pydantic import BaseModel, ConfigDict

from rules.explained import Explained
from rules.magic.curses import Spell, cost_of


class Casting(BaseModel):
    """All that the GM has settled about one casting. It waits in an owed roll as JSON."""

    model_config = ConfigDict(frozen=True)

    spell: Spell
    victims: tuple[UUID, ...]
    caster: UUID | None = None
    #: Indexes into the spell's props.
    props: tuple[int, ...] = ()
    reduction: int = 0
    ritual: int = 0
    hidden: bool = False
    modifier: int | None = None
    shape: UUID | None = None
    resumes: bool = False
    ends_when: str = ""
    only_caster_breaks: bool = False
    willpower: int | None = None

    @property
    def cost(self) -> Explained[int]:
        return cost_of(
            self.spell, (self.spell.props[index] for index in self.props), reduction=self.reduction
        )
