from characters.models import Character
from play.contests.models import Contest, Exchange
from play.rolls.models import OwedRoll, Owing
from tests.stateful.steps import check, step


@step()
def begin_a_contest(game):
    values = {"character": game.any(Character).pk, "opponent": game.pick(["Clerk", game.any(Character).name])}
    goal = {"target": game.chance.randint(1, 3), "scoring": game.pick(["wins", "margin"])}
    game.post(game.gm, "contests/begin/", trait="Strength", **values, **goal)


@step(3)
def roll_an_exchange(game):
    owed = game.any(OwedRoll, state=Owing.WAITING)
    game.post(game.player_of(owed.character), f"rolls/owed/{owed.pk}/")


@step()
def ask_against_someone(game):
    who = {"characters": game.any(Character).pk, "opponent": game.any(Character).name}
    game.post(game.gm, "rolls/ask/", trait="Strength", **who)


@step()
def help_someone(game):
    helper, helped = game.any(Character), game.any(Character)
    game.post(game.player_of(helper), f"contests/help/{helped.pk}/", character=helper.pk, trait="Strength")


@step()
def end_a_contest(game):
    game.post(game.gm, f"contests/{game.any(Contest).pk}/end/")


@check
def a_score_is_the_sum_of_its_exchanges(game):
    for contest in Contest.objects.filter(campaign=game.campaign, is_closed=False):
        margins = [each.margin for each in Exchange.objects.filter(contest=contest)]
        assert contest.score == contest.goal.score(each for each in margins if each is not None)
