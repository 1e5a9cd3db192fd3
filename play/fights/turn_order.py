"""Rolling for who acts first: initiative, or initiative points."""

from collections.abc import Collection, Iterable, Sequence

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from play.fights.models import FightPhase, FightRoll
from play.fights.state import FightState
from play.fights.sums import audience_of, in_words
from play.rolls import recording
from play.rolls.attempts import Attempt
from play.rolls.models import FIGHT
from rules.checks import Outcome
from rules.combat import initiative, pacing, points
from rules.combat.field import Fighter
from rules.combat.initiative import Given
from rules.combat.pacing import Role
from rules.combat.structures import Structure, structure_from
from rules.dice.parts import Throw
from rules.dice.typed import Typed


def rollers(state: FightState) -> list[Fighter]:
    return initiative.rollers(state.field, by_side=state.rolls_by_side)


def with_real_dice(state: FightState) -> list[Member]:
    """The GMs, and the players who are due to roll, who would rather throw their own."""
    owners = {state.combatants[fighter.id].character.owner_id for fighter in rollers(state)}
    members = Member.objects.filter(campaign=state.fight.campaign_id, real_dice=True)
    return [each for each in members if each.is_gm or (each.pk in owners and state.rules.real_dice)]


def roll_own(entry: OpenEntry, state: FightState, fighter: Fighter, typed: Typed) -> None:
    """One fighter's dice, kept until the order is settled. That may be at once, so they are final."""
    combatant, check = state.combatants[fighter.id], pacing.initiative_check(state.field, fighter)
    attempt = Attempt(
        combatant.character,
        modifiers=check.steps,
        dice=check.method,
        typed=typed,
        audience=Audience.TABLE,
        label=_("Initiative"),
        kind=FIGHT,
        final=True,
    )
    # A card would read points as a word on the ladder.
    has_card = not (state.is_the_gms(fighter.id) or state.structure is Structure.POINTS)
    roll = recording.make_roll(entry, attempt, logged=has_card)
    outcome = check.read(Throw(roll.truth.natural or 0))
    kept = {"role": Role.INITIATIVE.value, "beat": state.fight.beat, "result": outcome.result}
    entry.create(FightRoll, combatant=combatant, roll=roll, **kept)
    entry.invalidate(combatant.topics(), combatant.readers())
    if not has_card:
        _tell(entry, state, fighter, outcome, typed=typed is not None)


def roll_order(
    entry: OpenEntry,
    state: FightState,
    typed: Given,
    *,
    made: Sequence[FightRoll] = (),
    want_story: Collection[str] = (),
) -> None:
    """The server throws for whoever has no roll `made` or `typed`. `want_story` names sides."""
    earlier = {str(each.combatant_id): each for each in made if each.role == Role.INITIATIVE}
    given = {**typed, **{id_: Throw(each.roll.truth.natural or 0) for id_, each in earlier.items()}}

    def tell(outcomes: Iterable[tuple[str, Outcome]]) -> None:
        for id_, outcome in outcomes:
            # An earlier roll is told again only if the GM has since changed what goes into it.
            if id_ not in earlier or earlier[id_].result != outcome.result:
                is_typed = earlier[id_].roll.typed if id_ in earlier else id_ in typed
                _tell(entry, state, state.field[id_], outcome, typed=is_typed)

    if state.structure is Structure.POINTS:
        tell((each.id, _roll_points(entry, state, each, given.get(each.id))) for each in rollers(state))
    else:
        rolled = initiative.roll(state.field, recording.server_dice, by_side=state.rolls_by_side, typed=given)
        tell((id_, rolled.outcomes[id_]) for id_ in rolled.order if id_ in rolled.outcomes)
        _take_order(entry, state, rolled, want_story)
    entry.update(state.fight, stage=FightPhase.ROLLING)


def catch_up(entry: OpenEntry, state: FightState) -> None:
    """Whoever comes in during a round on points gets some."""
    if state.structure is Structure.POINTS and state.fight.stage in (FightPhase.ROLLING, FightPhase.WOUNDS):
        for fighter in rollers(state):
            if state.combatants[fighter.id].points is None:
                _tell(entry, state, fighter, _roll_points(entry, state, fighter, None), typed=False)


def _roll_points(entry: OpenEntry, state: FightState, fighter: Fighter, given: Typed | Throw) -> Outcome:
    outcome = initiative.outcome_of(points.check_for(state.field, fighter), recording.server_dice, given)
    entry.update(state.combatants[fighter.id], points=points.points_from(state.field, fighter, outcome).value)
    return outcome


def _take_order(
    entry: OpenEntry, state: FightState, rolled: initiative.Initiative, want_story: Collection[str]
) -> None:
    entry.update(state.fight, order=list(rolled.order), by_side=state.rolls_by_side)
    if state.structure is Structure.BY_INITIATIVE:
        _choose_structure(entry, state, rolled, want_story)
    elif rolled.tied:
        entry.describe(_("The tie for first place was rolled again."), about=state.fight)
    if state.fight.structure == Structure.ALTERNATING and state.rules.haste:
        for fighter in state.field.fighters:
            entry.update(
                state.combatants[fighter.id], hasted=fighter.orders.haste and fighter.id in rolled.outcomes
            )


def _choose_structure(
    entry: OpenEntry, state: FightState, rolled: initiative.Initiative, want_story: Collection[str]
) -> None:
    structure = structure_from(
        state.rules,
        tied=rolled.tied,
        winner_wants_story=any(state.field[id_].side in want_story for id_ in rolled.order[:1]),
        all_want_story=bool(want_story) and all(side in want_story for side in state.field.sides_standing),
    )
    entry.update(state.fight, structure=structure.value)
    entry.describe(
        _("Initiative decides: %(structure)s.") % {"structure": structure.label}, about=state.fight
    )


def _tell(entry: OpenEntry, state: FightState, fighter: Fighter, outcome: Outcome, *, typed: bool) -> None:
    combatant, steps = state.combatants[fighter.id], outcome.steps
    if state.structure is Structure.POINTS:
        rolled = points.points_from(state.field, fighter, outcome)
        text = _("Points for %(name)s: %(points)s") % {"name": combatant, "points": rolled.value}
        steps = rolled.steps
    else:
        values = {"name": combatant, "result": state.rules.ladder.name(outcome.result)}
        text = _("Initiative for %(name)s: %(result)s") % values
    working = in_words(steps) + (_(", typed in") if typed else "")
    if audience_of(steps, combatant.character)["audience"] == Audience.TABLE:
        entry.describe(f"{text} ({working})", about=combatant)
    else:
        entry.describe(text, about=combatant)
        entry.describe(working, about=combatant, audience=Audience.GM)
