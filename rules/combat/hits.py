"""Where a hit lands, and the blow that the damage rules are handed."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from rules.chance import FUDGE_DIE, FaceSource, GivenFaces
from rules.combat.clashes import Clash, damage_steps
from rules.combat.field import Field
from rules.combat.orders import Tactic
from rules.damage.blows import Blow
from rules.options.wounds import uses_locations
from rules.ruleset import Ruleset
from rules.wounds import locations
from rules.wounds.health import Patient

LOCATION_DICE = 4


class Placed(StrEnum):
    NOWHERE = ""
    RANDOM = "random"
    #: By real dice.
    TYPED = "typed"
    CALLED = "called"
    #: A called attack fell short of its location. The body stands in until the defender picks.
    DEFENDERS_CHOICE = "choice"
    CHOSEN = "chosen"
    BODY = "body"


class Landing(NamedTuple):
    how: Placed
    part: str = ""
    #: The total of the dice, if any were thrown.
    dice: int | None = None


_NOWHERE = Landing(Placed.NOWHERE)


def landing(rules: Ruleset, clash: Clash, faces: FaceSource) -> Landing:
    if not uses_locations(rules):
        return _NOWHERE
    called = clash.bout.attacker.orders.called
    if row := locations.row_of(rules, called):
        if clash.degree >= row.called:
            return Landing(Placed.CALLED, called)
        return Landing(Placed.DEFENDERS_CHOICE, locations.body(rules))
    is_minor = rules.minor_hits_body and clash.bout.defender.sheet.minor
    if is_minor or not (rules.hit_locations or clash.critical):
        return Landing(Placed.BODY, locations.body(rules))
    return by_dice(rules, [faces.throw(FUDGE_DIE) for _die in range(LOCATION_DICE)], coin=faces)


def by_dice(rules: Ruleset, thrown: Sequence[int], *, coin: FaceSource) -> Landing:
    return Landing(
        Placed.RANDOM, locations.random_location(rules, GivenFaces(thrown), sides=coin), sum(thrown)
    )


def hits_small_part(rules: Ruleset, clash: Clash) -> bool | None:
    """None when the attacker aimed at none."""
    if not (rules.small_parts and clash.bout.attacker.orders.small_part):
        return None
    return clash.attack >= rules.small_part_needs


def blow_of(field: Field, clash: Clash, target: Patient, *, location: str) -> Blow:
    attacker = clash.bout.attacker
    return Blow(
        attacker.sheet,
        target,
        clash.degree,
        attacker.weapon,
        location,
        extra=tuple(damage_steps(field, clash)),
        all_out=clash.bout.tactic is Tactic.ALL_OUT_OFFENCE,
        critical=clash.critical,
        result=clash.attack,
        stun=attacker.orders.stun,
        pulled_to=attacker.orders.pulled_to,
        # Nobody who is down is anyone's target.
        began_down=False,
        helpless=clash.bout.defender.helpless,
    )
