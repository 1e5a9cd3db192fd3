"""The four ways to pace a fight, and choosing among them."""

from enum import StrEnum
from functools import cached_property

from rules.ruleset import Ruleset
from rules.text import gettext as _


class Structure(StrEnum):
    SIMULTANEOUS = "simultaneous"
    ALTERNATING = "alternating"
    STORY = "story"
    POINTS = "points"
    #: Not settled yet: the first initiative roll picks one of the others.
    BY_INITIATIVE = "initiative"

    @property
    def label(self) -> str:
        return {
            Structure.SIMULTANEOUS: _("Simultaneous rounds"),
            Structure.ALTERNATING: _("Alternating turns"),
            Structure.STORY: _("Story elements"),
            Structure.POINTS: _("Initiative points"),
            Structure.BY_INITIATIVE: _("Let initiative decide"),
        }[self]

    @cached_property
    def has_turns(self) -> bool:
        return self in (Structure.ALTERNATING, Structure.POINTS)

    @property
    def has_initiative(self) -> bool:
        return self.has_turns or self is Structure.BY_INITIATIVE

    def name_of_round(self, number: int) -> str:
        text = _("Segment %(number)s") if self is Structure.STORY else _("Round %(number)s")
        return text % {"number": number}


def structures_in(rules: Ruleset) -> list[Structure]:
    """Those that this table uses."""
    unused = {
        Structure.POINTS: not rules.initiative_points,
        Structure.BY_INITIATIVE: not rules.structure_by_initiative,
    }
    return [each for each in Structure if each == rules.fight_structure or not unused.get(each)]


def structure_from(
    rules: Ruleset, *, tied: bool, winner_wants_story: bool, all_want_story: bool
) -> Structure:
    if all_want_story or (not tied and winner_wants_story and rules.winner_may_choose_story):
        return Structure.STORY
    return Structure.SIMULTANEOUS if tied else Structure.ALTERNATING
