"""Rolling for who acts first: initiative, or initiative points."""

from collections.abc import Collection, Iterable, Mapping
from random import SystemRandom

from django.utils.translation import gettext as _

from campaigns.journal import Draft
from campaigns.models import Audience
from play.fights.models import Combatant, Stage
from play.fights.scene import Scene
from play.fights.sums import in_words, sight_of
from rules.chance import RandomFaces
from rules.combat import initiative, points
from rules.combat.field import Fighter
from rules.combat.structures import Structure, structure_from
from rules.explained import Step

Typed = Mapping[str, int]


def rollers(scene: Scene) -> list[Fighter]:
    by_side = scene.structure is Structure.BY_INITIATIVE or (
        scene.structure is Structure.ALTERNATING and scene.fight.by_side
    )
    return initiative.rollers(scene.field, by_side=by_side)


def roll_order(entry: Draft, scene: Scene, typed: Typed, *, want_story: Collection[str] = ()) -> None:
    """`typed` holds the totals of real dice, by combatant; `want_story` names sides."""
    if scene.structure is Structure.POINTS:
        _roll_points(entry, scene, rollers(scene), typed)
    else:
        _roll_initiative(entry, scene, typed, want_story)
    entry.update(scene.fight, stage=Stage.ROLLING)


def catch_up(entry: Draft, scene: Scene) -> None:
    """Whoever comes in during a round on points gets some."""
    if scene.structure is Structure.POINTS and scene.fight.stage in (Stage.ROLLING, Stage.WOUNDS):
        late = [fighter for fighter in rollers(scene) if scene.combatants[fighter.id].points is None]
        _roll_points(entry, scene, late, {})


def _roll_points(entry: Draft, scene: Scene, fighters: Iterable[Fighter], typed: Typed) -> None:
    for fighter in fighters:
        check = points.check_for(scene.field, fighter)
        outcome = initiative.outcome_of(check, RandomFaces(SystemRandom()), typed.get(fighter.id))
        rolled = points.points_from(scene.field, fighter, outcome)
        combatant = entry.update(scene.combatants[fighter.id], points=rolled.value)
        text = _("Points for %(name)s: %(points)s") % {"name": combatant, "points": rolled.value}
        _tell(entry, combatant, text, rolled.steps, typed=fighter.id in typed)


def _roll_initiative(entry: Draft, scene: Scene, typed: Typed, want_story: Collection[str]) -> None:
    chooses = scene.structure is Structure.BY_INITIATIVE
    by_side = chooses or scene.fight.by_side
    rolled = initiative.roll(scene.field, RandomFaces(SystemRandom()), by_side=by_side, typed=typed)
    for id_ in (id_ for id_ in rolled.order if id_ in rolled.outcomes):
        outcome, combatant = rolled.outcomes[id_], scene.combatants[id_]
        values = {"name": combatant, "result": scene.rules.ladder.name(outcome.result)}
        _tell(
            entry,
            combatant,
            _("Initiative for %(name)s: %(result)s") % values,
            outcome.steps,
            typed=id_ in typed,
        )
    entry.update(scene.fight, order=list(rolled.order), by_side=by_side)
    if chooses:
        _choose_structure(entry, scene, rolled, want_story)
    elif rolled.tied:
        entry.describe(_("The tie for first place was rolled again."), about=scene.fight)
    if scene.fight.structure == Structure.ALTERNATING and scene.rules.haste:
        for fighter in scene.field.fighters:
            entry.update(
                scene.combatants[fighter.id], hasted=fighter.orders.haste and fighter.id in rolled.outcomes
            )


def _choose_structure(
    entry: Draft, scene: Scene, rolled: initiative.Initiative, want_story: Collection[str]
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


def _tell(entry: Draft, combatant: Combatant, text: str, steps: Iterable[Step], *, typed: bool) -> None:
    steps = tuple(steps)
    working = in_words(steps) + (_(", typed in") if typed else "")
    if sight_of(steps, combatant.character)["audience"] == Audience.TABLE:
        entry.describe(f"{text} ({working})", about=combatant)
    else:
        entry.describe(text, about=combatant)
        entry.describe(working, about=combatant, audience=Audience.GM)
