from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.options.base import AllOptions, Level, Option, OptionGroup
from rules.text import gettext
from rules.text import gettext_noop as _

Price = Annotated[int, Field(ge=1, le=999)]


class LevelCost(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    level: Annotated[Level, Option(_("Raise to"), "", is_level=True)]
    cost: Annotated[Price, Option(_("EP"), "")]


_COSTS = {-2: 1, -1: 1, 0: 1, 1: 2, 2: 4, 3: 8, 4: 16, 5: 30, 6: 50}


def _points(rules: AllOptions) -> bool:
    return rules.advancement == "experience"


def _both_points(rules: AllOptions) -> bool:
    return _points(rules) and rules.fudge_points


class ExperienceOptions(OptionGroup):
    group_title = _("Experience points")

    ep_per_session: Annotated[
        int,
        Field(ge=0, le=99),
        Option(
            _("Usual award"), _("The EP suggested for a session: 1 to 3, and seldom over 4."), when=_points
        ),
    ] = 2
    ep_costs: Annotated[
        tuple[LevelCost, ...],
        Field(min_length=1, max_length=30),
        Option(
            _("Raising a skill"),
            _("Skills rise one level at a time. A level that isn't listed costs as the one below it."),
            when=_points,
        ),
    ] = tuple(LevelCost(level=level, cost=cost) for level, cost in _COSTS.items())
    ep_attribute_multiple: Annotated[
        Price, Option(_("Raising an attribute"), _("It costs this many times a skill's price."), when=_points)
    ] = 3
    ep_gift: Annotated[
        Price, Option(_("A new gift"), _("It costs this many EP, as does buying off a fault."), when=_points)
    ] = 6
    ep_power: Annotated[Price, Option(_("A new power"), _("It costs this many EP."), when=_points)] = 12
    ep_doubled: Annotated[bool, Option(_("Slow growth"), _("Every cost is doubled."), when=_points)] = False
    ep_surcharge: Annotated[
        int,
        Field(ge=0, le=99),
        Option(
            _("Outgrowing an attribute"),
            _("A skill costs this many EP more when it rises above its related attribute."),
            when=_points,
        ),
    ] = 0
    ep_approval: Annotated[
        Literal["all", "exceptional"],
        Option(
            _("What the GM approves"),
            _("Gifts, powers, faults bought off and legendary levels always wait for the GM."),
            choices={"all": _("Every purchase"), "exceptional": _("Only the exceptional")},
            when=_points,
        ),
    ] = "all"
    legendary_level: Annotated[
        Level,
        Option(
            _("Legendary levels"),
            _("From this level up, a raise is exceptional."),
            is_level=True,
            when=lambda rules: _points(rules) and rules.ep_approval == "exceptional",
        ),
    ] = 4
    points_per_ep: Annotated[
        Annotated[int, Field(ge=1, le=10)] | None,
        Option(
            _("Fudge points buy EP"),
            _("This many Fudge points, usually 3, buy one EP. Without a number, they can't."),
            when=_both_points,
        ),
    ] = None
    ep_per_point: Annotated[
        Annotated[int, Field(ge=1, le=10)] | None,
        Option(
            _("EP buy Fudge points"),
            _("This many EP, usually 1 to 3, buy one Fudge point. Without a number, they can't."),
            when=_both_points,
        ),
    ] = None

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        if len({row.level for row in rules.ep_costs}) < len(rules.ep_costs):
            yield gettext("Each level can have only one price in EP.")
