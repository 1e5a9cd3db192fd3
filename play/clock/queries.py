from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Member, Viewer
from campaigns.models.ordering import BY_NAME
from campaigns.prepared import prepared
from characters.models import Status
from characters.queries import in_play
from characters.wounds.models import Wound
from characters.wounds.snapshots import patients_of
from play.clock.models import Destination, Reminder, Report
from play.harm.injuries import owed_for_wounds
from rules.clock import duration
from rules.wounds.health import Care, Patient
from rules.wounds.protocol import WoundSystem
from rules.wounds.systems import infects, wound_system

#: The care form has two fields for each of this many characters at most.
MAX_CONVALESCENTS = 200


@dataclass(frozen=True)
class Convalescent:
    id: UUID
    name: str
    state: str
    care: Care
    surroundings: int
    is_wounded: bool


def clock(member: Member) -> dict[str, Any]:
    now = member.campaign.clock
    bound_for = _ahead.first(member.viewer, now)
    return {
        "now": member.campaign.moment(now),
        "left": duration(bound_for.until - now) if bound_for else "",
        "rolls_waiting": owed_for_wounds(member.campaign).count() if bound_for else 0,
        "rung": [each.name for each in rung_now(member)] if now else [],
        "uses_care": wound_system(member.rules).uses_care,
    }


@prepared
def _ahead(viewer: Viewer, now: int) -> QuerySet[Destination]:
    return Destination.objects.visible_to(viewer).filter(until__gt=now)


def rung_now(member: Member) -> list[Reminder]:
    return _rung(member.viewer, member.campaign.clock)


@prepared
def _rung(viewer: Viewer, now: int) -> QuerySet[Reminder]:
    return Reminder.objects.visible_to(viewer).filter(rang_at=now)


def convalescents(member: Member) -> list[Convalescent]:
    """The party and any NPC who is hurt, the wounded first."""
    hurt = Wound.objects.visible_to(member).filter(system=member.rules.wounds).values("character_id")
    living = in_play(member).filter(status=Status.ACTIVE, is_thing=False).order_by("is_npc", *BY_NAME)
    characters = list(living.filter(Q(is_npc=False) | Q(pk__in=hurt))[:MAX_CONVALESCENTS])
    system = wound_system(member.rules)
    people = (_convalescent(pk, each, system) for pk, each in patients_of(characters, member.rules).items())
    return sorted(people, key=lambda each: not each.is_wounded)


def _convalescent(pk: UUID, patient: Patient, system: WoundSystem) -> Convalescent:
    name, health = patient.sheet.name, patient.health
    return Convalescent(
        pk, name, system.headline(patient), health.care, health.surroundings, bool(health.wounds)
    )


def facing_infection(member: Member) -> list[Convalescent]:
    return [each for each in convalescents(member) if each.is_wounded] if infects(member.rules) else []


def report(member: Member, row: Report) -> dict[str, Any]:
    events = [event | {"when": member.campaign.moment(event["at"])} for event in row.events]
    return {"report_id": row.pk, "summary": row.summary, "events": events}


def care_notes(member: Member) -> dict[str, Any]:
    ladder = member.rules.ladder
    return {"infects": infects(member.rules), "cleanest": ladder.name(-3), "foulest": ladder.name(3)}
