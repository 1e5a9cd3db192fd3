"""What comes of a move, inside an open journal entry. It follows the roll, should that change."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Campaign, Row
from campaigns.registry import Hook
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Character, Effect
from characters.wounds.snapshots import patient_of
from play.harm import injuries, wording
from play.moves import costs, owing, queries
from play.moves.models import MOVE, State, Use
from play.moves.outcomes import outcome_of
from play.rolls.consequences import ConsequenceKind, consequence_of
from play.rolls.models import Consequence as Recorded
from play.rolls.models import Roll, Working
from play.tracks import marking, stages
from rules.own_rules.definitions import ALL, Consequence
from rules.own_rules.healing import healed
from rules.own_rules.moves import MAX_CHAIN, size_of
from rules.own_rules.tracks import STAGE
from rules.sheets import name_key
from rules.wounds.health import MAX_DAMAGE
from rules.wounds.systems import wound_system


@dataclass(frozen=True)
class Tables:
    """The random tables of a higher app."""

    names: Callable[[Campaign], Iterable[str]]
    #: False if there is none of that name.
    roll: Callable[[OpenEntry, str], bool]


on_table_named: Hook[Tables] = Hook()


def apply(entry: OpenEntry, use: Use) -> None:
    """One whose roll is not yet settled is applied as soon as it is."""
    roll, outcome = use.roll, outcome_of(use)
    if outcome is None:
        entry.update(use, state=State.DUE)
        return
    with consequence_of(entry, roll, MOVE, other=roll and roll.opponent, use=str(use.pk)):
        entry.update(use, state=State.APPLIED)
        if outcome.row.text:
            words = {"name": use.character, "move": use, "text": outcome.row.text}
            entry.describe(_("%(name)s, %(move)s: %(text)s") % words, about=[use.character, roll])
        for each in outcome.row.do:
            whom = use.target if each.on == "target" else use.character
            if whom and not whom.archived:
                size = size_of(each, outcome.score, use.options)
                getattr(_Landing(entry, use, each, whom, size), each.kind)()


def follow_rolls(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """Keep each use's state in step with its roll, which an answer, a point or a verdict may change."""
    rolls = {
        row.roll if isinstance(row, Working) else row for row in changed if isinstance(row, Roll | Working)
    }
    for roll in rolls:
        use = queries.use_behind(roll.pk) if roll.kind == MOVE and not roll.archived else None
        if use is None or use.is_decided:
            continue
        outcome = outcome_of(use)
        if use.state != State.DUE:
            entry.update(use, state=State.WAITING if outcome and outcome.row.do else State.OPEN)
        elif outcome:
            apply(entry, use)
            stages.keep_stages(entry, [each for each in (use.character, use.target) if each])


