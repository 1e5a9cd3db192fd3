from tests.stateful.steps import NothingToDo, step


def pages(game):
    return ["conflicts/"] if game.campaign.rules.margin_conflicts else []


def require_margins(game):
    if not game.campaign.rules.margin_conflicts:
        raise NothingToDo


@step(4)
def begin_a_conflict(game):
    require_margins(game)
    character, opponent = game.chance.sample([game.hero, game.friend, game.thug], 2)
    against = game.pick([{"difficulty": 4}, {"opponent": opponent.pk, "opponent_goal": "Hold"}])
    game.post(game.gm, "conflicts/begin/", character=character.pk, goal="Cross", new_round="on", **against)


@step(12)
def carry_a_conflict_on(game):
    require_margins(game)
    game.press_any(game.anyone(), "conflicts/", leading_to="/conflicts/(sides/|.*close/)")
