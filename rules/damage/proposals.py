"""A blow, or plain points of damage, as the wound that the GM is asked to accept."""

from __future__ import annotations

from dataclasses import replace

from rules.chance import FaceSource
from rules.damage import factors
from rules.damage.blows import Blow, Harm, Proposal
from rules.damage.methods import harm_from
from rules.errors import Refused
from rules.explained import Explained, Step
from rules.options.damage import method_of
from rules.ruleset import Ruleset
from rules.text import gettext as _
from rules.wounds import locations
from rules.wounds.health import MAX_DAMAGE, Injury, Patient
from rules.wounds.levels import Level
from rules.wounds.protocol import WoundSystem
from rules.wounds.systems import wound_system

#: The result that a knockout blow needs.
_GOOD = 1


def allows_stun(rules: Ruleset) -> bool:
    return rules.stun_blows and wound_system(rules).uses_levels


def allows_pulling(rules: Ruleset) -> bool:
    return rules.pulled_punches and wound_system(rules).uses_levels


def propose(blow: Blow, rules: Ruleset, faces: FaceSource) -> Proposal:
    """Throws dice only where the campaign has a damage roll, Min-Mid-Max or padded damage."""
    system = wound_system(rules)
    harm = harm_from(blow, system, faces)
    if blow.critical:
        harm = _through_scale(harm, blow, system)
    stun = _is_stun(rules, chosen=blow.stun, by_nature=bool(blow.weapon and blow.weapon.stuns))
    if stun and _knocks_out(blow, rules):
        harm = _regraded(harm, max(harm.grade, Level.INCAPACITATED), _("A good blow to the head."), system)
    if blow.pulled_to is not None and harm.grade > blow.pulled_to and allows_pulling(rules):
        harm = _regraded(harm, blow.pulled_to, _("The punch is pulled."), system)
    injury = Injury(harm.grade, min(harm.points, MAX_DAMAGE), blow.location, stun)
    return _proposal(blow.target, injury, harm, system, began_down=blow.began_down, guarded=not blow.helpless)


def propose_points(
    target: Patient,
    points: int,
    rules: Ruleset,
    *,
    location: str = "",
    stun: bool = False,
    lethal: bool = True,
    was_stun: bool = False,
) -> Proposal:
    """Damage that has already got past armour: a fall, a fire, a curse."""
    if not 0 <= points <= MAX_DAMAGE:
        raise Refused(_("Damage runs from 0 to %(most)s points.") % {"most": MAX_DAMAGE})
    system = wound_system(rules)
    harm = Harm(Explained.sum(Step(_("Damage"), points)), system.grade_for(points), points)
    injury = Injury(harm.grade, points, location, _is_stun(rules, chosen=stun, by_nature=was_stun), lethal)
    return _proposal(target, injury, harm, system, began_down=None, guarded=True)


def propose_grade(
    grade: int,
    rules: Ruleset,
    *,
    location: str = "",
    stun: bool = False,
    target: Patient | None = None,
    was_stun: bool = False,
) -> Proposal:
    """A wound that somebody names outright. No death guard argues with that."""
    system = wound_system(rules)
    if not 0 <= grade <= len(system.grades()):
        raise Refused(_("This wound system has no such wound. Enter points of damage instead."))
    injury = Injury(
        grade, system.points_for(grade), location, _is_stun(rules, chosen=stun, by_nature=was_stun)
    )
    return Proposal(injury, system.name_on(target, injury) if target else system.name(injury), Explained(0))


def _is_stun(rules: Ruleset, *, chosen: bool, by_nature: bool) -> bool:
    """Striking to stun takes a house rule. A stunner's hit doesn't, and stays a stun when it is corrected."""
    return (chosen and allows_stun(rules)) or (by_nature and wound_system(rules).uses_levels)


def _proposal(
    target: Patient,
    injury: Injury,
    harm: Harm,
    system: WoundSystem,
    *,
    began_down: bool | None,
    guarded: bool,
) -> Proposal:
    notes = harm.notes
    if guarded and not target.sheet.is_npc:
        down = not system.can_act(target) if began_down is None else began_down
        if (lighter := system.guarded(target, injury, began_down=down)).grade < injury.grade:
            injury, notes = lighter, (*notes, _("A death guard holds the wound back."))
    return Proposal(injury, system.name_on(target, injury), harm.working, notes, harm.faces)


def _through_scale(harm: Harm, blow: Blow, system: WoundSystem) -> Harm:
    least = system.rules.critical_scale_points
    if not least or method_of(system.rules) in ("padded", "margin"):
        return harm
    if not factors.outweighed_by(blow.attacker, blow.target.sheet, blow.weapon):
        return harm
    grade, points = max(harm.grade, system.grade_for(least)), max(harm.points, least)
    if (grade, points) == (harm.grade, harm.points):
        return harm
    return replace(harm, grade=grade, points=points, notes=(*harm.notes, _("A critical finds a weak spot.")))


def _knocks_out(blow: Blow, rules: Ruleset) -> bool:
    """The head is any vital part other than the body."""
    if not rules.head_knockout or blow.result < _GOOD or blow.location == locations.body(rules):
        return False
    row = locations.row_of(rules, blow.location)
    return row is not None and row.vital


def _regraded(harm: Harm, grade: int, note: str, system: WoundSystem) -> Harm:
    return replace(harm, grade=int(grade), points=system.points_for(grade), notes=(*harm.notes, note))
