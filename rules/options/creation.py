from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.options.base import AllOptions, Level, Name, Option, OptionGroup
from rules.sheets import name_key
from rules.text import gettext
from rules.text import gettext_noop as _

Count = Annotated[int, Field(ge=0, le=999)]
Rate = Annotated[int, Field(ge=1, le=99)]


class Slots(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    level: Annotated[Level, Option(_("Level"), "", is_level=True)]
    count: Annotated[Count, Option(_("How many"), "")]


SlotTable = Annotated[tuple[Slots, ...], Field(max_length=12)]


def _slots(counts: dict[int, int]) -> tuple[Slots, ...]:
    return tuple(Slots(level=level, count=count) for level, count in counts.items())


def _under(*methods: str) -> Callable[[CreationOptions], bool]:
    return lambda rules: rules.creation in methods


_subjective, _objective = _under("subjective"), _under("objective")
_five_point, _corebook = _under("five-point"), _under("corebook")


def _professional(rules: CreationOptions) -> bool:
    return _corebook(rules) and rules.starting_worth is None


class CreationOptions(OptionGroup):
    group_title = _("Character building")
    presets = {
        "five-point": {"creation": "five-point"},
        "gritty": {"creation": "objective"},
        "science-fantasy": {"creation": "objective"},
        "corebook": {"creation": "corebook", "unpriced_attributes": ("Initiative",)},
    }

    creation: Annotated[
        Literal["subjective", "objective", "five-point", "corebook"],
        Option(
            _("How characters are built"),
            _("The building page takes its steps and its budget from this."),
            choices={
                "subjective": _("Subjective, with caps"),
                "objective": _("Objective, with a budget"),
                "five-point": _("Five-Point"),
                "corebook": _("Corebook worth"),
            },
        ),
    ] = "subjective"
    approved_sheets: Annotated[
        Literal["free", "approval"],
        Option(
            _("Once a sheet is approved"),
            _("This decides who can change its traits and Scale."),
            choices={"free": _("The player edits freely"), "approval": _("Changes need approval")},
        ),
    ] = "free"
    starting_level: Annotated[
        Level,
        Option(_("Best starting level"), _("No trait of a new character is above this."), is_level=True),
    ] = 3
    uncommitted_traits: Annotated[
        int,
        Field(ge=0, le=10),
        Option(_("Uncommitted traits"), _("Each character has this many free slots to fill during play.")),
    ] = 0
    unpriced_attributes: Annotated[
        tuple[Name, ...],
        Field(max_length=30),
        Option(_("Attributes outside the budget"), _("These cost nothing, and no cap counts them.")),
    ] = ()

    attribute_caps: Annotated[
        SlotTable,
        Option(
            _("Attribute caps"),
            _("So many attributes can start at each level. One slot swaps for two a rung lower."),
            when=_subjective,
        ),
    ] = _slots({3: 1, 2: 1, 1: 2})
    skill_caps: Annotated[
        SlotTable,
        Option(
            _("Skill caps"),
            _("So many skills can start at each level. One slot swaps for two a rung lower."),
            when=_subjective,
        ),
    ] = _slots({3: 1, 2: 2, 1: 6})
    slots_trade_up: Annotated[
        bool,
        Option(_("Slots trade upward"), _("Two slots also swap for one a rung higher."), when=_subjective),
    ] = False
    most_skills: Annotated[
        Count | None,
        Option(_("Skills altogether"), _("A new character has this many skills at most."), when=_subjective),
    ] = None

    free_attribute_levels: Annotated[
        Count | None,
        Option(
            _("Free attribute levels"),
            _("Without a number here, there is one for every two attributes."),
            when=_objective,
        ),
    ] = None
    high_powered: Annotated[
        bool,
        Option(
            _("High-powered characters"),
            _("There is a free level for every attribute."),
            when=lambda rules: _objective(rules) and rules.free_attribute_levels is None,
        ),
    ] = False
    free_skill_levels: Annotated[
        Count,
        Option(
            _("Free skill levels"),
            _("About 15 suits very broad skills, 30 moderate ones, and 40 to 60 specific ones."),
            when=_objective,
        ),
    ] = 30
    free_gifts: Annotated[
        Count,
        Option(
            _("Free gifts"),
            _("Each character has these for nothing."),
            when=_under("objective", "five-point"),
        ),
    ] = 2
    free_powers: Annotated[
        Count, Option(_("Free powers"), _("Supernormal powers that cost nothing."), when=_objective)
    ] = 0
    bought_skill_caps: Annotated[
        SlotTable,
        Option(_("Caps on bought skills"), _("So many skills can be bought to each level."), when=_objective),
    ] = _slots({3: 1, 2: 4, 1: 8})
    attribute_rate: Annotated[
        Rate,
        Option(_("Price of an attribute level"), _("It trades for this many skill levels."), when=_objective),
    ] = 3
    gift_rate: Annotated[
        Rate, Option(_("Price of a gift"), _("It trades for this many skill levels."), when=_objective)
    ] = 6
    fault_rate: Annotated[
        Rate,
        Option(
            _("Yield of a fault"), _("It gives this many skill levels; a minor one, half."), when=_objective
        ),
    ] = 6
    power_rate: Annotated[
        Rate, Option(_("Price of a power"), _("It trades for this many skill levels."), when=_objective)
    ] = 12
    fudge_point_gifts: Annotated[
        Annotated[int, Field(ge=1, le=2)] | None,
        Option(
            _("Trading Fudge points"),
            _("A starting Fudge point trades for this many gifts. Without a number, it can't be traded."),
            when=lambda rules: _objective(rules) and rules.fudge_points,
        ),
    ] = None

    group_points: Annotated[
        int,
        Field(ge=2, le=20),
        Option(
            _("Points to spread"),
            _("They go into two or more groups, four at most in one."),
            when=_five_point,
        ),
    ] = 5
    skill_groups: Annotated[
        tuple[Name, ...],
        Field(min_length=2, max_length=20),
        Option(
            _("Skill groups"), _("Points buy skills in these, or one point in General."), when=_five_point
        ),
    ] = ("Athletic", "Combat", "Covert", "Knowledge", "Magic", "Professional", "Scouting", "Social")
    narrow_points: Annotated[
        Count,
        Option(_("Narrow points"), _("At most this many points buy fewer, better skills."), when=_five_point),
    ] = 2
    five_point_attribute_levels: Annotated[
        Count,
        Option(_("Attribute levels"), _("A gift or an extra fault trades for one more."), when=_five_point),
    ] = 2
    compulsory_faults: Annotated[
        Count, Option(_("Compulsory faults"), _("These must be taken, and buy nothing."), when=_five_point)
    ] = 2

    starting_worth: Annotated[
        Count | None,
        Option(
            _("Starting worth"),
            _("A new character is worth this much. Without a number, each is a starting professional."),
            when=_corebook,
        ),
    ] = None
    professional_attributes: Annotated[
        SlotTable,
        Option(_("A professional's attributes"), _("A new character has these levels."), when=_professional),
    ] = _slots({2: 1, 1: 1, 0: 1})
    professional_skills: Annotated[
        SlotTable,
        Option(_("A professional's skills"), _("A new character has these levels."), when=_professional),
    ] = _slots({2: 1, 1: 2, 0: 3})
    fewest_distinctions: Annotated[
        Count, Option(_("Fewest distinctions"), _("A professional has at least these."), when=_professional)
    ] = 2
    most_distinctions: Annotated[
        Count, Option(_("Most distinctions"), _("A professional has no more than these."), when=_professional)
    ] = 5

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        if rules.fewest_distinctions > rules.most_distinctions:
            yield gettext("The fewest distinctions can't be more than the most.")
        if len({name_key(group) for group in (*rules.skill_groups, "General")}) <= len(rules.skill_groups):
            yield gettext("List each skill group once, and leave out General, which is always there.")
        if _five_point(rules) and rules.group_points > 4 * len(rules.skill_groups) + 1:
            yield gettext("There are more points than the skill groups can take. Add a group.")
