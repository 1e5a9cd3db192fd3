"""The ways of reading a blow as harm. A campaign's rules pick one for each blow."""

from __future__ import annotations

from collections.abc import Callable

from rules.chance import D6, FUDGE_DIE, FaceSource
from rules.damage import damage_rolls, factors, min_mid_max
from rules.damage.blows import Blow, Harm
from rules.explained import Explained, Step
from rules.options.damage import method_of
from rules.options.tracks import STANDARD_TRACK
from rules.ruleset import Ruleset
from rules.text import gettext as _
from rules.wounds.levels import Level
from rules.wounds.protocol import WoundSystem

#: A graze hurts from this damage factor up.
_HEAVY_GRAZE = 5
#: Alternative padding, by the size of the natural total.
_PADDED = (0, 1, 0, 2, 3)


def throws_dice(rules: Ruleset) -> bool:
    """Whether a hit can call for dice of its own."""
    method = method_of(rules)
    if method == "factors":
        return rules.damage_roll != "none" or rules.scale_roll
    return method != "margin"


def harm_from(blow: Blow, system: WoundSystem, faces: FaceSource) -> Harm:
    rules = system.rules
    method = method_of(rules)
    if blow.relative_degree <= 1 and system.uses_levels and rules.grazes and method != "padded":
        return _graze(blow, system, faces)
    return _METHODS[method](blow, system, faces)


def graze_level(damage_factor: int) -> int:
    if damage_factor < 0:
        return Level.NONE
    return Level.SCRATCH if damage_factor < _HEAVY_GRAZE else Level.HURT


def _summed(blow: Blow, system: WoundSystem, faces: FaceSource) -> Harm:
    rules = system.rules
    if rules.double_degree and system.uses_levels:
        degree = Step(_("Relative degree, doubled"), 2 * blow.relative_degree)
    else:
        degree = Step(_("Relative degree"), blow.relative_degree)
    steps = [degree, *_factor(blow, rules), *_bonuses(blow)]
    damage, kind = sum([step.amount for step in steps]), rules.damage_roll
    if rules.scale_roll and damage <= 0 < damage + _scale_in_the_way(blow, rules):
        steps.append(Step(_("Stopped only by Scale"), -damage))
        damage, kind = 0, "4dF-limited" if kind == "none" else kind
    thrown = damage_rolls.throw(kind, faces)
    if kind == "1dF-level" and system.uses_levels:
        grade = _within_levels(system.grade_for(damage) + thrown[0]) if damage >= 0 else 0
        notes = (_("The damage roll shifts the wound level by %(roll)+d.") % {"roll": thrown[0]},)
        return Harm(Explained.sum(*steps), grade, max(0, damage), notes, thrown)
    if thrown:
        rolled = damage_rolls.limited(damage, sum(thrown)) if kind == "4dF-limited" else damage + sum(thrown)
        steps.append(Step(_("Damage roll"), sum(thrown)))
        if held := rolled - damage - sum(thrown):
            steps.append(Step(_("Limit on the roll"), held))
    return _in_points(steps, system, faces=thrown)


def _graze(blow: Blow, system: WoundSystem, faces: FaceSource) -> Harm:
    rules = system.rules
    working = Explained.sum(*_factor(blow, rules), *blow.extra)
    grade = graze_level(working.value)
    notes = [_("A graze is read from the damage factor alone.")]
    rolls = rules.graze_roll and method_of(rules) == "factors"
    if thrown := damage_rolls.throw(rules.damage_roll if rolls else "none", faces):
        if rules.damage_roll != "1dF-level":
            grade = min(max(graze_level(working.value + sum(thrown)), grade - 1), grade + 1)
        elif working.value >= -1:
            grade = _within_levels(grade + thrown[0])
        notes.append(_("Damage roll: %(roll)+d.") % {"roll": sum(thrown)})
    if blow.all_out and working.value >= -1:
        grade += 1
        notes.append(_("All-out offence makes it a level worse."))
    return Harm(working, grade, system.points_for(grade), tuple(notes), thrown)


