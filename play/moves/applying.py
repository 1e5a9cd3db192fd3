"""What comes of a move, inside an open journal entry. It follows the roll, should that change."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Row
from play.moves import queries
from play.moves.kinds import KINDS, Landing
from play.moves.models import MOVE, State, Use
from play.moves.outcomes import outcome_of
from play.rolls.consequences import ConsequenceKind, consequence_of
from play.rolls.models import Consequence as Recorded
from play.rolls.models import Roll, Working
from play.tracks import stages
from rules.own_rules.moves import size_of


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
                KINDS[each.kind].land(Landing(entry, use, each, whom, size))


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
