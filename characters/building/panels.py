from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member, Viewer
from campaigns.panels import SLOTS, Link, Section, Values, add_link, panel
from campaigns.prepared import prepared
from characters.building import calculator, queries, sizes
from characters.building.actions import asking
from characters.building.models import Build, BuildStatus, TraitRequest, Verdict
from characters.sheet.loading import Subject, loaded
from rules import creation, scale
from rules.creation.limits import missing_powers
from rules.sheets import Sheet

SLOTS.add("building", ("character",))

add_link(Link(_("Scale calculator"), "building:scale", "ruler", order=70, section=Section.RULES))


@panel("home", template="building/waiting.html", order=20, watch=["building.build", "building.traitrequest"])
def waiting(member: Member) -> Values:
    builds = [
        {"id": each.character_id, "name": each.character.name, "stage": each.stage, "remark": each.remark}
        for each in _unfinished(member.viewer)
    ]
    requests = _requests(member)
    return {"builds": builds, "requests": requests} if builds or requests else None


@panel("table", template="building/waiting.html", order=20, watch=["building.build", "building.traitrequest"])
def waiting_for_the_gm(member: Member) -> Values:
    """An uncommitted trait is named in the middle of play, where the GM is not on the home page."""
    return waiting(member) if member.is_gm else None


@panel("sheet-top", template="building/notices.html", order=60)
def notices(member: Member, character: Subject) -> Values:
    if not character.can_edit:
        return None
    values = {"lacking": _lacking(member, character) if member.rules.required_powers else []}
    return values if character.is_npc else values | _standing(member, character)


@panel("cast-actions", template="building/new.html", order=10)
def new(member: Member) -> Values:
    return {}


@panel("sheet-menu", template="building/menu.html", order=10)
def menu(member: Member, character: Subject) -> Values:
    return {} if character.can_edit and not character.is_thing else None


@panel("sheet", template="building/size.html", order=70)
def size(member: Member, character: Subject) -> Values:
    if not (member.rules.sizes_in_words and character.can_edit):
        return None
    row = loaded(character).row
    factor = sizes.factor_of(row, member)
    return {
        "size": scale.describe(row.mass_scale, member.rules, size=row.size),
        "weight": calculator.weight(row.mass_scale),
        "factor": calculator.figure(factor) if factor != 1 else "",
    }


@panel("sheet-pools", template="building/stamina.html", order=10)
def stamina(member: Member, character: Subject) -> Values:
    return {} if member.rules.stamina and character.can_edit and not character.is_npc else None


def _lacking(member: Member, character: Subject) -> list[str]:
    sheet = Sheet(character.name, traits=tuple(trait.snapshot() for trait in loaded(character).traits))
    return list(missing_powers(sheet, member.rules))


def _standing(member: Member, character: Subject) -> dict[str, Any]:
    build = _build.first(member.viewer, character.id)
    locks = creation.locks_approved_sheets(member.rules)
    # A sheet that never went through building is left in peace, unless approval has a consequence.
    stage = build.stage if build else BuildStatus.DRAFT if locks else BuildStatus.APPROVED
    return {
        "stage": stage,
        "kits": [each["kit"]["name"] for each in build.kits] if build else [],
        "remark": build.remark if build else "",
        "must_ask": locks and stage == BuildStatus.APPROVED and not member.is_gm,
        "open_slots": queries.open_slots(member, character.id) if stage == BuildStatus.APPROVED else 0,
        "requests": _requests(member, character.id) if locks or member.rules.uncommitted_traits else [],
    }


def _requests(member: Member, character_id: UUID | None = None) -> Iterable[dict[str, Any]]:
    return [
        {
            "id": each.pk,
            "sentence": asking.as_a_sentence(each, member.rules),
            "reason": each.reason,
        }
        for each in _unanswered(member.viewer, character_id)
    ]


@prepared
def _unfinished(viewer: Viewer) -> QuerySet[Build]:
    stages = [BuildStatus.SUBMITTED] if viewer.is_gm else [BuildStatus.DRAFT, BuildStatus.SUBMITTED]
    return Build.objects.visible_to(viewer).with_ancestors().filter(stage__in=stages)


@prepared
def _build(viewer: Viewer, character_id: UUID) -> QuerySet[Build]:
    return Build.objects.visible_to(viewer).filter(character=character_id)


@prepared
def _unanswered(viewer: Viewer, character_id: UUID | None) -> QuerySet[TraitRequest]:
    requests = TraitRequest.objects.visible_to(viewer).with_ancestors().filter(verdict=Verdict.WAITING)
    return requests.filter(character=character_id) if character_id else requests