def _min_mid_max(blow: Blow, system: WoundSystem, faces: FaceSource) -> Harm:
    parts = _factor(blow, system.rules)
    factor = sum([step.amount for step in parts])
    bonus = min_mid_max.factor_bonus(factor, feeble_blows=system.rules.feeble_blows)
    bonus += min_mid_max.degree_bonus(blow.relative_degree)
    note = _("Damage factor %(factor)+d and relative degree %(degree)d give a bonus of %(bonus)+d.")
    note %= {"factor": factor, "degree": blow.relative_degree, "bonus": bonus}
    secret = any(step.secret for step in parts)
    if bonus < 0:
        return _in_points([Step(_("Too weak to wound"), 0, secret)], system, notes=(note,))
    thrown = (faces.throw(D6), faces.throw(D6), faces.throw(D6))
    label = (
        _("Lowest die"),
        _("Middle die"),
        _("Highest die"),
        _("Highest and lowest dice"),
        _("All three dice"),
    )
    steps = [Step(label[bonus], min_mid_max.read(thrown, bonus), secret), *_bonuses(blow)]
    return _in_points(steps, system, notes=(note,), faces=thrown)


def _padded(blow: Blow, system: WoundSystem, faces: FaceSource) -> Harm:
    thrown = tuple([faces.throw(FUDGE_DIE) for _die in range(4)])
    natural = sum(thrown)
    shift = _PADDED[natural] if natural >= 0 else -_PADDED[-natural]
    steps = [_rating(blow, system.rules), Step(_("Padded roll"), shift)]
    if blow.all_out:
        steps.append(Step(_("All-out offence"), 1))
    working = Explained.sum(*steps)
    grade = _within_levels(working.value)
    return Harm(working, grade, system.points_for(grade), (_("The sum counts wound levels."),), thrown)


def _margin(blow: Blow, system: WoundSystem, faces: FaceSource) -> Harm:
    return _in_points([Step(_("Margin"), blow.relative_degree), *_bonuses(blow)], system)


def _rating(blow: Blow, rules: Ruleset) -> Step:
    """An unrated weapon deals what its damage factor would on a win by 2."""
    weapon = blow.weapon
    if weapon and weapon.wound_rating is not None:
        return Step(weapon.name, weapon.wound_rating, weapon.secret)
    damage = 2 + ((weapon.odf or 0) if weapon else rules.unarmed_odf)
    rating = max(1, sum([damage >= row.damage for row in STANDARD_TRACK]))
    return Step(weapon.name, rating, weapon.secret) if weapon else Step(_("Unarmed"), rating)


def _factor(blow: Blow, rules: Ruleset) -> list[Step]:
    return factors.damage_factor(blow.attacker, blow.target.sheet, blow.weapon, blow.location, rules)


def _bonuses(blow: Blow) -> tuple[Step, ...]:
    return (Step(_("All-out offence"), 1), *blow.extra) if blow.all_out else blow.extra


def _scale_in_the_way(blow: Blow, rules: Ruleset) -> int:
    fighters = (blow.attacker, blow.target.sheet, blow.weapon)
    return factors.outweighed_by(*fighters) - factors.pierced(*fighters, rules)


def _in_points(
    steps: list[Step], system: WoundSystem, *, notes: tuple[str, ...] = (), faces: tuple[int, ...] = ()
) -> Harm:
    working = Explained.sum(*steps)
    points = max(0, working.value)
    return Harm(working, system.grade_for(points), points, notes, faces)


def _within_levels(grade: int) -> int:
    return min(max(grade, 0), int(Level.NEAR_DEATH))


_METHODS: dict[str, Callable[[Blow, WoundSystem, FaceSource], Harm]] = {
    "factors": _summed,
    "min-mid-max": _min_mid_max,
    "padded": _padded,
    "margin": _margin,
}
