"""How hurt characters are: for a roll, the whole truth; for a screen, what one member may know."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from uuid import UUID

from campaigns.models import Member
from characters.models import Character, Effect
from characters.parts import parts_of
from characters.snapshots import sheet_from
from characters.wounds.snapshots import glimpses_of, traits_in_drawings, wounds_on
from rules import sheets
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.sheets import Scope
from rules.wounds.charts import Row
from rules.wounds.health import Health, Patient, State
from rules.wounds.outcomes import FATIGUE, STUN
from rules.wounds.protocol import WoundSystem
from rules.wounds.roles import role
from rules.wounds.systems import wound_system


@dataclass(frozen=True)
class Hurt:
    """One character's wounds, as one member may see them."""

    system: str
    #: A word or two: "Unhurt", "Very Hurt", "Dying".
    headline: str
    #: "well", "hurt", "down" or "dead", for styling.
    tone: str
    #: From wounds alone, for a screen that lists effects apart.
    wound_penalty: int
    #: What wounds and the visible effects add to every roll.
    shift: int
    #: With stun and fatigue as well.
    penalty: int
    #: Those that come of wounds, then each visible effect that is a condition.
    conditions: tuple[str, ...]
    wounds: tuple[str, ...]
    can_act: bool
    #: They would be dead, but that waits for the GM's word.
    is_doomed: bool
    #: Penalties that reach only some rolls, such as a wounded arm's.
    offers: tuple[Step, ...]
    #: Empty where a drawing would give hidden numbers away.
    rows: tuple[Row, ...]
    #: The visible effects that reach only the traits that they name.
    narrow: tuple[sheets.Effect, ...] = ()

    def shift_for(self, trait: str) -> int:
        return self.shift + sum(effect.modifier for effect in self.narrow if effect.reaches(trait))


def hurts(member: Member, characters: Iterable[Character]) -> dict[UUID, Hurt]:
    """For characters that the member may see. The number of queries is the same for one or fifty."""
    characters, rules = list(characters), member.campaign.rules
    return hurts_from(member, characters, glimpses_of(characters, rules))


def hurt(member: Member, character: Character) -> Hurt:
    return hurts(member, [character])[character.pk]


def hurts_from(
    member: Member, characters: list[Character], patients: dict[UUID, Patient]
) -> dict[UUID, Hurt]:
    """The same, for a caller that has loaded the patients already."""
    system = wound_system(member.campaign.rules)
    seen = _effects_seen(member, [pk for pk, patient in patients.items() if patient.sheet.effects])
    return {each.pk: _hurt(member, each, patients[each.pk], system, seen) for each in characters}


def penalty_steps(character: Character, rules: Ruleset) -> tuple[Step, ...]:
    """What wounds take from every roll. A step that rests on a hidden gift is marked secret."""
    return _asked(character, rules, lambda system, patient: system.penalty(patient).steps)


def offered_steps(character: Character, rules: Ruleset) -> tuple[Step, ...]:
    """Penalties for the roller to pick, such as that of a wounded arm."""
    return _asked(character, rules, lambda system, patient: system.offers(patient))


def shows_numbers(member: Member, character: Character, patient: Patient, system: WoundSystem) -> bool:
    """Boxes that count points would let a player work out an NPC's capacity and armour."""
    if member.is_gm or not (trait := system.sized_by()):
        return True
    theirs = not character.is_npc or character.has_holder(member)
    return theirs and not role(patient.sheet, trait).secret


def _effects_seen(member: Member, character_ids: list[UUID]) -> set[str]:
    seen = parts_of(Effect, character_ids, seen_by=member)
    return {str(effect.pk) for effects in seen.values() for effect in effects}


def _asked(
    character: Character, rules: Ruleset, ask: Callable[[WoundSystem, Patient], tuple[Step, ...]]
) -> tuple[Step, ...]:
    """Every roll asks, so the unhurt cost one query."""
    wounds = tuple(row.snapshot() for row in wounds_on([character.pk], rules.wounds))
    if not wounds:
        return ()
    sheet = sheet_from(character, traits_in_drawings([character.pk], rules), (), ())
    return ask(wound_system(rules), Patient(sheet, Health(wounds)))


def _hurt(
    member: Member, character: Character, patient: Patient, system: WoundSystem, seen: set[str]
) -> Hurt:
    effects = [effect for effect in patient.sheet.effects if effect.id in seen]
    dazed = sum(e.modifier for e in effects if e.kind in (STUN, FATIGUE) and e.scope is Scope.ALL)
    penalty = sum(step.amount for step in system.penalty(patient).steps if member.is_gm or not step.secret)
    conditions = (*system.conditions(patient), *(effect.name for effect in effects if effect.is_condition))
    general = [effect for effect in effects if effect.scope is Scope.ALL]
    return Hurt(
        system=system.key,
        headline=system.headline(patient),
        tone=_tone(patient, system),
        wound_penalty=penalty,
        shift=penalty + sum(effect.modifier for effect in general if not effect.traits),
        narrow=tuple(effect for effect in general if effect.traits),
        penalty=min(0, penalty + dazed),
        conditions=tuple(dict.fromkeys(conditions)),
        wounds=system.wound_names(patient),
        can_act=system.can_act(patient) and not any(effect.stops_actions for effect in effects),
        is_doomed=system.states(patient) & {State.DOOMED, State.DEAD} == {State.DOOMED},
        offers=system.offers(patient),
        rows=system.chart(patient) if shows_numbers(member, character, patient, system) else (),
    )


def _tone(patient: Patient, system: WoundSystem) -> str:
    if states := system.states(patient):
        return "dead" if State.DEAD in states else "down"
    return "hurt" if patient.health.wounds else "well"
