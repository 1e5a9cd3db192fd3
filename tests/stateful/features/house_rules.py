from campaigns.house_rules.specs import Shape, specs
from rules.presets import PRESETS
from tests.stateful.steps import step


def plant(game):
    if game.maybe():
        game.use_rules(dice_toolbox=True)


@step()
def change_the_preset(game):
    game.post(game.gm, f"rules/presets/{game.pick(PRESETS)}/", keep_own=game.pick(["on", None]))


@step(3)
def change_an_option(game):
    simple = (Shape.SWITCH, Shape.CHOICE, Shape.LEVEL, Shape.NUMBER)
    game.fill(
        game.gm, f"rules/options/{game.pick(name for name, spec in specs().items() if spec.shape in simple)}/"
    )


@step()
def change_the_wound_system(game):
    game.post(game.gm, "rules/options/wounds/", value=game.pick(specs()["wounds"].choices), change_both="on")
