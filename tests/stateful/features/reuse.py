"""A campaign that is closed for a moment, by either means, and opened again."""

from tests.stateful.steps import step


@step()
def make_it_read_only_and_back(game):
    game.post(game.gm, "people/campaign/read-only/", read_only="on")
    game.post(game.gm, "people/campaign/read-only/", read_only="")


@step()
def delete_it_and_restore_it(game):
    game.post(game.gm, "delete/")
    game.post(game.gm, "restore/")
