from typing import Annotated, Literal

from pydantic import Field

from rules.options.base import Level, Name, Option, OptionGroup
from rules.text import gettext_noop as _

Small = Annotated[int, Field(ge=0, le=5)]


def _all_out(rules: "CombatOptions") -> bool:
    return rules.all_out


def _points(rules: "CombatOptions") -> bool:
    return rules.initiative_points


class CombatOptions(OptionGroup):
    group_title = _("Fights")
    presets = {
        "gritty": {"shields": True, "weapon_reach": True, "all_out": True, "structure_by_initiative": True},
        "corebook": {
            "initiative_points": True,
            "fight_structure": "points",
            "minimum_to_hit": -1,
            "size_changes_minimum": False,
            "fighting_trait": "Fighter",
        },
    }

    fight_structure: Annotated[
        Literal["simultaneous", "alternating", "story", "points", "initiative"],
        Option(
            _("How fights usually run"),
            _("A new fight starts this way, and the GM can change it for any one fight."),
            choices={
                "simultaneous": _("Simultaneous rounds"),
                "alternating": _("Alternating turns"),
                "story": _("Story elements"),
                "points": _("Initiative points"),
                "initiative": _("Let initiative decide"),
            },
        ),
    ] = "simultaneous"
    structure_by_initiative: Annotated[
        bool,
        Option(
            _("Initiative can decide how a fight runs"),
            _("A tie gives simultaneous rounds; otherwise turns alternate, with the winner first."),
        ),
    ] = False
    winner_may_choose_story: Annotated[
        bool,
        Option(
            _("The winner may ask for story elements"),
            _("Without this, both sides have to agree on them."),
            when=lambda rules: rules.structure_by_initiative or rules.fight_structure == "initiative",
        ),
    ] = False
    initiative_trait: Annotated[
        Name,
        Option(_("Initiative trait"), _("Added to initiative rolls. Those who lack it roll the dice alone.")),
    ] = "Reflexes"
    fighting_trait: Annotated[
        Name,
        Option(_("Fighting trait"), _("Rolled by someone who has no skill for the weapon in hand.")),
    ] = "Fighting"
    dodge_trait: Annotated[
        Name,
        Option(_("Dodging trait"), _("Opposes shots and thrown weapons. Agility stands in for it.")),
    ] = "Dodge"
    dodge_penalty: Annotated[
        Small,
        Option(
            _("Penalty for dodging a shot"), _("It applies to arrows and bullets, not to what is thrown.")
        ),
    ] = 2
    minimum_to_hit: Annotated[
        Level,
        Option(_("Least result that hits"), _("A winner who rolls less than this misses."), is_level=True),
    ] = -2
    size_changes_minimum: Annotated[
        bool,
        Option(_("Small foes are harder to hit"), _("The least result that hits follows the gap in Scale.")),
    ] = True
    outnumbering: Annotated[
        bool,
        Option(_("Being outnumbered"), _("A lone fighter takes -1 for each foe after the first.")),
    ] = True
    sweep_penalty: Annotated[
        int | None,
        Field(ge=1, le=2),
        Option(
            _("Sweeping blows"),
            _("A fighter who beats every foe can hit them all, losing this much damage for each one passed."),
            when=lambda rules: rules.outnumbering,
        ),
    ] = None
    shields: Annotated[
        bool,
        Option(_("Shields"), _("A foe's shield gives -1, or -2 when large. A small one stops no shots.")),
    ] = False
    weapon_reach: Annotated[
        bool,
        Option(_("Bigger weapons"), _("Take -1 when a foe's weapon and shield exceed yours by 2 or more.")),
    ] = False
    small_parts: Annotated[
        bool,
        Option(_("Aiming at a small part"), _("It costs -1, and a lesser result hits somewhere else.")),
    ] = False
    small_part_needs: Annotated[
        Level,
        Option(
            _("Result that hits a small part"),
            _("An eye or a hand takes at least this."),
            is_level=True,
            when=lambda rules: rules.small_parts,
        ),
    ] = 1
    all_out: Annotated[
        bool,
        Option(_("All-out offence and defence"), _("Trade safety for +1 and more damage, or attack for +2.")),
    ] = False
    opening_difficulty: Annotated[
        Level,
        Option(
            _("Difficulty of spotting an opening"),
            _("After an all-out defence holds, a Perception roll this good gives the foe -1."),
            is_level=True,
            when=_all_out,
        ),
    ] = 1
    stances: Annotated[
        bool,
        Option(
            _("Secret stances"),
            _("In simultaneous rounds, shift up to 2 between offence and defence. It replaces all-out."),
        ),
    ] = False
    haste: Annotated[
        bool,
        Option(_("Haste"), _("In alternating turns, take +1 initiative for -1 to attack and defence.")),
    ] = False
    initiative_points: Annotated[
        bool,
        Option(
            _("Initiative points"),
            _("Fights can run on points, rolled each round and spent on actions, with position and form."),
        ),
    ] = False
    points_limit_trait: Annotated[
        Name,
        Option(
            _("Trait that limits the points"), _("A plain number; without it the limit is 6."), when=_points
        ),
    ] = "Initiative"
    footing_modifier: Annotated[
        Small,
        Option(
            _("Footing"), _("Good footing adds this to points and defence; bad takes it off."), when=_points
        ),
    ] = 1
    moving_penalty: Annotated[
        Small,
        Option(_("Moving fast"), _("Taken off attack and defence."), when=_points),
    ] = 1
    form_skill: Annotated[
        Name,
        Option(_("Combat form skill"), _("Allies who share it fight better together."), when=_points),
    ] = "Combat/Form"
    form_bonus: Annotated[
        Small,
        Option(_("Form in sight of an ally"), _("Added to attack and defence."), when=_points),
    ] = 1
    form_initiative: Annotated[
        Small,
        Option(_("Form beside an ally"), _("Added to points for each such ally within 3 m."), when=_points),
    ] = 1
    familiar_bonus: Annotated[
        Small,
        Option(_("Defending a familiar ally"), _("Added by someone who has no form."), when=_points),
    ] = 1
