from play.magic.models import Curse
from rules.magic.curses import CURSES
from tests.stateful.steps import step


def pages(game):
    return ["magic/"]


@step(2)
def cast_a_curse(game):
    if not game.campaign.rules.curses:
        game.post(game.gm, "rules/presets/science-fantasy/")
    caster, victim = game.chance.sample([game.hero, game.friend, game.thug, game.lurker], 2)
    game.post(
        game.gm,
        f"magic/cast/?spell={game.pick(CURSES).name}",
        caster=caster.pk,
        victims=victim.pk,
        hidden=game.pick(["on", None]),
        ends_when=game.secret("way to break it"),
    )


@step(2)
def fight_a_curse(game):
    curse = game.any(Curse)
    if game.maybe(0.3):
        game.post(game.gm, f"magic/curses/{curse.pk}/end/")
    else:
        game.fill(game.gm, f"magic/curses/{curse.pk}/{game.pick(['break', 'strain'])}/")
