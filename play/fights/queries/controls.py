"""What a combatant can do now, for someone who controls them."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.snapshots import as_seen_by
from play.fights import words
from play.fights.models import Combatant, FightPhase
from play.fights.queries.odds import Chance, attack_faced, chance_of, check_of
from play.fights.queries.strikes import ShownStrike, last_miss
from play.fights.queries.strips import Strip, strips_for
from play.fights.rolls import may_take_four
from play.fights.state import FightState
from play.fights.sums import known_from
from rules.checks import Check
from rules.combat import arms, points
from rules.combat.field import Field, Fighter
from rules.combat.orders import Action, Tactic
from rules.combat.pacing import Call, Role
from rules.combat.structures import Structure
from rules.sheets import Sheet


@dataclass(frozen=True)
class Controls:
    id: UUID
    name: str
    #: On the button that rolls; empty when there is nothing to roll.
    verb: str
    trait: str
    level: int
    steps: list[tuple[str, int]]
    #: The difficulty of a shot, or the attack that a defence faces.
    needs: int | None
    #: The chance to hit, or to ward off, where the member may know everything that goes into it.
    chance: str
    chance_note: str
    defends: bool
    #: What +4 without rolling costs; None where it isn't allowed.
    four_costs: int | None
    #: Under the verb, when no trait is rolled.
    hint: str
    #: The miss of theirs, or at them, that has just passed the turn.
    missed: list[ShownStrike]
    #: Why there is nothing to roll.
    waiting: str
    #: What else their turn can be spent on, as values and labels.
    turn_moves: list[tuple[str, str]]
    strips: list[Strip]
    has_fled: bool
    #: The GM is looking at a move that its player would rather make.
    is_anothers: bool
    can_leave: bool = True
    character_id: UUID | None = None


def controls_for(member: Member, state: FightState, combatant: Combatant, *, alone: bool = True) -> Controls:
    """It stands `alone` on a sheet or the home page, where no board shows the last miss."""
    fighter, call = state.fighters[str(combatant.pk)], state.calls.get(str(combatant.pk))
    if state.owed_resistance:
        call = None
    sheet = as_seen_by(member, combatant.character, fighter.sheet)
    check = _check(member, state, call, sheet) if call else Check()
    chance = chance_of(member, state, call, check) if call else Chance()
    missed = last_miss(member, state) if alone else []
    is_named = call is not None and _may_name(fighter, sheet, call.approach.trait)
    return Controls(
        id=combatant.pk,
        character_id=combatant.character_id,
        name=str(combatant),
        verb=_verb(state, call) if call else "",
        trait=call.approach.trait if call and is_named else "",
        level=check.level,
        steps=[(step.label, step.amount) for step in check.steps] if is_named else [],
        needs=_needs(member, state, call) if call else None,
        chance=chance.figure,
        chance_note=chance.note,
        defends=call is not None and call.role is Role.DEFEND,
        four_costs=state.rules.take_four_cost if call and may_take_four(state, call) else None,
        hint=_hint(state, call) if call else "",
        missed=[strike for strike in missed if combatant.pk in strike.between],
        waiting="" if call else _waiting(state, combatant, fighter),
        turn_moves=_turn_moves(state, combatant, fighter),
        strips=strips_for(member, state, fighter, sheet),
        has_fled=combatant.fled,
        can_leave=member.is_gm or fighter.acts,
        is_anothers=combatant.character.player_id not in (None, member.pk),
    )


def _may_name(fighter: Fighter, seen: Sheet, trait: str) -> bool:
    return seen.find(trait) is not None or fighter.sheet.find(trait) is None


def _check(member: Member, state: FightState, call: Call, sheet: Sheet) -> Check:
    if call.role is not Role.INITIATIVE:
        return check_of(member, state, call.fighter, sheet, call.approach, call.role.scope)
    return Check(tuple(known_from(sheet, call.approach.modifiers)))


def _hint(state: FightState, call: Call) -> str:
    is_for_side = call.role is Role.INITIATIVE and state.rolls_by_side
    return _("For the whole side: %(side)s") % {"side": call.fighter.side} if is_for_side else ""


def _needs(member: Member, state: FightState, call: Call) -> int | None:
    is_shot = call.role is Role.ATTACK and call.fighter.shoots
    return (
        state.field.shot_difficulty(call.fighter, call.foe)
        if is_shot and call.foe
        else attack_faced(member, state, call)
    )


def _verb(state: FightState, call: Call) -> str:
    if call.role is Role.INITIATIVE:
        return _("Roll for points") if state.structure is Structure.POINTS else _("Roll initiative")
    if call.role is Role.STORY:
        left = call.times - state.progress.rolled.get(call.fighter.id, 0)
        return _("Roll") if left == 1 else _("Roll %(times)s times") % {"times": left}
    if call.role is Role.DEFEND:
        return _defence(state.field, call)
    text = _("Shoot %(foe)s") if call.fighter.shoots else _("Attack %(foe)s")
    if call.fighter.orders.action is Action.GRAB:
        text = _("Grab %(foe)s")
    return text % {"foe": words.mark(call.fighter, call.foe) if call.foe else ""}


def _defence(field: Field, call: Call) -> str:
    if call.foe and field.structure.has_turns:
        text = _("Dodge %(foe)s") if call.foe.shoots else _("Defend against %(foe)s")
        return text % {"foe": call.foe.sheet.name}
    dodges = field.has_shooters and call.approach.trait == arms.dodge_for(field.rules, call.fighter.sheet)
    return _("Dodge") if dodges else _("Defend")


def _waiting(state: FightState, combatant: Combatant, fighter: Fighter) -> str:
    if combatant.fled or combatant.is_secret:
        return _("Out of the fight for now.")
    if not fighter.acts:
        return _("Unable to act.")
    if state.owed_resistance:
        return _("Waiting for a roll to resist a wound: %(names)s.") % {"names": state.resisting}
    if state.fight.stage == FightPhase.WOUNDS:
        return _("Waiting for the GM.")
    if fighter.id in state.progress.rolled:
        return _("Rolled. Waiting for the others.")
    if state.fight.stage == FightPhase.INITIATIVE:
        return _("The quickest on each side rolls initiative.")
    if state.up and state.up is not fighter:
        return _("%(name)s is up.") % {"name": state.up.sheet.name}
    return _("Nothing to roll: %(intent)s.") % {"intent": words.intent(state.field, fighter)}


def _turn_moves(state: FightState, combatant: Combatant, fighter: Fighter) -> list[tuple[str, str]]:
    if state.up is not fighter or state.progress.attacker or state.owed_resistance:
        return []
    guards = state.field.tactic(fighter) is Tactic.ALL_OUT_DEFENCE
    if state.structure is not Structure.POINTS:
        return [(points.Manoeuvre.PASS, _("Defend all out") if guards else _("End the turn"))]
    labels = {points.Manoeuvre.MOVE: _("Move (%(cost)s)"), points.Manoeuvre.USE: _("Use or draw (%(cost)s)")}
    affordable = [move for move in labels if points.COSTS[move] <= (combatant.points or 0)]
    return [
        *((move, labels[move] % {"cost": points.COSTS[move]}) for move in affordable),
        (points.Manoeuvre.PASS, _("Defend all out") if guards else _("Pass")),
    ]
