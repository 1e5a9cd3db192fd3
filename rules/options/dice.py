from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from rules.dice.notation import parse_method
from rules.errors import Refused
from rules.options.base import Name, Option, OptionGroup
from rules.text import gettext
from rules.text import gettext_noop as _


def _ladder_dice(notation: str) -> str:
    method = parse_method(notation)
    if not method.dice.on_ladder:
        raise Refused(gettext("These dice give no level. Use Fudge dice, *dF, 3d6, 4d6 or percentile dice."))
    return str(method)


Notation = Annotated[str, StringConstraints(max_length=80), AfterValidator(_ladder_dice)]


class RollKind(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Name = Field(title=_("Kind of roll"))
    dice: Notation = Field(title=_("Dice"))


class DiceOptions(OptionGroup):
    group_title = _("Dice and rolls")
    presets = {"corebook": {"broad_skills": True}}

    dice: Annotated[
        Notation,
        Option(_("Dice"), _("What a roll throws unless it says otherwise: 4dF, 4dF padded, *dF, 3d6, 4d6…")),
    ] = "4dF"
    roll_kinds: Annotated[
        tuple[RollKind, ...],
        Field(max_length=12),
        Option(_("Kinds of roll"), _("Named methods for the roll panel, such as Routine: 4dF padded.")),
    ] = ()
    npc_dice: Annotated[
        Literal["same", "2dF", "1dF", "npcd6", "0dF"],
        Option(
            _("NPCs' dice"),
            _("Fewer dice keep NPCs close to their traits, and the luck with the players."),
            choices={
                "same": _("The same as players"),
                "2dF": _("Two Fudge dice"),
                "1dF": _("One Fudge die"),
                "npcd6": _("One d6: worse on a 1, better on a 6"),
                "0dF": _("None: the trait is the result"),
            },
        ),
    ] = "same"
    open_npc_dice: Annotated[
        bool,
        Option(
            _("NPCs roll in the open"),
            _(
                "Players see an NPC's dice beside its result. That gives away the total of its level and "
                "modifiers, though not what they are."
            ),
            in_older_campaigns=False,
        ),
    ] = True
    real_dice: Annotated[
        bool, Option(_("Real dice"), _("Players may type in dice that they threw at the table."))
    ] = True
    criticals: Annotated[
        Literal["off", "natural", "margin"],
        Option(
            _("Criticals"),
            _("Marks outstanding rolls, whose effect the GM decides."),
            choices={
                "off": _("None"),
                "natural": _("A natural +4 or -4"),
                "margin": _("A natural ±4, or a margin of 4 or more"),
            },
        ),
    ] = "off"
    criticals_decide: Annotated[
        bool,
        Option(
            _("Criticals outrun the trait"),
            _("A natural +4 gives a result of +4 at least, and a natural -4 gives -4 at best."),
            when=lambda rules: rules.criticals != "off",
        ),
    ] = False
    dice_toolbox: Annotated[
        bool,
        Option(
            _("Dice toolbox"),
            _("The roll panel offers every dice method, throwing one die at a time, and re-rolls."),
        ),
    ] = True
    players_set_blanks: Annotated[
        bool,
        Option(_("Players may set blanks"), _("A player can play safe by placing dice blank side up.")),
    ] = False
    signs_cancel_dice: Annotated[
        bool,
        Option(
            _("Stronger virtual signs"),
            _("A virtual plus or minus cancels one opposite die, instead of moving the total toward zero."),
        ),
    ] = False
    broad_skills: Annotated[
        bool,
        Option(
            _("Broad/Narrow skills"),
            _("Without Craft/Masonry, a character rolls Craft, or another Craft skill, at -1."),
        ),
    ] = False
