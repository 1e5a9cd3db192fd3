"""The rules' engine at a real table: it keeps its pace in the fight's rows, and tells the log."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from play.fights import durations, lineup, turn_order
from play.fights.models import RUNNING, Fight, FightRoll
from play.fights.state import FightState, stored_orders
from play.rolls import recording
from rules.checks import Outcome
from rules.combat import initiative, points
from rules.combat.engine import Engine, Position
from rules.combat.field import Fighter
from rules.combat.initiative import Given, Initiative
from rules.combat.orders import Tactic
from rules.combat.pacing import Role
from rules.combat.structures import Structure
from rules.dice.parts import Throw
from rules.dice.typed import Typed

#: The kind of the entry in which a miss passes the turn by itself.
WENT_ON = "fight.went_on"


class TableEngine(Engine):
    def __init__(self, entry: OpenEntry, state: FightState) -> None:
        super().__init__(state.pace(), recording.server_dice)
        self.entry = entry
        self.state = state
        #: Initiative that was rolled before the order is settled, and whose was typed in just now.
        self._earlier: dict[str, FightRoll] = {}
        self._typed: Collection[str] = ()

    def settle_order(self, typed: Given, *, want_story: Collection[str] = ()) -> None:
        made = self.state.rolls
        self.next_beat()
        self.roll_order_after(made, typed, want_story=want_story)

    def roll_order_after(
        self, made: Sequence[FightRoll], typed: Given, *, want_story: Collection[str]
    ) -> None:
        self._earlier = {str(each.combatant_id): each for each in made if each.role == Role.INITIATIVE}
        self._typed = typed.keys()
        thrown = {id_: Throw(each.roll.truth.natural or 0) for id_, each in self._earlier.items()}
        self.roll_order({**typed, **thrown}, want_story=want_story)

    def save(self) -> None:
        pace = self.pace
        self.entry.update(
            self.state.fight,
            structure=pace.structure.value,
            by_side=pace.by_side,
            round=pace.round,
            stage=pace.awaiting.value,
            order=list(pace.order),
            acted=list(pace.acted),
        )
        for id_, row in self.state.combatants.items():
            self.entry.update(
                row,
                points=pace.points.get(id_),
                committed=pace.committed.get(id_, Tactic.NORMAL).value,
                hasted=id_ in pace.hasted,
                attacked_by=list(pace.attacked_by.get(id_, ())),
            )

    def position(self) -> Position:
        return Position(self.state.field)

    def keep_targets(self, targets: Mapping[str, str]) -> None:
        for id_ in targets:
            keep_pairing(self.entry, self.state, self.state.field[id_])

    def start_counting(self, only: str = "") -> None:
        rows = self.state.combatants
        counted = [rows[only]] if only else list(rows.values())
        # Whoever has left for another fight lives by its rounds.
        gone = lineup.fighting_elsewhere(self.state.fight, (row.character for row in counted if row.fled))
        durations.start_counting(
            self.entry, self.state, [row for row in counted if row.character_id not in gone]
        )

    def count_down(self) -> None:
        durations.count_down(self.entry, self.state.combatants.values())

    def roll_points(self, fighter: Fighter, given: Typed | Throw) -> int:
        outcome = initiative.outcome_of(points.check_for(self.state.field, fighter), self.faces, given)
        self._tell(fighter.id, outcome)
        return points.points_from(self.state.field, fighter, outcome).value

    def round_begun(self) -> None:
        entry, fight, number = self.entry, self.state.fight, self.pace.round
        text = self.pace.structure.name_of_round(number)
        if _runs_beside_another(fight):
            text = _("%(fight)s: %(round)s") % {"fight": fight, "round": text}
        entry.describe(text, about=fight)
        for combatant in self.state.combatants.values():
            if combatant.is_secret and combatant.arrives is not None and combatant.arrives <= number:
                entry.update(combatant, audience=Audience.TABLE, arrives=None)
                entry.describe(_("%(name)s joins the fight.") % {"name": combatant}, about=combatant)

    def beat_begun(self) -> None:
        self.entry.update(self.state.fight, beat=self.state.fight.beat + 1, missed_on=None)
        for combatant in self.state.combatants.values():
            self.entry.update(combatant, skipped=False)
        self.save()
        self.state = self.state.afresh(self.entry)

    def waits_for_initiative(self, *, is_first: bool) -> bool:
        state = self.state
        return is_first or state.fight.waits_for_initiative or bool(turn_order.with_real_dice(state))

    def initiative_rolled(self, rolled: Initiative) -> None:
        for id_ in rolled.order:
            if id_ in rolled.outcomes:
                self._tell(id_, rolled.outcomes[id_])
        if self.state.structure is Structure.BY_INITIATIVE:
            text = _("Initiative decides: %(structure)s.") % {"structure": self.pace.structure.label}
            self.entry.describe(text, about=self.state.fight)
        elif rolled.tied:
            self.entry.describe(_("The tie for first place was rolled again."), about=self.state.fight)

    def turn_begun(self, fighter: Fighter) -> None:
        combatant = self.state.combatants[fighter.id]
        self.entry.describe(_("%(name)s is up.") % {"name": combatant}, about=combatant)

    def _tell(self, id_: str, outcome: Outcome) -> None:
        """An earlier roll is told again only if the GM has since changed what goes into it."""
        earlier = self._earlier.get(id_)
        if earlier is None or earlier.result != outcome.result:
            typed = earlier.roll.typed if earlier else id_ in self._typed
            turn_order.tell(self.entry, self.state, self.state.field[id_], outcome, typed=typed)


@contextmanager
def running(entry: OpenEntry, state: FightState) -> Iterator[TableEngine]:
    """Its pace is saved at the end of the block."""
    engine = TableEngine(entry, state)
    yield engine
    engine.save()


def keep_pairing(entry: OpenEntry, state: FightState, fighter: Fighter) -> None:
    if target := state.field.targets.get(fighter.id):
        orders = replace(fighter.orders, target=target.id)
        entry.update(state.combatants[fighter.id], orders=stored_orders(orders))


def catch_up(entry: OpenEntry, state: FightState) -> None:
    """After someone has come, gone or changed sides."""
    if not state.fight.is_running:
        return
    with running(entry, state) as engine:
        engine.catch_up()
        if attacker := state.lost_attack:
            text = _("%(name)s has lost the target, so that roll is void.")
            entry.describe(text % {"name": attacker}, about=attacker)
            engine.next_beat()


def _runs_beside_another(fight: Fight) -> bool:
    others = Fight.objects.filter(campaign=fight.campaign_id, stage__in=RUNNING, audience=Audience.TABLE)
    return others.exclude(pk=fight.pk).exists()