def refresh_cards(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """A use shows on its roll's card, to all who see that."""
    for use in changed:
        if isinstance(use, Use) and use.roll:
            entry.invalidate([str(use.roll_id)], use.roll.readers())


def _use(recorded: Recorded) -> Use:
    return queries.with_parts(Use.objects.including_archived()).get(pk=recorded.context["use"])


def _verdict(recorded: Recorded) -> Any:
    use = _use(recorded)
    outcome = outcome_of(use)
    return outcome and [
        outcome.place,
        *(size_of(each, outcome.score, use.options) for each in outcome.row.do),
    ]


FOLLOWING = ConsequenceKind(_verdict, lambda entry, recorded: apply(entry, _use(recorded)))


@dataclass(frozen=True)
class _Landing:
    """One consequence, as it falls on one character. It has a method for each kind."""

    entry: OpenEntry
    use: Use
    what: Consequence
    whom: Character
    size: int

    def track(self) -> None:
        if held := costs.means_of(self.entry.campaign, self.whom).track(self.what.track):
            marking.mark(self.entry, held, by=self.size)
        else:
            self._leave_to_the_gm(_("%(name)s has no %(what)s, so that is left to you."))

    def pool(self) -> None:
        if pool := costs.means_of(self.entry.campaign, self.whom).pool(self.what.pool):
            costs.change_pool(self.entry, pool, by=self.size)
        else:
            self._leave_to_the_gm(_("%(name)s has no %(what)s, so that is left to you."))

    def effect(self) -> None:
        """It takes the place of one of the same name, so that none stacks."""
        entry, what = self.entry, self.what
        for earlier in self._effects_called(what.effect):
            entry.archive(earlier)
        require_room(Effect.objects.filter(character=self.whom).exclude(kind=STAGE), MAX_OTHER_PARTS)
        periods = {"scene": _("the scene ends"), "session": _("the session ends")}
        effect = entry.create(
            Effect,
            character=self.whom,
            audience=Audience.GM if self._is_secret else Audience.TABLE,
            name=what.effect,
            kind=marking.lasting_for(what.until) if what.until in periods else MOVE,
            is_condition=True,
            modifier=what.modifier,
            traits=list(what.traits),
            scope=what.scope.value,
            stops_actions=what.stops_actions,
            rounds=what.rounds,
            ends_at=what.minutes and entry.campaign.clock + what.minutes,
            ends_with_roll=what.until == "roll",
            ends_with_fight=what.until == "fight",
            ends_when=periods.get(what.until or "", ""),
        )
        entry.describe(
            _("%(name)s: %(effect)s begins.") % {"name": self.whom, "effect": effect}, about=effect
        )

    def end(self) -> None:
        for effect in self._effects_called(self.what.end):
            self.entry.archive(effect)
            self.entry.describe(
                _("%(name)s: %(effect)s ends.") % {"name": self.whom, "effect": effect}, about=effect
            )

    def damage(self) -> None:
        if self.size:
            injuries.deal_points(self.entry, self.whom, min(self.size, MAX_DAMAGE))

    def heal(self) -> None:
        rules, levels = self.entry.campaign.rules, self.what.heal
        system, before = wound_system(rules), patient_of(self.whom, rules)
        health = healed(before, system, levels=None if levels in (ALL, None) else int(levels or 0))
        if health != before.health:
            after = injuries.store(self.entry, self.whom, before, before.having(health))
            said = _("%(name)s heals.") % {"name": self.whom}
            self.entry.describe(f"{said} {wording.state(self.whom, after, system)}", about=self.whom)

    def owe(self) -> None:
        use, move = self.use, queries.named(queries.defined(self.entry.campaign.pk), self.what.owe)
        if move is None or not move.definition.is_rolled:
            self._leave_to_the_gm(_("%(what)s can no longer be rolled, so %(name)s doesn't owe it."))
        elif use.depth >= MAX_CHAIN:
            self._leave_to_the_gm(_("The chain of moves ends here. Ask %(name)s for %(what)s to go on."))
        else:
            other = use.character if self.what.on == "target" else use.target
            owing.owe(
                self.entry,
                self.whom,
                move.definition,
                target=other,
                depth=use.depth + 1,
                secret=self._is_secret,
            )

    def table(self) -> None:
        if not any(tables.roll(self.entry, self.what.table) for tables in on_table_named):
            self._leave_to_the_gm(_("There is no longer a random table called “%(what)s”."))

    @property
    def _is_secret(self) -> bool:
        return self.use.roll is not None and self.use.roll.audience == Audience.GM

    def _effects_called(self, name: str) -> list[Effect]:
        """Only those that a move began: the GM's own, and a stage's, end in their own ways."""
        made = Effect.objects.filter(
            character=self.whom, kind__in=[MOVE, *map(marking.lasting_for, ("scene", "session"))]
        )
        return [each for each in made.with_ancestors() if name_key(each.name) == name_key(name)]

    def _leave_to_the_gm(self, text: str) -> None:
        words = {"name": self.whom, "what": getattr(self.what, self.what.kind)}
        self.entry.describe(text % words, about=self.whom, audience=Audience.GM)
