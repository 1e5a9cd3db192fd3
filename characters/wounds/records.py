"""Writing back what the rules made of a patient. Only what differs is touched, so undo stays narrow."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from characters.models import Character, Effect, Status
from characters.wounds.models import Condition, Nursing, Wound
from rules import sheets
from rules.errors import Refused
from rules.wounds.health import Health, Patient, State

MAX_WOUNDS = 200


def record(entry: OpenEntry, character: Character, before: Patient, after: Patient) -> None:
    old, new = before.health, after.health
    if old.wounds != new.wounds:
        _record_wounds(entry, character, old, new)
    if old.conditions != new.conditions:
        _record_conditions(entry, character, new)
    if old.has(State.DEAD) != new.has(State.DEAD):
        entry.update(character, status=Status.DEAD if new.has(State.DEAD) else Status.ACTIVE)
    if (old.care, old.surroundings) != (new.care, new.surroundings):
        _record_nursing(entry, character, new)
    if before.sheet.effects != after.sheet.effects:
        _record_effects(entry, character, before.sheet.effects, after.sheet.effects)


def _record_wounds(entry: OpenEntry, character: Character, old: Health, new: Health) -> None:
    if len(new.wounds) > max(MAX_WOUNDS, len(old.wounds)):
        raise Refused(
            _("%(name)s has %(most)s wounds, which is all that a sheet holds. Heal or remove some first.")
            % {"name": character, "most": MAX_WOUNDS}
        )
    system = entry.campaign.rules.wounds
    wanted = {wound.number: wound for wound in new.wounds}
    for row in Wound.objects.filter(character=character, system=system):
        row.character = character
        if wound := wanted.pop(row.number, None):
            entry.update(row, **asdict(wound))
        else:
            entry.archive(row)
    for wound in wanted.values():
        entry.create(Wound, character=character, system=system, **asdict(wound))


def _record_conditions(entry: OpenEntry, character: Character, health: Health) -> None:
    wanted = {(condition.state, condition.wound): condition for condition in health.conditions}
    for row in Condition.objects.filter(character=character).select_related("wound"):
        if not row.holds_under(entry.campaign.rules.wounds):
            continue
        row.character, held = character, row.snapshot()
        if condition := wanted.pop((held.state, held.wound), None):
            entry.update(row, minutes=condition.minutes)
        else:
            entry.archive(row)
    wounds = Wound.objects.including_archived().filter(character=character).order_by("archived")
    for condition in wanted.values():
        cause = wounds.filter(number=condition.wound).first() if condition.wound else None
        entry.create(
            Condition,
            character=character,
            state=condition.state.value,
            wound=cause,
            minutes=condition.minutes,
        )


def _record_nursing(entry: OpenEntry, character: Character, health: Health) -> None:
    values = {"care": health.care.value, "surroundings": health.surroundings}
    if row := Nursing.objects.filter(character=character).first():
        row.character = character
        entry.update(row, **values)
    else:
        entry.create(Nursing, character=character, **values)


def _record_effects(
    entry: OpenEntry, character: Character, old: tuple[sheets.Effect, ...], new: tuple[sheets.Effect, ...]
) -> None:
    kept = {effect.id: effect for effect in new if effect.id}
    for row in Effect.objects.filter(pk__in=[effect.id for effect in old]):
        row.character = character
        if effect := kept.get(str(row.pk)):
            entry.update(row, rounds=effect.rounds)
        else:
            entry.archive(row)
    for effect in new:
        if not effect.id:
            values = {name: value for name, value in asdict(effect).items() if name not in ("id", "secret")}
            entry.create(
                Effect,
                character=character,
                **values | {"scope": effect.scope.value, "traits": list(effect.traits)},
            )
