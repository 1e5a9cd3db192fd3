"""The tables that the players' reference works out from the rules, under the group that each belongs to."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.house_rules.specs import specs
from rules import creation
from rules.combat import points
from rules.creation.budget import Table
from rules.options.base import OptionGroup
from rules.options.combat import CombatOptions
from rules.options.creation import CreationOptions
from rules.options.dice import DiceOptions
from rules.options.wounds import WoundOptions
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind
from rules.trait_checks import check_for
from rules.wounds.levels import track_of

_BASELINE = Sheet("", traits=(Trait(TraitKind.SKILL, "any", 0),))


def tables(rules: Ruleset) -> dict[type[OptionGroup], tuple[Table, ...]]:
    return {
        DiceOptions: (_odds(rules),),
        CreationOptions: creation.method(rules).tables(rules),
        CombatOptions: _action_costs(rules),
        WoundOptions: _track(rules),
    }


def chance(rules: Ruleset, *, difficulty: int) -> str:
    """For a trait at the baseline, with the campaign's usual dice."""
    return f"{float(check_for(_BASELINE, 'any', rules).chance(difficulty)):.1%}"


def _odds(rules: Ruleset) -> Table:
    rows = tuple((f"{gap:+d}" if gap else "0", chance(rules, difficulty=gap)) for gap in range(-2, 5))
    return Table(_("Your chances"), (_("Difficulty, beside your level"), _("Success")), rows)


def _action_costs(rules: Ruleset) -> tuple[Table, ...]:
    if not rules.initiative_points:
        return ()
    names = {
        points.Manoeuvre.ATTACK: _("Attack"),
        points.Manoeuvre.GRAB: _("Grab"),
        points.Manoeuvre.MOVE: pgettext("to change place", "Move"),
        points.Manoeuvre.USE: _("Use, draw, swap or reload"),
    }
    title = _("Each round you have %(base)s + 4dF points") % {"base": points.BASE}
    rows = tuple((names[move], str(cost)) for move, cost in points.COSTS.items())
    return (Table(title, (_("Action"), _("Points")), rows),)


def _track(rules: Ruleset) -> tuple[Table, ...]:
    # A track of the campaign's own is an option, and is listed as one.
    if not specs()["track"].option.when(rules) or specs()["custom_track"].option.when(rules):
        return ()
    rows = tuple((_(row.name), str(row.damage), str(row.boxes)) for row in track_of(rules))
    return (Table(_("The wound track"), (_("Wound"), _("From damage"), _("Boxes")), rows),)
