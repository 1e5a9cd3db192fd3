from campaigns.emblems import EMBLEMS
from campaigns.themes import THEMES
from characters.models import Character
from tests.stateful.steps import step


@step()
def change_the_look(game):
    theme, remove = game.chance.choice(list(THEMES)), game.chance.choice(["", "on"])
    game.post(game.gm, "people/campaign/look/", theme=theme, remove_cover=remove)


@step()
def pick_an_icon(game):
    character = game.any(Character)
    game.post(game.anyone(), f"characters/{character.pk}/portrait/", icon=game.chance.choice(list(EMBLEMS)))
