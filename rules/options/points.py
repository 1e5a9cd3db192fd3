from typing import Annotated, Literal

from pydantic import Field

from rules.options.base import Option, OptionGroup
from rules.text import gettext_noop as _


def _points(rules: "PointOptions") -> bool:
    return rules.fudge_points


def _take_four(rules: "PointOptions") -> bool:
    return rules.fudge_points and rules.points_take_four


def _heal(rules: "PointOptions") -> bool:
    return rules.fudge_points and rules.points_heal != "off"


class PointOptions(OptionGroup):
    group_title = _("Fudge points and Grace")
    presets = {
        "corebook": {"starting_points": 0, "points_lapse": True, "grace": True},
        "margin": {"fudge_points": False},
    }

    fudge_points: Annotated[
        bool, Option(_("Fudge points"), _("Each character has points with which to bend their luck."))
    ] = True
    starting_points: Annotated[
        int,
        Field(ge=0, le=20),
        Option(_("Starting points"), _("A new player character has this many."), when=_points),
    ] = 3
    points_per_session: Annotated[
        int,
        Field(ge=0, le=20),
        Option(
            _("Points each session"), _("Each character gains this many as a session starts."), when=_points
        ),
    ] = 0
    points_lapse: Annotated[
        bool, Option(_("Points lapse"), _("Unspent points are lost when the session ends."), when=_points)
    ] = False
    points_succeed: Annotated[
        bool,
        Option(
            _("Buy a success"),
            _("One point makes an unopposed action succeed. Past +3 difficulty, only the GM can allow it."),
            when=_points,
        ),
    ] = True
    points_shift: Annotated[
        bool,
        Option(
            _("Shift a roll"),
            _("One point moves your roll, or the GM's roll about you, a level up or down."),
            when=_points,
        ),
    ] = True
    points_heal: Annotated[
        Literal["off", "one", "two", "scratch"],
        Option(
            _("Ease wounds"),
            _("One point shows that wounds were not as bad as they looked."),
            choices={
                "off": _("Not allowed"),
                "one": _("Every wound drops one level"),
                "two": _("Every wound drops two levels"),
                "scratch": _("One wound becomes a Scratch"),
            },
            when=_points,
        ),
    ] = "one"
    points_heal_in_combat: Annotated[
        bool,
        Option(_("Ease wounds in a fight"), _("Wounds can be eased before the fight is over."), when=_heal),
    ] = True
    points_take_four: Annotated[
        bool, Option(_("Take +4"), _("Points buy a +4 in place of throwing the dice."), when=_points)
    ] = True
    take_four_cost: Annotated[
        int,
        Field(ge=1, le=10),
        Option(_("Cost of +4"), _("Taking +4 costs this many points."), when=_take_four),
    ] = 1
    take_four_opposed: Annotated[
        bool,
        Option(_("+4 against an opponent"), _("Taking +4 works in opposed actions too."), when=_take_four),
    ] = False
    points_coincidence: Annotated[
        bool,
        Option(_("Lucky coincidences"), _("Points buy a stroke of luck, at the GM's price."), when=_points),
    ] = True
    grace: Annotated[
        bool,
        Option(
            _("Grace"), _("The party shares one pool. Anyone spends from it, and the GM says what it does.")
        ),
    ] = False
