"""Moving a fight along: its start, turns, rounds and end."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from play.fights import openings, ordering, words, wounding
from play.fights.durations import count_down, start_counting
from play.fights.models import FightPhase, Strike
from play.fights.scene import Scene, require_running, scene_for_gm
from play.harm import injuries
from rules.combat.clashes import Verdict
from rules.combat.initiative import Given
from rules.combat.orders import Tactic
from rules.combat.structures import Structure
from rules.errors import Refused

WENT_ON = "fight.went_on"


def start_fight(actor: Member, fight_id: UUID) -> None:
    with journal(actor, "fight.started") as entry:
        scene = scene_for_gm(entry, fight_id)
        if scene.fight.stage != FightPhase.PREPARED:
            raise Refused(_("This fight has started already."))
        if not scene.has_enough_sides:
            raise Refused(_("A fight needs two sides. Add combatants first."))
        entry.update(scene.fight, audience=Audience.TABLE)
        entry.describe(_("A fight begins: %(name)s.") % {"name": scene.fight}, about=scene.fight)
        begin_round(entry, scene)


def advance(actor: Member, fight_id: UUID, *, beat: int, anyway: bool = False) -> None:
    """Accept whatever is still proposed, and go on to the next turn or round.

    A deciding wound leaves the fight on its beat, so only a tap that says `anyway` goes past it.
    """
    with journal(actor, "fight.advanced") as entry:
        scene = scene_for_gm(entry, fight_id)
        require_running(scene.fight, beat=beat)
        accepted = wounding.accept_all_in(entry, scene)
        scene = scene.afresh()
        if scene.is_decided and not anyway:
            if accepted:
                return
            raise Refused(_("The fight is decided already. End it, or choose “Fight on”."))
        if scene.structure.has_turns and scene.fight.stage == FightPhase.WOUNDS:
            next_turn(entry, scene)
        else:
            begin_round(entry, scene)


def go_on_after_a_miss(actor: Member, scene: Scene) -> None:
    """In turns, a miss leaves the GM nothing to settle. Call this in the transaction that made the exchange.

    It is an entry of its own, so that undoing it brings the exchange back with its dice.
    """
    fight, beat = scene.fight, scene.fight.beat
    if not (scene.structure.has_turns and fight.stage == FightPhase.WOUNDS):
        return
    strikes = Strike.objects.filter(exchange__fight=fight, exchange__beat=beat)
    if not strikes.filter(verdict__in=(Verdict.HIT, Verdict.GRABBED)).exists():
        with journal(actor, WENT_ON) as entry:
            next_turn(entry, scene.afresh())
            entry.update(fight, missed_on=beat)


def roll_initiative(
    actor: Member, fight_id: UUID, *, beat: int, typed: Given, want_story: Collection[str] = ()
) -> None:
    with journal(actor, "fight.initiative") as entry:
        scene = scene_for_gm(entry, fight_id)
        require_running(scene.fight, beat=beat)
        if not scene.structure.has_initiative:
            raise Refused(_("Nobody goes first in this kind of fight."))
        _require_no_proposals(scene)
        settle_order(entry, scene, typed, want_story=want_story)


def settle_order(entry: OpenEntry, scene: Scene, typed: Given, *, want_story: Collection[str] = ()) -> None:
    made = scene.rolls
    _next_beat(entry, scene)
    ordering.roll_order(entry, scene.afresh(), typed, made=made, want_story=want_story)


def change_fight(actor: Member, fight_id: UUID, **settings: Any) -> None:
    """Another structure begins the round again."""
    with journal(actor, "fight.changed") as entry:
        scene = scene_for_gm(entry, fight_id)
        fight = entry.update(scene.fight, **settings)
        entry.describe(
            _("The GM changes how %(name)s runs.") % {"name": fight}, about=fight, audience=Audience.GM
        )
        if fight.is_running and fight.structure != scene.structure:
            _require_no_proposals(scene)
            entry.update(fight, order=[])
            for combatant in scene.combatants.values():
                entry.update(combatant, committed=Tactic.NORMAL.value, counting=[])
            entry.describe(
                _("From here on: %(how)s.") % {"how": Structure(fight.structure).label}, about=fight
            )
            _open_round(entry, scene.afresh(), asks=True)


def set_range(actor: Member, fight_id: UUID, *, difficulty: int) -> None:
    with journal(actor, "fight.range") as entry:
        fight = entry.update(scene_for_gm(entry, fight_id).fight, range=difficulty)
        text = _("From here on, a shot needs %(level)s.") % {"level": actor.rules.ladder.name(difficulty)}
        entry.describe(text, about=fight, audience=Audience.TABLE if fight.is_running else Audience.GM)


def end_fight(actor: Member, fight_id: UUID) -> None:
    with journal(actor, "fight.ended") as entry:
        scene = scene_for_gm(entry, fight_id)
        require_running(scene.fight)
        _require_no_proposals(scene)
        characters = [row.character for row in scene.combatants.values()]
        openings.withdraw(entry, scene)
        injuries.end_fight(entry, characters)
        entry.update(scene.fight, stage=FightPhase.OVER)
        entry.describe(words.ending(scene.fight.name, scene.field), about=scene.fight)


def begin_round(entry: OpenEntry, scene: Scene) -> None:
    fight = scene.fight
    count_down(entry, scene.combatants.values())
    entry.update(fight, round=fight.round + 1)
    entry.describe(scene.structure.name_of_round(fight.round), about=fight)
    for combatant in scene.combatants.values():
        if combatant.is_secret and combatant.arrives is not None and combatant.arrives <= fight.round:
            entry.update(combatant, audience=Audience.TABLE, arrives=None)
            entry.describe(_("%(name)s joins the fight.") % {"name": combatant}, about=combatant)
    _open_round(entry, scene.afresh(), asks=fight.round == 1 or fight.waits_for_initiative)


def next_turn(entry: OpenEntry, scene: Scene) -> None:
    if scene.structure is Structure.ALTERNATING:
        count_down(entry, scene.combatants.values())
    _next_beat(entry, scene)
    scene = scene.afresh()
    if scene.up is None:
        begin_round(entry, scene)
    else:
        entry.describe(
            _("%(name)s is up.") % {"name": scene.up.sheet.name}, about=scene.combatants[scene.up.id]
        )


def _open_round(entry: OpenEntry, scene: Scene, *, asks: bool) -> None:
    """With `asks`, or when anyone has real dice, initiative waits for the table."""
    fight = scene.fight
    _next_beat(entry, scene)
    entry.update(fight, acted=[])
    for combatant in scene.combatants.values():
        entry.update(combatant, attacked_by=[], hasted=False, points=None)
    if scene.structure is not Structure.ALTERNATING:
        start_counting(entry, scene, scene.combatants.values())
    keeps_order = scene.structure is Structure.ALTERNATING and fight.order and not fight.initiative_each_round
    if scene.structure.has_initiative and not keeps_order:
        scene = scene.afresh()
        if asks or ordering.with_real_dice(scene):
            entry.update(fight, stage=FightPhase.INITIATIVE)
        else:
            ordering.roll_order(entry, scene, {})


def _next_beat(entry: OpenEntry, scene: Scene) -> None:
    entry.update(scene.fight, beat=scene.fight.beat + 1, stage=FightPhase.ROLLING, missed_on=None)
    for combatant in scene.combatants.values():
        entry.update(combatant, skipped=False)


def _require_no_proposals(scene: Scene) -> None:
    if scene.proposed:
        raise Refused(_("Some wounds are still proposed. Accept or drop them first."))
