from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rules.ladder import COREBOOK, STANDARD, Ladder
from rules.money import MAX_SUM
from rules.options.base import AllOptions, Level, Name, Option, OptionGroup
from rules.sheets import SkillDifficulty, name_key
from rules.text import gettext
from rules.text import gettext_noop as _

_DEFAULT_SHIFT = {SkillDifficulty.EASY: 1, SkillDifficulty.MOST: 0}

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]
Factor = Annotated[int, Field(ge=-99, le=99)]

DIFFICULTIES = {
    SkillDifficulty.EASY: _("Easy"),
    SkillDifficulty.MOST: _("Ordinary"),
    SkillDifficulty.HARD: _("Hard"),
    SkillDifficulty.VERY_HARD: _("Very hard"),
}
_PIERCING = {"": _("No"), "halve": _("Halves it"), "ignore": _("Ignores it")}


class ListedSkill(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[Name, Option(_("Skill"), "")]
    group: Annotated[Label, Option(_("Group"), "")] = ""
    difficulty: Annotated[SkillDifficulty, Option(_("Difficulty"), "", DIFFICULTIES)] = SkillDifficulty.MOST


class ListedGear(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[Name, Option(_("Item"), "")]
    odf: Annotated[Factor | None, Option(_("Offence"), "")] = None
    ddf: Annotated[Factor, Option(_("Defence"), "")] = 0
    shield: Annotated[int, Field(ge=0, le=3), Option(_("Shield size"), "")] = 0
    skill: Annotated[Label, Option(_("Skill"), "")] = ""
    ranged: Annotated[bool, Option(_("Ranged"), "")] = False
    powered: Annotated[bool, Option(_("Powered"), "")] = False
    heavy_blunt: Annotated[bool, Option(_("Heavy and blunt"), "")] = False
    stuns: Annotated[bool, Option(_("Stuns"), "")] = False
    pierces_scale: Annotated[Literal["", "halve", "ignore"], Option(_("Pierces Scale"), "", _PIERCING)] = ""
    price: Annotated[Annotated[int, Field(ge=0, le=MAX_SUM)] | None, Option(_("Price"), "")] = None


class TraitOptions(OptionGroup):
    group_title = _("Ladder and traits")
    presets = {
        "five-point": {
            "attributes": ("Reasoning", "Perception", "Willpower", "Strength", "Agility", "Health"),
            "capacity_trait": "Health",
            "infection_trait": "Health",
        },
        "corebook": {
            "ladder": COREBOOK,
            "attributes": ("Fighter", "Mage", "Thief", "Initiative"),
            "strength_trait": "Fighter",
            "capacity_trait": "Fighter",
            "infection_trait": "Fighter",
            "agility_trait": "Thief",
            "perception_trait": "Thief",
            "willpower_trait": "Mage",
            "distinctions": True,
            "required_powers": True,
        },
    }

    ladder: Annotated[Ladder, Option(_("Ladder"), _("The words for each level, worst first."))] = STANDARD
    attributes: Annotated[
        tuple[Name, ...], Field(max_length=30), Option(_("Attributes"), _("Every character has these."))
    ] = ("Strength", "Agility", "Damage Capacity", "Perception", "Reasoning", "Willpower")
    skill_default: Annotated[
        Level,
        Option(
            _("Untrained skills"),
            _("A skill that is not on the sheet rolls at this level: one more if easy, one less if hard."),
            is_level=True,
        ),
    ] = -2
    skills: Annotated[
        tuple[ListedSkill, ...],
        Field(max_length=150),
        Option(_("This campaign's skills"), _("These are offered first to whoever builds a character.")),
    ] = ()
    gear: Annotated[
        tuple[ListedGear, ...],
        Field(max_length=80),
        Option(_("This campaign's gear"), _("A new character can pick from these weapons, armour and kit.")),
    ] = ()
    currency: Annotated[
        Label, Option(_("Currency"), _("What money is called, such as Credits. Prices are in it."))
    ] = ""
    agility_trait: Annotated[
        Name, Option(_("Agility trait"), _("This trait dodges, for a character who has no better skill."))
    ] = "Agility"
    perception_trait: Annotated[
        Name, Option(_("Noticing trait"), _("This trait spots danger and openings."))
    ] = "Perception"
    willpower_trait: Annotated[
        Name, Option(_("Willpower trait"), _("This trait throws off what grips the mind."))
    ] = "Willpower"

    distinctions: Annotated[
        bool,
        Option(_("Distinctions"), _("Gifts and faults are distinctions: each a boon, a bane or neither.")),
    ] = False
    required_powers: Annotated[
        bool,
        Option(
            _("Powers that need others"), _("A power can require others, and the sheet flags any it lacks.")
        ),
    ] = False

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        if len({name_key(name) for name in rules.attributes}) < len(rules.attributes):
            yield gettext("Each attribute can be listed only once.")

    def default_level(self, difficulty: SkillDifficulty = SkillDifficulty.MOST) -> int:
        return self.skill_default + _DEFAULT_SHIFT.get(difficulty, -1)
