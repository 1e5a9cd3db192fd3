"""A roll in words, for the log, screen readers and the API."""

from django.utils.translation import gettext as _

from play.rolls.models import Figures, Roll
from rules.dice.reactions import reaction
from rules.ruleset import Ruleset

REACTION = "reaction"


def result_name(roll: Roll, result: int | None, rules: Ruleset) -> str:
    if result is None:
        return ""
    return rules.ladder.name(result) if roll.on_ladder else str(result)


def subject(figures: Figures, rules: Ruleset) -> str:
    """What was rolled: a trait, a bare level, or only dice."""
    if isinstance(figures, Roll) and figures.withheld:
        return figures.trait
    if figures.trait or figures.level is None:
        return figures.trait or figures.dice.removesuffix(" sum")
    return rules.ladder.name(figures.level)


def verdict(roll: Roll, figures: Figures) -> str:
    if roll.kind == REACTION and figures.result is not None:
        return reaction(figures.result)
    if figures.success is None:
        return ""
    if goes_against_the_numbers(roll, figures):
        return _("Success all the same") if figures.success else _("Failure all the same")
    return _("Success") if figures.success else _("Failure")


def goes_against_the_numbers(roll: Roll, figures: Figures) -> bool:
    """Judged from these figures alone, so it tells a reader nothing that they don't show."""
    if roll.verdict is None or roll.is_contested or roll.difficulty is None or figures.result is None:
        return False
    return roll.verdict != (figures.result >= roll.difficulty)


def critical_name(figures: Figures) -> str:
    return {1: _("Critical success"), -1: _("Critical failure")}.get(figures.critical, "")


def sentence(roll: Roll, figures: Figures, rules: Ruleset) -> str:
    what = " ".join(filter(None, [subject(figures, rules), roll.label and f"({roll.label})"]))
    doing = (_("%(who)s rolls %(what)s") if what else _("%(who)s rolls")) % {"who": roll, "what": what}
    if roll.stepwise:
        return _("%(doing)s, one die at a time.") % {"doing": doing}
    outcome = result_name(roll, figures.result, rules)
    if roll.difficulty is not None:
        wording = _("%(result)s, needing %(level)s") if roll.opposed else _("%(result)s against %(level)s")
        outcome = wording % {"result": outcome, "level": result_name(roll, roll.difficulty, rules)}
    notes = [verdict(roll, figures), critical_name(figures), _("Real dice") if roll.typed else ""]
    return ". ".join([f"{doing}: {outcome}", *filter(None, notes)]) + "."
