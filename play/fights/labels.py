"""The choices that orders offer, as values and labels."""

from django.utils.translation import gettext as _

from rules.combat.orders import MAX_STANCE, Action, Angle, Animal, Footing, Tactic
from rules.ruleset import Ruleset
from rules.signs import signed


def actions(*wanted: Action) -> list[tuple[str, str]]:
    labels = {
        Action.ATTACK: _("Attack"),
        Action.GRAB: _("Grab"),
        Action.DEFEND: _("Only defend"),
        Action.OTHER: _("Something else, with no defence"),
    }
    return [(action.value, label) for action, label in labels.items() if action in wanted]


def tactics() -> list[tuple[str, str]]:
    return [
        (Tactic.NORMAL.value, _("Normal")),
        (Tactic.ALL_OUT_OFFENCE.value, _("All-out offence")),
        (Tactic.ALL_OUT_DEFENCE.value, _("All-out defence")),
    ]


def stances() -> list[tuple[int, str]]:
    return [(shift, signed(shift)) for shift in range(-MAX_STANCE, MAX_STANCE + 1)]


def covers() -> list[tuple[int, str]]:
    return list(enumerate([_("None"), _("Some: +1"), _("Good: +2"), _("Nearly full: +3")]))


def called_parts(rules: Ruleset) -> list[tuple[str, str]]:
    text = _("%(part)s (win by %(degree)s)")
    return [
        (part, text % {"part": part, "degree": row.called}) for row in rules.locations for part in row.parts
    ]


def angles() -> list[tuple[str, str]]:
    return [(Angle.FRONT, _("In front")), (Angle.SIDE, _("At the side")), (Angle.REAR, _("At the rear"))]


def footings() -> list[tuple[str, str]]:
    return [
        (Footing.GOOD, _("Higher ground, or sure")),
        (Footing.LEVEL, _("Level")),
        (Footing.BAD, _("Off balance, below, or rough")),
    ]


def animals() -> list[tuple[str, str]]:
    return [(Animal.NONE, _("No")), (Animal.CARNIVORE, _("Carnivore: −1")), (Animal.PREY, _("Prey: +1"))]
