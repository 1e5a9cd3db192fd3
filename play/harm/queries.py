"""What the wound panel and its dialogs show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.access import editable, not_found
from campaigns.log import reading
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character, Pool
from characters.pools.kinds import FUDGE
from characters.sheet.loading import Loaded
from characters.wounds import models
from characters.wounds.queries import Hurt, shows_numbers
from characters.wounds.snapshots import patient_of
from play.harm.injuries import RESISTANCE, demand_of
from play.rolls.models import OwedRoll, Owing
from rules.clock import duration
from rules.wounds.health import Care, Health, Patient, State, Wound
from rules.wounds.outcomes import STUN, Treatment
from rules.wounds.protocol import WoundSystem
from rules.wounds.systems import SYSTEMS, wound_system

_TOAST_LENGTH = 200


@dataclass(frozen=True)
class WoundLine:
    number: int
    name: str
    details: tuple[str, ...]


def panel(member: Member, sheet: Loaded) -> dict[str, Any]:
    character, patient, hurt, rules = sheet.row, sheet.patient, sheet.hurt, member.rules
    system = wound_system(rules)
    health, can_edit = system.settled(patient), character.is_editable_by(member)
    alive = not health.has(State.DEAD)
    has_point = (
        can_edit and alive and bool(health.wounds or health.conditions) and _has_a_point(member, character)
    )
    return {
        "hurt": hurt,
        "other_conditions": [name for name in hurt.conditions if name != hurt.headline],
        "taps": _taps(character) if can_edit else None,
        "lines": _lines(member, health, hurt, system),
        "dying_in": _time_left(patient, system) if can_edit else "",
        "care": health.care.label
        if system.uses_care and health.wounds and health.care is not Care.REST
        else "",
        "is_wounded": bool(health.wounds),
        "is_doomed": alive and health.has(State.DOOMED),
        "can_treat": alive and bool(system.treatments(patient)),
        "can_ease": has_point and bool(health.wounds) and rules.points_heal in ("one", "two"),
        "can_cheat": has_point and rules.guard_fudge_point and health.has(State.DYING, State.DOOMED),
        "owed": _owed(member, character, health) if can_edit and health.wounds else [],
        "dormant": _dormant(member, character) if can_edit else [],
    }


def at_a_glance(
    member: Member, characters: Sequence[Character], hurts: Mapping[UUID, Hurt]
) -> dict[UUID, dict[str, Any]]:
    return {
        each.pk: {
            "id": each.pk,
            "name": each.name,
            "hurt": hurts[each.pk],
            "can_edit": each.is_editable_by(member),
            "is_doomed": hurts[each.pk].is_doomed,
        }
        for each in characters
    }


def wound(member: Member, character_id: UUID, number: int) -> dict[str, Any]:
    character, rules = editable(Character, member, character_id), member.rules
    system, patient = wound_system(rules), patient_of(character, rules)
    found = patient.health.find(number)
    if found is None or not shows_numbers(member, character, patient, system):
        raise not_found()
    softens = rules.points_heal == "scratch" and _has_a_point(member, character)
    return {
        "character_id": character.pk,
        "name": character.name,
        "wound": found,
        "line": _line(found, system),
        "can_soften": softens and system.soften(patient, number) != patient.health,
    }


def conditions(member: Member, character_id: UUID) -> dict[str, Any]:
    """The conditions form's present values."""
    system = wound_system(member.rules)
    patient = patient_of(editable(Character, member, character_id), member.rules)
    return {
        "states": [state.value for state in system.states(patient)],
        "stunned": any(effect.kind == STUN for effect in patient.sheet.effects),
        "minutes": _minutes_left(patient, system),
    }


def treatments(member: Member, character: Character) -> tuple[Treatment, ...]:
    return wound_system(member.rules).treatments(patient_of(character, member.rules))


def just_logged(member: Member) -> str:
    """Rolls are left out, since the roller is shown their cards."""
    shown = reading.show([member.last_entry], member) if member.last_entry else []
    told = " ".join(line.text for each in shown for line in each.lines if not line.card)
    return Truncator(told).chars(_TOAST_LENGTH)


def _taps(character: Character) -> dict[str, Any]:
    return {"character": character.pk, "damage": "harm:damage", "wound": "harm:wound"}


def _lines(member: Member, health: Health, hurt: Hurt, system: WoundSystem) -> list[WoundLine]:
    """The wounds of which the drawing can't tell all. Where points run together, the GM gets every hit."""
    lines = [_line(wound, system) for wound in health.wounds]
    if not system.grades():
        return lines if member.is_gm else []
    drawn = {box.wound for row in hurt.rows for box in row.boxes}
    return [line for line in lines if line.details or line.number not in drawn]


def _line(wound: Wound, system: WoundSystem) -> WoundLine:
    details = [wound.location] if wound.location else []
    if wound.first_aid and system.uses_infection:
        details.append(_("dressed"))
    if wound.poison_every:
        details.append(_("poisoned, next roll in %(span)s") % {"span": duration(wound.poison_in)})
    if wound.relief:
        details.append(_("treated, better in %(span)s") % {"span": duration(wound.relief_in)})
    return WoundLine(wound.number, system.name(wound), tuple(details))


def _minutes_left(patient: Patient, system: WoundSystem) -> int | None:
    dying = [c for c in system.settled(patient).conditions if c.state is State.DYING]
    return min((c.minutes for c in dying if c.minutes is not None), default=None)


def _time_left(patient: Patient, system: WoundSystem) -> str:
    minutes = _minutes_left(patient, system)
    return "" if minutes is None or patient.health.care is Care.HOSPITAL else duration(minutes)


def _has_a_point(member: Member, character: Character) -> bool:
    return member.rules.fudge_points and _points.exists(member.viewer, character.pk)


def _owed(member: Member, character: Character, health: Health) -> list[tuple[UUID, str]]:
    rolls = _resistance_rolls(member.viewer, character.pk)
    return [(each.pk, each.reason) for each in rolls if health.find(demand_of(each).wound)]


def _dormant(member: Member, character: Character) -> list[str]:
    rows = _wounds(member.viewer, character.pk, [key for key in SYSTEMS if key != member.rules.wounds])
    return [SYSTEMS[row.system](member.rules).name(row.snapshot()) for row in rows]


@prepared
def _points(viewer: Viewer, character_id: UUID) -> QuerySet[Pool]:
    return Pool.objects.visible_to(viewer).filter(character=character_id, kind=FUDGE, amount__gt=0)


@prepared
def _resistance_rolls(viewer: Viewer, character_id: UUID) -> QuerySet[OwedRoll]:
    return OwedRoll.objects.visible_to(viewer).filter(
        character=character_id, state=Owing.WAITING, kind=RESISTANCE
    )


@prepared
def _wounds(viewer: Viewer, character_id: UUID, systems: list[str]) -> QuerySet[models.Wound]:
    return models.Wound.objects.visible_to(viewer).filter(character=character_id, system__in=systems)
