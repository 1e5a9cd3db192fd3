"""Scale: how strong, heavy and fast a kind of being is. It is stored with humans at 0."""

import math
from collections.abc import Mapping

from rules.errors import Refused
from rules.localising import folded
from rules.options.scale import MAX_SCALE, ScaleOptions
from rules.text import gettext as _
from rules.text import pgettext

HUMAN_KG = 68
HUMAN_KMH = 16
HUMAN_METRES_A_ROUND = 15

_MASS_STEP = 1.5
_SPEED_STEP = 1.2

# fmt: off
_STRENGTH = dict(enumerate((
    0.01, 0.02, 0.03, 0.04, 0.06, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2.3, 3.5, 5,
    7.5, 10, 15, 25, 40, 60, 90, 130, 200, 300, 450, 650, 1000, 1500, 2500, 4000,
), start=-11))
_SPEED = dict(enumerate((
    0.13, 0.16, 0.2, 0.23, 0.28, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 1, 1.2, 1.4, 1.7, 2,
    2.5, 3, 3.5, 4, 5, 6, 7.5, 9, 11, 13, 15, 18, 22, 27, 32, 38,
), start=-11))
# fmt: on


def strength_multiplier(scale: int) -> float:
    return _multiplier(_STRENGTH, _MASS_STEP, scale)


def speed_multiplier(scale: int) -> float:
    return _multiplier(_SPEED, _SPEED_STEP, scale)


def scale_for_strength(multiplier: float) -> int:
    return _nearest(_STRENGTH, _MASS_STEP, multiplier)


def scale_for_speed(multiplier: float) -> int:
    return _nearest(_SPEED, _SPEED_STEP, multiplier)


def kilograms(mass: int) -> float:
    return HUMAN_KG * _MASS_STEP**mass


def mass_for(kg: float) -> int:
    return bounded(round(math.log(_positive(kg), _MASS_STEP) - math.log(HUMAN_KG, _MASS_STEP)))


def object_mass(*, relative_mass: int, made_for: int) -> int:
    """`relative_mass` is the mass level of the same thing made for humans."""
    return made_for + relative_mass


def strength_at_zero(*, strength: int, scale: int) -> int:
    """A level of Strength and a step of Scale are the same size, so they add."""
    return strength + scale


def advantage(own: int, other: int) -> int:
    """Only the difference counts, and it goes to the larger fighter."""
    return max(own - other, 0)


def shown(scale: int, rules: ScaleOptions) -> int:
    return scale - rules.scale_zero


def stored(typed: int, rules: ScaleOptions) -> int:
    return bounded(typed + rules.scale_zero)


def bounded(scale: int) -> int:
    if abs(scale) > MAX_SCALE:
        raise Refused(_("Scale goes no further than ±%(most)s from a human's.") % {"most": MAX_SCALE})
    return scale


def describe(scale: int, rules: ScaleOptions, *, size: str = "") -> str:
    """What a sheet shows. The character's own `size` is kept for as long as it matches their Scale."""
    if not rules.sizes_in_words:
        return _("Scale %(scale)s") % {"scale": f"{shown(scale, rules):+d}".replace("+0", "0")}
    if scale_called(size, rules) == scale:
        return size
    known, human = sizes(rules), pgettext("size", "human")
    return min(known, key=lambda words: (abs(known[words] - scale), human not in words, " " in words))


def sizes(rules: ScaleOptions) -> dict[str, int]:
    """Every size that the campaign has words for, with its Scale."""
    shifts = {
        pgettext("size", "tiny %(kind)s"): -4,
        pgettext("size", "small %(kind)s"): -2,
        "%(kind)s": 0,
        pgettext("size", "large %(kind)s"): 2,
        pgettext("size", "huge %(kind)s"): 4,
    }
    return {
        size % {"kind": row.kind}: row.scale + shift
        for row in rules.size_kinds
        for size, shift in shifts.items()
    }


def size_called(size: str, rules: ScaleOptions) -> str:
    """As the campaign spells it, or nothing."""
    return next((each for each in sizes(rules) if folded(each) == folded(size)), "")


def scale_called(size: str, rules: ScaleOptions) -> int | None:
    return sizes(rules).get(size_called(size, rules))


def scale_of_size(size: str, rules: ScaleOptions) -> int:
    scale = scale_called(size, rules)
    if scale is None:
        raise Refused(
            _("A size is tiny, small, large, huge or nothing, then one of: %(kinds)s.")
            % {"kinds": ", ".join(row.kind for row in rules.size_kinds)}
        )
    return bounded(scale)


def size_factor(mass_scale: int, rules: ScaleOptions, *, height: float | None = None) -> float:
    """What strength and stamina cost, beside a human's 1. `height` is a ratio to a human's."""
    if not rules.sizes_in_words or rules.size_cost == "flat":
        return 1
    ratio = height or _MASS_STEP ** (mass_scale / 3)
    return ratio**3 if rules.size_cost == "cube" else ratio


def sized(cost: int, factor: float) -> int:
    """To the nearest whole number, but what has a price is never free. Refunds don't grow with size."""
    return max(1, math.floor(cost * factor + 0.5)) if cost > 0 else cost


def _multiplier(table: Mapping[int, float], step: float, scale: int) -> float:
    edge = min(max(scale, min(table)), max(table))
    return table[edge] * step ** (scale - edge)


def _nearest(table: Mapping[int, float], step: float, multiplier: float) -> int:
    """Midway between two Scales, the higher is taken."""
    _positive(multiplier)
    for scale in range(-MAX_SCALE, MAX_SCALE + 1):
        midway = (_multiplier(table, step, scale) + _multiplier(table, step, scale + 1)) / 2
        if multiplier < midway and not math.isclose(multiplier, midway):
            return scale
    return bounded(MAX_SCALE + 1)


def _positive(number: float) -> float:
    if not 0 < number < math.inf:
        raise Refused(_("Give a number above zero."))
    return number
