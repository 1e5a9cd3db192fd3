"""Position and combat form, which count only in a fight run on initiative points."""

from collections.abc import Iterator

from rules.combat.field import Field, Fighter
from rules.combat.orders import Angle, Footing
from rules.combat.structures import Structure
from rules.explained import Step
from rules.text import gettext as _


def on_attack(field: Field, fighter: Fighter, foe: Fighter | None) -> Iterator[Step]:
    if field.structure != Structure.POINTS:
        return
    if foe and foe.orders.target == fighter.id:
        yield from _angle(foe)
    if fighter.orders.moving:
        yield Step(_("Moving fast"), -field.rules.moving_penalty)
    if allies_in_form(field, fighter):
        yield Step(_("Combat form"), field.rules.form_bonus)


def on_defence(field: Field, fighter: Fighter, foe: Fighter | None) -> Iterator[Step]:
    if field.structure != Structure.POINTS:
        return
    yield from on_attack(field, fighter, None)
    yield from _footing(field, fighter)
    if foe:
        yield from _angle(foe)
        attackers = list(dict.fromkeys((*fighter.attacked_by, foe.id)))
        yield Step(_("Attackers after the first"), -attackers.index(foe.id))
    if fighter.orders.guarding and not has_form(field, fighter):
        yield Step(_("Defending a familiar ally"), field.rules.familiar_bonus)


def on_points(field: Field, fighter: Fighter) -> Iterator[Step]:
    yield from _footing(field, fighter)
    if close := min(fighter.orders.close_allies, allies_in_form(field, fighter)):
        yield Step(_("Combat form"), close * field.rules.form_initiative)


def has_form(field: Field, fighter: Fighter) -> bool:
    return fighter.sheet.find(field.rules.form_skill) is not None


def allies_in_form(field: Field, fighter: Fighter) -> int:
    """How many allies in sight share the fighter's combat form."""
    if fighter.orders.out_of_sight or not has_form(field, fighter):
        return 0
    return sum(
        ally.acts and not ally.orders.out_of_sight and has_form(field, ally)
        for ally in field.allies_of(fighter)
    )


def _angle(foe: Fighter) -> Iterator[Step]:
    if foe.orders.angle == Angle.SIDE:
        yield Step(_("Foe at the side"), -1)
    elif foe.orders.angle == Angle.REAR:
        yield Step(_("Foe at the rear"), -2)


def _footing(field: Field, fighter: Fighter) -> Iterator[Step]:
    if fighter.orders.footing == Footing.GOOD:
        yield Step(_("Good footing"), field.rules.footing_modifier)
    elif fighter.orders.footing == Footing.BAD:
        yield Step(_("Bad footing"), -field.rules.footing_modifier)
