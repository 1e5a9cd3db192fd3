from play.fights.models import RUNNING, Fight, Working
from tests.stateful.steps import NothingToDo, check, step


def pages(game):
    return [f"fights/{fight.pk}/" for fight in Fight.objects.filter(campaign=game.campaign)[:1]]


@step(5)
def start_a_fight(game):
    if Fight.objects.filter(campaign=game.campaign, stage__in=RUNNING).exists():
        raise NothingToDo
    cast = [game.hero.pk, game.friend.pk, game.thug.pk]
    if not game.fill(game.gm, "fights/new/", name="The ford", characters=cast):
        return
    at = f"fights/{game.any(Fight, latest=1).pk}"
    if game.maybe():
        game.post(
            game.gm, f"{at}/add/", name=game.secret("ambusher"), level=1, count=1, hidden="on", side="Foes"
        )
    if game.maybe():
        game.fill(game.gm, f"{at}/settings/")
    game.post(game.gm, f"{at}/start/")


def running(game):
    return f"fights/{game.any(Fight, stage__in=RUNNING).pk}/"


@step(20)
def fight_on(game):
    game.press_any(
        game.anyone(),
        running(game),
        leading_to="/fights/.*/(roll|advance|accept|initiative|turn|narrate|rework)/",
    )


@step(4)
def do_something_else_in_a_fight(game):
    others = "orders|skip|flee|return|drop|change|locate|location-dice|segment|hurt|settings|end"
    game.press_any(game.anyone(), running(game), leading_to=f"/fights/.*/({others})/")


@check
def every_strike_adds_up(game):
    sums = Working.objects.filter(campaign=game.campaign, of__in=["attack", "defence"])
    for of, steps, attack, defence in sums.values_list("of", "steps", "strike__attack", "strike__defence"):
        result = attack if of == "attack" else defence
        total = sum(amount for _label, amount, *_rest in steps)
        assert result in (None, total), f"The {of} of {result} doesn't add up: {steps}"
