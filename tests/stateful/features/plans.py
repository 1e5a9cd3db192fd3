from datetime import UTC, datetime

from play.plans import actions
from play.plans.models import Plan, ProposedTime
from tests.stateful.steps import check, step


def plant(game):
    times = [datetime(2099, 3, day, 19, tzinfo=UTC) for day in (1, 2)]
    actions.propose(game.gm, title="The ford", times=times, seats=1)


def pages(game):
    return ["sessions/", "plans/sessions.ics"]


def _some_times(game):
    days = game.chance.sample(range(1, 6), game.pick([1, 2]))
    return {f"time{n}": f"2099-03-0{day}T19:00" for n, day in enumerate(days, 1)} | {"zone": "UTC"}


@step()
def plan_a_session(game):
    game.post(game.gm, "plans/new/", title="The mill", minutes=60, seats=1, **_some_times(game))


@step()
def answer_a_plan(game):
    game.press_any(game.any_player(), "sessions/", leading_to="plans/times/")


@step()
def change_a_plan(game):
    if game.maybe():
        game.press_any(game.gm, "sessions/", leading_to="plans/.*(settle|edit|answer|cancel)/")
    else:
        game.post(game.gm, f"plans/{game.any(Plan).pk}/move/", **_some_times(game))


@check
def a_plan_is_settled_when_it_has_one_time(game):
    for plan in Plan.objects.filter(campaign=game.campaign):
        times = [each.starts for each in ProposedTime.objects.filter(plan=plan)]
        assert times == [plan.starts] if plan.starts else len(times) > 1
