from dataclasses import replace
from fractions import Fraction
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from play.contests.models import Contest, Exchange
from play.rolls.attempts import Attempt, prepare
from play.rolls.queries.choices import rollers
from play.rolls.queries.outlook import known_check
from rules.checks import Check
from rules.contests import Scoring, chance_to_win
from rules.dice.method import NO_DICE
from rules.dice.odds import percent
from rules.explained import Step


def on_the_table(member: Member) -> list[dict[str, Any]]:
    contests = _open(member.viewer)
    played = {each["id"] for each in rollers(member.viewer)} if contests else set()
    return [_shown(member, each, played) for each in contests]


def odds(member: Member, contest: Contest, last: Exchange | None = None) -> Fraction | None:
    """That its own character wins the whole, as the sheets stand. None to one who can't know both sides."""
    first = _checks(member, Attempt(contest.character, contest.trait))
    second = _checks(member, contest.other_side.attempt(member))
    if not (first and second):
        return None
    coming = first[1]
    if last and last.margin is None and last.owed.roll:
        coming = Check((Step("", last.owed.roll.result or 0),), NO_DICE)
    return chance_to_win(contest.goal, contest.score, (first[0], second[0]), (coming, second[1]))


def _checks(member: Member, attempt: Attempt) -> tuple[Check, Check] | None:
    """The usual one, and the next, which has any help or other effect that lasts for one roll."""
    if (coming := known_check(member, attempt)) is None:
        return None
    passing = prepare(attempt, member.rules, seen_by=member).spent
    spent = sum(effect.modifier for effect in passing if effect.is_visible_to(member))
    return replace(coming, steps=(Step("", coming.level - spent),)), coming


def _shown(member: Member, contest: Contest, played: set[Any]) -> dict[str, Any]:
    last = Exchange.objects.filter(contest=contest).select_related("owed__roll__opponent").last()
    is_over = contest.goal.is_reached(contest.score)
    chance = None if is_over else odds(member, contest, last)
    # A player helps a side only with a character who is on neither.
    can_help = bool(played - {contest.character_id, contest.opponent_id}) and not (is_over or member.is_gm)
    sides = [
        (contest.character, contest.character, contest.points, chance),
        (
            contest.other_side,
            contest.opponent,
            contest.opponent_points,
            None if chance is None else 1 - chance,
        ),
    ]
    return {
        "id": contest.pk,
        "name": contest.name,
        "secret": contest.is_secret,
        "by_wins": contest.scoring == Scoring.WINS,
        "target": contest.target,
        "is_over": is_over,
        "exchange": last.number if last and last.margin is None else None,
        "fraction": str(chance) if chance is not None and chance.denominator < 10**6 else "",
        "sides": [
            {
                "name": str(name),
                "points": points,
                "has_won": points >= contest.target,
                "chance": "" if own is None else percent(own),
                "help_id": sheet.pk if can_help and sheet and not sheet.is_npc else None,
            }
            for name, sheet, points, own in sides
        ],
    }


@prepared
def _open(viewer: Viewer) -> QuerySet[Contest]:
    return Contest.objects.visible_to(viewer).with_ancestors().filter(is_closed=False)
