from play.magic.models import Curse
from rules.magic.curses import CURSES
from tests.stateful.steps import step


def plant(game):
    game.ends_of_open_curses = set()


def pages(game):
    return ["magic/"]


@step(2)
def cast_a_curse(game):
    if not game.campaign.rules.curses:
        game.post(game.gm, "rules/presets/science-fantasy/")
    caster, victim = game.chance.sample([game.hero, game.friend, game.thug, game.lurker], 2)
    is_hidden, ending = game.maybe(), game.secret("way to break it")
    if not is_hidden:
        game.ends_of_open_curses.add(ending)
    game.post(
        game.gm,
        f"magic/cast/?spell={game.pick(CURSES).name}",
        caster=caster.pk,
        victims=victim.pk,
        hidden="on" if is_hidden else None,
        ends_when=ending,
    )


@step(2)
def fight_a_curse(game):
    curse = game.any(Curse)
    if game.maybe(0.3):
        # The button reads "Its condition is met", and the log tells the table what that was.
        if (
            game.post(game.gm, f"magic/curses/{curse.pk}/end/")
            and curse.ends_when in game.ends_of_open_curses
        ):
            game.revealed(curse.ends_when)
    else:
        game.fill(game.gm, f"magic/curses/{curse.pk}/{game.pick(['break', 'strain'])}/")
