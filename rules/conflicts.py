"""Margin conflicts: aptitude + faculty + 4dF on each side, and the margin between them decides."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from rules.explained import Step
from rules.ruleset import Ruleset
from rules.sheets import Trait
from rules.text import gettext as _
from rules.text import gettext_noop
from rules.wounds.systems.margin import choices_for

DIFFICULTIES = {
    3: gettext_noop("Routine"),
    4: gettext_noop("Easy"),
    5: gettext_noop("Harder"),
    6: gettext_noop("Difficult"),
    7: gettext_noop("Challenging"),
    8: gettext_noop("Knotty problem"),
    9: gettext_noop("Not for the faint-hearted"),
    10: gettext_noop("Near the limit"),
}

#: The least margin of each band, with its name for the winner and for the loser.
_BANDS = (
    (7, gettext_noop("Triumph"), gettext_noop("Catastrophe")),
    (5, gettext_noop("Decisive success"), gettext_noop("Decisive failure")),
    (3, gettext_noop("Clear success"), gettext_noop("Clear failure")),
    (1, gettext_noop("Qualified success"), gettext_noop("Qualified failure")),
    (0, gettext_noop("Draw"), gettext_noop("Draw")),
)
_EASY = 4


class Tool(IntEnum):
    """Only the best one counts."""

    NONE = 0
    USEFUL = 1
    MADE_FOR_IT = 2


class Purchase(StrEnum):
    MAGIC_TOKEN = "magic_token"
    APTITUDE = "aptitude"
    SCENE = "scene"
    INFLUENCE = "influence"

    def price(self, rules: Ruleset) -> int:
        return getattr(rules, f"{self.value}_price")


@dataclass(frozen=True, slots=True)
class Fact:
    text: str
    #: The action tokens that it was worth; 0 for a fact that carries no rule.
    worth: int


def standing(margin: int) -> str:
    """How it went for the side that is `margin` ahead."""
    _least, won, lost = next(band for band in _BANDS if abs(margin) >= band[0])
    return _(won if margin > 0 else lost)


def harms(margin: int, *, opposed: bool = True, dangerous: bool = False) -> tuple[int, ...]:
    """The grades of wound for the side that is `margin` ahead. Where there are two, the GM chooses."""
    return choices_for(-margin) if margin < 0 and (opposed or dangerous) else ()


def modifiers(
    *, tool: Tool = Tool.NONE, suited: bool = False, passion: Trait | None = None, facts: Iterable[Fact] = ()
) -> list[Step]:
    steps = [Step(_("A tool made for it") if tool is Tool.MADE_FOR_IT else _("A useful tool"), int(tool))]
    steps.append(Step(_("Better-suited aptitude"), int(suited)))
    if passion:
        steps.append(
            Step(_("Passion: %(name)s") % {"name": passion.name}, passion.level or 0, passion.secret)
        )
    steps += [Step(fact.text[:60], fact.worth) for fact in facts]
    return [step for step in steps if step.amount]


def power_token() -> Step:
    return Step(_("Power token"), 1)


def usual_help_difficulty(task: int | None) -> int:
    """One under the task's; where the task is an opponent, Easy."""
    return _EASY if task is None else task - 1


def helps(result: int, *, difficulty: int) -> bool:
    return result - difficulty >= 1


def helped_dice(helpers: int) -> str:
    """Each helper adds a die, and the best four are kept."""
    return f"{4 + helpers}dFkh4" if helpers else "4dF"
