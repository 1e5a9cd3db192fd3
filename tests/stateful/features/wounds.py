from characters.models import Character
from tests.stateful.steps import step


@step(2)
def take_damage(game):
    character = game.any(Character)
    game.fill(
        game.player_of(character), f"harm/{character.pk}/damage/", points=game.chance.randint(1, 7), grade=""
    )


@step()
def strike(game):
    game.fill(game.gm, f"harm/{game.any(Character).pk}/strike/")


@step(3)
def tend_wounds(game):
    character = game.any(Character)
    game.press_any(
        game.player_of(character),
        f"characters/{character.pk}/",
        leading_to="/harm/.*/(?!damage|strike)[-a-z]+/$",
    )


@step()
def heal(game):
    game.post(game.gm, f"harm/{game.any(Character).pk}/heal/")


@step(2)
def let_time_pass(game):
    game.fill(game.gm, "clock/advance/")
