"""From the rolls to the margin, and from the margin to the harm."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Row
from characters.models import Character
from play.conflicts.efforts import KIND
from play.conflicts.models import Conflict, Help, Side
from play.harm.injuries import inflict
from play.rolls.consequences import consequence_of
from play.rolls.models import Consequence, Roll
from rules import conflicts
from rules.damage.proposals import propose_grade
from rules.errors import Refused


def sides_of(conflict: Conflict) -> list[Side]:
    """Whoever began it comes first."""
    return list(Side.objects.filter(conflict=conflict).with_ancestors().select_related("roll__working"))


def margin_of(conflict: Conflict, sides: Sequence[Side]) -> int | None:
    """How far the first side is ahead; None until everyone has rolled."""
    results = [side.roll.truth.result or 0 for side in sides if side.roll]
    if conflict.difficulty is not None:
        results.append(conflict.difficulty)
    return results[0] - results[1] if len(results) == 2 else None


def harm_in(conflict: Conflict, sides: Sequence[Side], margin: int) -> tuple[Side, tuple[int, ...]]:
    """Who would be hurt, and the grades of wound that they might take."""
    if conflict.difficulty is not None:
        return sides[0], conflicts.harms(margin, opposed=False, dangerous=conflict.dangerous)
    return sides[margin > 0], conflicts.harms(-abs(margin))


def settle_if_ready(entry: OpenEntry, conflict: Conflict) -> None:
    """Once nobody will spend more, harm lands by itself, unless it is the GM's to choose."""
    sides = sides_of(conflict)
    margin = margin_of(conflict, sides)
    if (
        margin is not None
        and all(side.stands for side in sides)
        and len(harm_in(conflict, sides, margin)[1]) < 2
    ):
        close(entry, conflict)


def close(entry: OpenEntry, conflict: Conflict, *, grade: int | None = None) -> None:
    sides = sides_of(conflict)
    margin = margin_of(conflict, sides)
    if margin is None:
        entry.update(conflict, is_open=False)
        entry.describe(_("The conflict is called off."), about=conflict)
        return
    other = sides[1].roll if len(sides) > 1 else None
    with consequence_of(entry, sides[0].roll, KIND, other=other, conflict=str(conflict.pk)):
        entry.update(conflict, is_open=False)
        _land(entry, conflict, sides, margin, grade=grade)


def margin_behind(outcome: Consequence) -> int | None:
    conflict = _conflict_behind(outcome)
    return margin_of(conflict, sides_of(conflict))


def settle_again(entry: OpenEntry, outcome: Consequence) -> None:
    """It is open again, and stays so if the new margin leaves the harm for the GM to choose."""
    settle_if_ready(entry, _conflict_behind(outcome))


def _conflict_behind(outcome: Consequence) -> Conflict:
    return Conflict.objects.including_archived().get(pk=outcome.context["conflict"])


def _land(
    entry: OpenEntry, conflict: Conflict, sides: Sequence[Side], margin: int, *, grade: int | None
) -> None:
    for side, ahead in zip(sides, (margin, -margin), strict=False):
        words = {
            "name": side,
            "standing": conflicts.standing(ahead),
            "margin": abs(margin),
            "goal": side.goal,
        }
        entry.describe(_("%(name)s: %(standing)s, by %(margin)s (“%(goal)s”).") % words, about=side)
    loser, grades = harm_in(conflict, sides, margin)
    if grade is not None and grade not in grades:
        raise Refused(_("The margin has changed, and no longer gives that harm. Choose again."))
    if grades:
        inflict(entry, loser.character, propose_grade(grade or grades[0], entry.campaign.rules))


def call_off_for_the_removed(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """Nobody could see such a conflict to close it, and it would hold up the round for ever."""
    if removed := [row for row in changed if isinstance(row, Character) and row.archived]:
        theirs = Side.objects.filter(character__in=removed).values("conflict_id")
        for conflict in Conflict.objects.filter(pk__in=theirs, is_open=True):
            entry.update(conflict, is_open=False)


def refresh_on_revision(entry: OpenEntry, roll: Roll) -> None:
    """The board reads its margins from the rolls, so a corrected one has to refresh it."""
    if roll.kind == KIND:
        entry.invalidate([Conflict._meta.label_lower], roll.readers())


def tell_if_too_late_to_help(entry: OpenEntry, roll: Roll) -> None:
    if roll.kind != KIND:
        return
    for given in Help.objects.filter(roll=roll, added_a_die__isnull=False).with_ancestors():
        helps = conflicts.helps(roll.truth.result or 0, difficulty=given.side.conflict.help_difficulty)
        if helps != given.added_a_die:
            text = _("%(name)s has rolled already, so those dice stay as they were thrown.")
            entry.describe(text % {"name": given.side}, about=[given, roll.truth])
