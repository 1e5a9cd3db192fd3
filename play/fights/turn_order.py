"""Rolling for who acts first: initiative, or initiative points."""

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from play.fights.models import FightRoll
from play.fights.state import FightState
from play.fights.sums import audience_of, in_words
from play.rolls import recording
from play.rolls.attempts import Attempt
from play.rolls.models import FIGHT
from rules.checks import Outcome
from rules.combat import initiative, pacing, points
from rules.combat.field import Fighter
from rules.combat.pacing import Role
from rules.combat.structures import Structure
from rules.dice.parts import Throw
from rules.dice.typed import Typed


def rollers(state: FightState) -> list[Fighter]:
    return initiative.rollers(state.field, by_side=state.rolls_by_side)


def with_real_dice(state: FightState) -> list[Member]:
    """The GMs, and the players who are due to roll, who would rather throw their own."""
    players = {state.combatants[fighter.id].character.player_id for fighter in rollers(state)}
    members = Member.objects.filter(campaign=state.fight.campaign_id, real_dice=True)
    return [each for each in members if each.is_gm or (each.pk in players and state.rules.real_dice)]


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
        tell(entry, state, fighter, outcome, typed=typed is not None)


def tell(entry: OpenEntry, state: FightState, fighter: Fighter, outcome: Outcome, *, typed: bool) -> None:
    combatant, steps = state.combatants[fighter.id], outcome.steps
    if state.structure is Structure.POINTS:
        rolled = points.points_from(state.field, fighter, outcome)
        text = _("Points for %(name)s: %(points)s") % {"name": combatant, "points": rolled.value}
        steps = rolled.steps
    else:
        values = {"name": combatant, "result": state.rules.ladder.name(outcome.result)}
        text = _("Initiative for %(name)s: %(result)s") % values
    working = _("%(sum)s, typed in") % {"sum": in_words(steps)} if typed else in_words(steps)
    if audience_of(steps, combatant.character)["audience"] == Audience.TABLE:
        entry.describe(f"{text} ({working})", about=combatant)
    else:
        entry.describe(text, about=combatant)
        entry.describe(working, about=combatant, audience=Audience.GM)
