"""A contest follows its rolls, inside an open journal entry.

Its score is added up afresh whenever one of them changes, so a point, a correction or an undo needs no more.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member, Row
from play.contests.models import Contest, Exchange
from play.rolls import opposing
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Owing, Roll
from play.rolls.owed import Answer, OwedKind, cancel_owed, owe, waiting

#: The kind of each exchange's owed roll, and so of its first roll.
KIND = "contest"


def _contest_of(owed: OwedRoll) -> Contest:
    exchanges = Exchange.objects.including_archived().with_ancestors()
    return exchanges.get(owed=owed).contest


def _opponent(owed: OwedRoll, member: Member) -> Attempt:
    return _contest_of(owed).other_side.attempt(member)


def _answer(entry: OpenEntry, owed: OwedRoll, answer: Answer) -> None:
    if answer.roll:
        opposing.meet(entry, answer.roll, _contest_of(owed).other_side)


EXCHANGE = OwedKind(_answer, revisable=True, is_action=True, opponent=_opponent)


def follow_rows(entry: OpenEntry, rows: Sequence[Row]) -> None:
    if any(isinstance(row, Roll | OwedRoll) and row.kind == KIND for row in rows):
        for contest in Contest.objects.filter(campaign=entry.campaign, is_closed=False).with_ancestors():
            keep_score(entry, contest)


def follow_roll(entry: OpenEntry, roll: Roll) -> None:
    """An undo runs no `after_rows_change` hook, but it does say which rolls it has revised."""
    follow_rows(entry, [roll])


def keep_score(entry: OpenEntry, contest: Contest) -> None:
    """One roll is owed for as long as nobody has won."""
    exchanges = _exchanges(contest)
    rolls = [each.owed.roll for each in exchanges if each.owed.roll]
    # The GM has cancelled one side's roll.
    if any(each.owed.state == Owing.CANCELLED for each in exchanges) or not all(r.opposed for r in rolls):
        close(entry, contest)
        return
    margins = [each.margin for each in exchanges]
    score = contest.goal.score(margin for margin in margins if margin is not None)
    if score != contest.score:
        entry.update(contest, points=score.first, opponent_points=score.second)
        entry.describe(standing(contest), about=contest)
    if contest.goal.is_reached(score):
        _withdraw(entry, exchanges)
    elif None not in margins:
        # With none named, a roll is for those in the scene, as the contest was when it began.
        audience = contest.audience if contest.audience in (Audience.OWNER, Audience.GM) else ""
        attempt = Attempt(contest.character, contest.trait, label=contest.name, kind=KIND, audience=audience)
        entry.create(Exchange, contest=contest, owed=owe(entry, attempt), number=len(exchanges) + 1)


def close(entry: OpenEntry, contest: Contest) -> None:
    exchanges = _exchanges(contest)
    entry.update(contest, is_closed=True)
    _withdraw(entry, exchanges)
    for answer in waiting(entry.campaign).filter(against__in=[each.owed.roll_id for each in exchanges]):
        cancel_owed(entry, answer)
    if not contest.goal.is_reached(contest.score):
        entry.describe(_("%(contest)s is called off.") % {"contest": contest}, about=contest)


def standing(contest: Contest) -> str:
    words: dict[str, object] = {"contest": contest, "one": contest.character, "other": contest.other_side}
    words |= {"points": contest.points, "against": contest.opponent_points}
    if contest.points >= contest.target:
        return _("%(contest)s: %(one)s wins, %(points)s to %(against)s.") % words
    if contest.opponent_points >= contest.target:
        return _("%(contest)s: %(other)s wins, %(against)s to %(points)s.") % words
    return _("%(contest)s: %(one)s %(points)s, %(other)s %(against)s.") % words


def _exchanges(contest: Contest) -> list[Exchange]:
    return list(Exchange.objects.filter(contest=contest).select_related("owed__roll__opponent"))


def _withdraw(entry: OpenEntry, exchanges: Sequence[Exchange]) -> None:
    for each in exchanges:
        if each.owed.state == Owing.WAITING:
            entry.archive(each.owed)
            entry.archive(each)
