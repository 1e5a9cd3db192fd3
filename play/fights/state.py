"""A fight's rows, loaded once and turned into what the rules take. It is the whole truth: see `queries`."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from pydantic import TypeAdapter

from campaigns.journal import OpenEntry
from campaigns.prepared import prepared
from characters.acting import stops_off_the_sheet
from characters.things.queries import modifiers_lent_to
from characters.wounds.snapshots import patients_of
from play.fights.models import Combatant, Exchange, Fight, FightPhase, FightRoll, Ruling, Stance, Strike
from play.harm import injuries
from play.rolls.models import OwedRoll
from rules.combat import pacing
from rules.combat.engine import Awaiting, Pace
from rules.combat.field import Field, Fighter, fitness, offers
from rules.combat.npc_dice import SHARED_DICE, OwnDice, dice_for
from rules.combat.orders import Orders, Tactic
from rules.combat.pacing import Call, Progress, Role, Segment
from rules.combat.structures import Structure
from rules.dice.method import Method
from rules.ruleset import Ruleset
from rules.wounds.health import Patient
from rules.wounds.systems import wound_system

_ORDERS = TypeAdapter(Orders)


def orders_from(stored: dict[str, Any]) -> Orders:
    return _ORDERS.validate_python(stored)


def stored_orders(orders: Orders) -> dict[str, Any]:
    return _ORDERS.dump_python(orders, mode="json", exclude_defaults=True, exclude={"stance"})


class FightState:
    def __init__(self, fight: Fight, rules: Ruleset, *, reworking: bool = False) -> None:
        self.fight = fight
        #: The dice of an exchange that was worked out are about to count again.
        self.reworking = reworking
        self.rules = rules
        self.structure = Structure(fight.structure)
        self._patients: dict[UUID, Patient] = {}

    def afresh(self, entry: OpenEntry | None = None) -> "FightState":
        """After a write. Given the entry in which it was loaded, it keeps the untouched sheets."""
        fresh = FightState(self.fight, self.rules)
        if entry:
            fresh._patients = {pk: each for pk, each in self._patients.items() if not entry.has_touched(pk)}
        return fresh

    @cached_property
    def combatants(self) -> dict[str, Combatant]:
        rows = _combatants(self.fight.pk)
        for row in rows:
            row.fight = self.fight
        return {str(row.pk): row for row in rows}

    @cached_property
    def patients(self) -> dict[UUID, Patient]:
        """By the character's id."""
        characters = [row.character for row in self.combatants.values()]
        self._patients |= patients_of(
            (each for each in characters if each.pk not in self._patients), self.rules
        )
        return {each.pk: self._patients[each.pk] for each in characters}

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        """Those who are hidden or have fled, too."""
        system = wound_system(self.rules)
        stances = dict(_stances(self.fight.pk))
        is_open = self.reworking or self.fight.stage == FightPhase.ROLLING
        aimed = {each.combatant_id for each in self.rolls if each.role == Role.ATTACK} if is_open else set()
        characters = [row.character for row in self.combatants.values()]
        stopped = {stop.character_id for stop in stops_off_the_sheet(characters, self.rules)}
        lent = modifiers_lent_to(characters, self.fight.campaign_id)
        fighters = {}
        for id_, row in self.combatants.items():
            patient = self.patients[row.character_id]
            down, helpless, only_defends = fitness(system, patient)
            if self.fight.stage == FightPhase.OVER:
                down = row.final_tone in ("down", "dead")
            fighters[id_] = Fighter(
                id_,
                row.side,
                patient.sheet,
                orders_from(row.orders | {"stance": stances.get(row.pk, 0)}),
                down=down,
                helpless=helpless or row.character_id in stopped,
                only_defends=only_defends or row.skipped,
                committed=Tactic(row.committed),
                hasted=row.hasted,
                attacked_by=tuple(row.attacked_by),
                offers=(*offers(system, patient), *lent[row.character_id]),
                aimed=row.pk in aimed,
            )
        return fighters

    @cached_property
    def field(self) -> Field:
        present = (
            self.fighters[id_] for id_, row in self.combatants.items() if not (row.is_secret or row.fled)
        )
        fight = self.fight
        return Field(self.rules, self.structure, tuple(present), fight.room, fight.range, fight.offence_bares)

    @cached_property
    def rolls(self) -> list[FightRoll]:
        rows = _rolls(self.fight.pk, self.fight.beat)
        for row in rows:
            if combatant := self.combatants.get(str(row.combatant_id)):
                row.combatant = combatant
        return rows

    @cached_property
    def exchange(self) -> Exchange | None:
        """The one whose wounds are being settled."""
        is_settling = self.fight.stage == FightPhase.WOUNDS
        return exchange_at.first(self.fight.pk, self.fight.beat) if is_settling else None

    @cached_property
    def progress(self) -> Progress:
        attacker = next((str(each.combatant_id) for each in self.rolls[::-1] if each.role == Role.ATTACK), "")
        return Progress(
            order=tuple(self.fight.order),
            acted=tuple(self.fight.acted),
            points={id_: row.points or 0 for id_, row in self.combatants.items()},
            rolled=Counter(str(each.combatant_id) for each in self.rolls),
            attacker=attacker if self.structure.has_turns and attacker in self.field.targets else "",
            skipped=frozenset(id_ for id_, row in self.combatants.items() if row.skipped),
            segment=Segment(**self.fight.segment),
        )

    def pace(self) -> Pace:
        """A new one each time, since an engine changes it."""
        fight, rows = self.fight, self.combatants
        return Pace(
            self.structure,
            by_side=fight.by_side,
            initiative_each_round=fight.initiative_each_round,
            round=fight.round,
            awaiting=Awaiting(fight.stage) if fight.is_running else Awaiting.ROLLS,
            order=tuple(fight.order),
            acted=tuple(fight.acted),
            points={id_: row.points for id_, row in rows.items() if row.points is not None},
            committed={
                id_: Tactic(row.committed) for id_, row in rows.items() if row.committed != Tactic.NORMAL
            },
            hasted=frozenset(id_ for id_, row in rows.items() if row.hasted),
            attacked_by={id_: tuple(row.attacked_by) for id_, row in rows.items() if row.attacked_by},
        )

    @property
    def lost_attack(self) -> Combatant | None:
        """In turns, whoever has rolled an attack on a foe who has gone since."""
        if not self.structure.has_turns:
            return None
        lost = (each for each in self.field.fighters if each.aimed and each.id not in self.field.targets)
        return next((self.combatants[each.id] for each in lost if each.attacks), None)

    @cached_property
    def up(self) -> Fighter | None:
        return pacing.up(self.field, self.progress) if self.fight.stage == FightPhase.ROLLING else None

    @cached_property
    def calls(self) -> dict[str, Call]:
        if self.fight.stage == FightPhase.INITIATIVE:
            return pacing.initiative_calls(self.field, self.progress, by_side=self.rolls_by_side)
        return pacing.calls(self.field, self.progress) if self.fight.stage == FightPhase.ROLLING else {}

    @cached_property
    def awaited(self) -> list[Call]:
        is_rolling = self.fight.stage == FightPhase.ROLLING
        return pacing.awaited(self.field, self.progress) if is_rolling else list(self.calls.values())

    @cached_property
    def proposed(self) -> list[Strike]:
        rows = [row for row in _proposed(self.fight.pk) if self.holds(row)]
        for row in rows:
            row.exchange.fight = self.fight
            row.attacker, row.defender = (
                self.combatants[str(pk)] for pk in (row.attacker_id, row.defender_id)
            )
        return rows

    @cached_property
    def owed_resistance(self) -> list[tuple[str, OwedRoll]]:
        """Each roll against a wound that someone on the field has still to make, after their id."""
        wounded = {
            row.character_id: id_
            for id_, row in self.combatants.items()
            if id_ in self.field.by_id and self.patient(row).health.wounds
        }
        if not (wounded and self.fight.is_running):
            return []
        # Building the whole query takes longer than this one, and most tables never owe such a roll.
        if not _resisting.exists(wounded):
            return []
        owed = injuries.owed_for_wounds(self.fight.campaign).filter(kind=injuries.RESISTANCE)
        return [(wounded[roll.character_id], roll) for roll in owed.filter(character__in=wounded)]

    @property
    def resisting(self) -> str:
        """The names of those who owe such a roll."""
        return ", ".join(dict.fromkeys(str(self.combatants[id_]) for id_, _roll in self.owed_resistance))

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(row.side for row in self.combatants.values()))

    @property
    def rolls_by_side(self) -> bool:
        """Whether one roll of initiative serves a whole side."""
        return Pace(self.structure, self.fight.by_side).rolls_by_side

    @property
    def is_important(self) -> bool:
        """Rolls that were made as important keep their secret, though the GM has changed the fight since."""
        return self.fight.important or any(each.roll.important for each in self.rolls)

    @property
    def miss_in_view(self) -> int | None:
        """The beat of a miss that passed the turn at once. It stays in view until the next dice."""
        return self.fight.missed_on if self.fight.is_running and not self.rolls else None

    @property
    def has_enough_sides(self) -> bool:
        """In story elements the foes can be left to the telling."""
        return len(self.sides) >= (1 if self.structure is Structure.STORY else 2)

    @property
    def is_decided(self) -> bool:
        """One side at most is left, and nobody else is due."""
        sides = {each.side for id_, each in self.fighters.items() if not each.down and self._counts(id_)}
        return len(sides) < 2 and (len(self.sides) > 1 or self.structure is not Structure.STORY)

    @property
    def npc_method(self) -> Method | None:
        """None leaves it to the house rules."""
        dice = dice_for(self.fight.npc_dice, is_the_gms=True)
        return SHARED_DICE if dice.shares else dice.method

    @property
    def shared_total(self) -> int | None:
        """Of the dice that the NPCs share in this exchange, once they are thrown."""
        return next((each.shared for each in self.rolls if each.shared is not None), None)

    def dice_of(self, id_: str) -> OwnDice:
        return dice_for(self.fight.npc_dice, is_the_gms=self.is_the_gms(id_))

    def is_the_gms(self, id_: str) -> bool:
        """An NPC whom no player runs."""
        character = self.combatants[id_].character
        return character.follows_npc_rules and character.player_id is None

    def holds(self, strike: Strike) -> bool:
        return {str(strike.attacker_id), str(strike.defender_id)} <= self.combatants.keys()

    def patient(self, combatant: Combatant) -> Patient:
        return self.patients[combatant.character_id]

    def _counts(self, id_: str) -> bool:
        row = self.combatants[id_]
        return not row.fled and (not row.is_secret or row.arrives is not None)


