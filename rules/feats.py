"""Experience feats: at a session's end, a significant success earns a roll to raise its skill."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rules.checks import CRITICAL, Check
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.sheets import Sheet, SkillDifficulty, Trait, TraitKind
from rules.text import gettext as _
from rules.text import pgettext
from rules.trait_checks import rating

#: What a skill with no default counts as.
TERRIBLE = -3


@dataclass(frozen=True, slots=True)
class Feat:
    skill: str
    #: The level that the skill has now, and that the roll must reach.
    level: int
    steps: tuple[Step, ...]

    @property
    def check(self) -> Check:
        """Plain 4dF: no wounds, curses, thirds or house dice."""
        return Check(self.steps, difficulty=self.level)

    @property
    def needs(self) -> int:
        """The least natural total that succeeds."""
        return self.level - self.check.level

    @property
    def chance(self) -> Fraction:
        return self.check.chance()

    @property
    def new_level(self) -> int:
        return self.level + 1


def feat_for(
    sheet: Sheet,
    skill: str,
    rules: Ruleset,
    *,
    starts_at: int | None = None,
    difficulty: SkillDifficulty = SkillDifficulty.MOST,
) -> Feat:
    """`starts_at` and `difficulty` describe a skill that is not on the sheet, if its default won't do."""
    known = sheet.find(skill, TraitKind.SKILL)
    if known and known.level is not None:
        level, difficulty = known.level, known.difficulty
    else:
        level = rating(sheet, skill, rules, difficulty=difficulty).level if starts_at is None else starts_at
    steps = [Step(_("Learning"), rules.learning)]
    if difficulty in (SkillDifficulty.HARD, SkillDifficulty.VERY_HARD):
        steps.append(Step(_("Hard skill"), -1))
    if gift := aptitude(sheet.of_kind(TraitKind.GIFT), skill, group=known.group if known else ""):
        steps.append(Step(gift.name, 1, gift.secret))
    out_of_reach = level - sum(step.amount for step in steps) - CRITICAL
    if rules.feat_natural_four and out_of_reach > 0:
        steps.append(Step(_("A natural +4 always succeeds"), out_of_reach))
    return Feat(known.name if known else skill, level, tuple(steps))


def invented_level(*, known: int, penalty: int) -> int:
    """Where a new skill starts when it was a known one, used in a new way at a penalty."""
    return known - abs(penalty)


def aptitude(gifts: Iterable[Trait], skill: str, *, group: str = "") -> Trait | None:
    """A gift called an aptitude covers the skills and groups that it names, or says that it applies to."""
    subjects = [f" {_words(name)} " for name in (skill, group) if _words(name)]
    marks = ("aptitude", *map(_words, pgettext("parts of names", "aptitude").split("|")))
    for gift in gifts:
        words = f" {_words(gift.name)} {_words(gift.applies_to)} "
        if any(mark in words for mark in marks) and any(subject in words for subject in subjects):
            return gift
    return None


def _words(text: str) -> str:
    return " ".join("".join(letter if letter.isalnum() else " " for letter in text.casefold()).split())
