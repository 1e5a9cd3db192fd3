from characters.models import Character, Trait
from tests.stateful.steps import step


def plant(game):
    game.add(Trait, character=game.hero, kind="aspect", name="Stubborn", level=1)


@step()
def add_a_rule_pack(game):
    game.post(game.gm, f"world/rule-pack/add/{game.pick(['aspects', 'aspects', 'horror', 'miracles'])}/")


@step()
def roll_from_the_panel(game):
    character = game.any(Character)
    game.fill(game.player_of(character), f"rolls/panel/{character.pk}/")