@prepared
def _combatants(fight_id: UUID) -> QuerySet[Combatant]:
    return Combatant.objects.filter(fight=fight_id, character__archived=False).select_related("character")


@prepared
def _stances(fight_id: UUID) -> QuerySet[Stance, tuple[UUID, int]]:
    return Stance.objects.filter(combatant__fight=fight_id).values_list("combatant_id", "value")


@prepared
def _rolls(fight_id: UUID, beat: int) -> QuerySet[FightRoll]:
    return FightRoll.objects.filter(combatant__fight=fight_id, beat=beat).select_related(
        "roll__working", "roll__character", "roll__source"
    )


@prepared
def made_as(roll_id: UUID) -> QuerySet[FightRoll]:
    return FightRoll.objects.filter(roll=roll_id).with_ancestors()


@prepared
def exchange_at(fight_id: UUID, beat: int) -> QuerySet[Exchange]:
    return Exchange.objects.filter(fight=fight_id, beat=beat)


@prepared
def _proposed(fight_id: UUID) -> QuerySet[Strike]:
    return Strike.objects.filter(exchange__fight=fight_id, ruling=Ruling.PROPOSED).select_related("exchange")


@prepared
def _resisting(character_ids: Collection[UUID]) -> QuerySet[OwedRoll]:
    return OwedRoll.objects.filter(character__in=character_ids, kind=injuries.RESISTANCE)
