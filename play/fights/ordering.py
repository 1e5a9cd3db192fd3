"""Rolling for who acts first: initiative, or initiative points."""

from collections.abc import Collection, Iterable, Sequence

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from play.fights.models import FightPhase, FightRoll
from play.fights.scene import Scene
from play.fights.sums import in_words, sight_of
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


def rollers(scene: Scene) -> list[Fighter]:
    return initiative.rollers(scene.field, by_side=scene.rolls_by_side)


def with_real_dice(scene: Scene) -> list[Member]:
    """The GMs, and the players who are due to roll, who would rather throw their own."""
    owners = {scene.combatants[fighter.id].character.owner_id for fighter in rollers(scene)}
    members = Member.objects.filter(campaign=scene.fight.campaign_id, real_dice=True)
    return [each for each in members if each.is_gm or (each.pk in owners and scene.rules.real_dice)]


def roll_own(entry: OpenEntry, scene: Scene, fighter: Fighter, typed: Typed) -> None:
    """One fighter's dice, kept until the order is settled. That may be at once, so they are final."""
    combatant, check = scene.combatants[fighter.id], pacing.initiative_check(scene.field, fighter)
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
    has_card = not (scene.is_the_gms(fighter.id) or scene.structure is Structure.POINTS)
    roll = recording.make_roll(entry, attempt, logged=has_card)
    outcome = check.read(Throw(roll.truth.natural or 0))
    kept = {"role": Role.INITIATIVE.value, "beat": scene.fight.beat, "result": outcome.result}
    entry.create(FightRoll, combatant=combatant, roll=roll, **kept)
    entry.invalidate(combatant.topics(), combatant.readers())
    if not has_card:
        _tell(entry, scene, fighter, outcome, typed=typed is not None)


def roll_order(
    entry: OpenEntry,
    scene: Scene,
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
                _tell(entry, scene, scene.field[id_], outcome, typed=is_typed)

    if scene.structure is Structure.POINTS:
        tell((each.id, _roll_points(entry, scene, each, given.get(each.id))) for each in rollers(scene))
    else:
        rolled = initiative.roll(scene.field, recording.server_dice, by_side=scene.rolls_by_side, typed=given)
        tell((id_, rolled.outcomes[id_]) for id_ in rolled.order if id_ in rolled.outcomes)
        _take_order(entry, scene, rolled, want_story)
    entry.update(scene.fight, stage=FightPhase.ROLLING)


def catch_up(entry: OpenEntry, scene: Scene) -> None:
    """Whoever comes in during a round on points gets some."""
    if scene.structure is Structure.POINTS and scene.fight.stage in (FightPhase.ROLLING, FightPhase.WOUNDS):
        for fighter in rollers(scene):
            if scene.combatants[fighter.id].points is None:
                _tell(entry, scene, fighter, _roll_points(entry, scene, fighter, None), typed=False)


def _roll_points(entry: OpenEntry, scene: Scene, fighter: Fighter, given: Typed | Throw) -> Outcome:
    outcome = initiative.outcome_of(points.check_for(scene.field, fighter), recording.server_dice, given)
    entry.update(scene.combatants[fighter.id], points=points.points_from(scene.field, fighter, outcome).value)
    return outcome


def _take_order(
    entry: OpenEntry, scene: Scene, rolled: initiative.Initiative, want_story: Collection[str]
) -> None:
    entry.update(scene.fight, order=list(rolled.order), by_side=scene.rolls_by_side)
    if scene.structure is Structure.BY_INITIATIVE:
        _choose_structure(entry, scene, rolled, want_story)
    elif rolled.tied:
        entry.describe(_("The tie for first place was rolled again."), about=scene.fight)
    if scene.fight.structure == Structure.ALTERNATING and scene.rules.haste:
        for fighter in scene.field.fighters:
            entry.update(
                scene.combatants[fighter.id], hasted=fighter.orders.haste and fighter.id in rolled.outcomes
            )


def _choose_structure(
    entry: OpenEntry, scene: Scene, rolled: initiative.Initiative, want_story: Collection[str]
) -> None:
    structure = structure_from(
        scene.rules,
        tied=rolled.tied,
        winner_wants_story=any(scene.field[id_].side in want_story for id_ in rolled.order[:1]),
        all_want_story=bool(want_story) and all(side in want_story for side in scene.field.sides_standing),
    )
    entry.update(scene.fight, structure=structure.value)
    entry.describe(
        _("Initiative decides: %(structure)s.") % {"structure": structure.label}, about=scene.fight
    )


def _tell(entry: OpenEntry, scene: Scene, fighter: Fighter, outcome: Outcome, *, typed: bool) -> None:
    combatant, steps = scene.combatants[fighter.id], outcome.steps
    if scene.structure is Structure.POINTS:
        rolled = points.points_from(scene.field, fighter, outcome)
        text = _("Points for %(name)s: %(points)s") % {"name": combatant, "points": rolled.value}
        steps = rolled.steps
    else:
        values = {"name": combatant, "result": scene.rules.ladder.name(outcome.result)}
        text = _("Initiative for %(name)s: %(result)s") % values
    working = in_words(steps) + (_(", typed in") if typed else "")
    if sight_of(steps, combatant.character)["audience"] == Audience.TABLE:
        entry.describe(f"{text} ({working})", about=combatant)
    else:
        entry.describe(text, about=combatant)
        entry.describe(working, about=combatant, audience=Audience.GM)
