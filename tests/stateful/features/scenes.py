"""Scenes, a split party, and what the GM makes up."""

from campaigns.models import Audience
from campaigns.texts import version_of
from settings.lore.actions import write_article
from settings.lore.queries import source
from story.scenes.models import Placement
from story.scenes.queries.current import every_group
from tests.stateful.steps import check, step


def plant(game):
    text = (
        f"## Mill ({game.secret('remark')})\n> {game.secret('unread')}\n\n[[Miller]]\n\n**Fact:** Smoke, -1\n"
        f"## Weir\n:::secret\n## {game.secret('heading')}\n:::"
    )
    write_article(game.gm, name="Miller", kind="person", audience=Audience.GM)
    game.mill = write_article(game.gm, name="The mill", text=text, kind="scenario", audience=Audience.GM)


def pages(game):
    return ["panels/story-scenes-banner/"]


@step(2)
def begin_a_scene(game):
    if game.maybe():
        game.post(game.gm, f"scenes/scenarios/{game.mill.pk}/begin/")
    else:
        game.post(game.gm, "scenes/new/", name=game.pick(["Road", "Inn"]))


@step(3)
def press_the_screen(game):
    ours = "/scenes/(scenarios|end|(facts|groups)/[0-9a-f-]{36}|groups/(move|gather)|people|characters)"
    game.press_any(game.gm, "panels/story-scenes-scene/", leading_to=ours)


@step()
def add_a_fact(game):
    game.post(game.gm, "scenes/facts/new/", name="Dusk", modifier=-1)


@step()
def edit_the_scenario(game):
    text = source(game.gm, game.mill)
    typed = text.replace(*game.pick([("## Weir", "## Weir side"), ("Smoke", "Smokes")]))
    path = f"world/articles/{game.mill.pk}/edit/"
    game.post(game.gm, path, name=game.mill.name, kind="scenario", text=typed, version=version_of(text))


@step()
def split_the_party(game):
    game.post(game.gm, "scenes/groups/new/", characters=game.pick([game.hero, game.friend]).pk, name="Cellar")


@step()
def improvise(game):
    if game.maybe():
        game.post(game.gm, "scenes/jottings/new/", text=game.secret("jotting"))
    else:
        game.press_any(game.gm, "scenes/improvise/", leading_to="/jottings/[0-9a-f-]{36}/")


@step()
def roll_for_all(game):
    ticked = [game.hero.pk, game.friend.pk]
    game.post(game.gm, "rolls/grid/", trait="Spear", characters=ticked, secret=game.maybe())


@step()
def offer_two_traits(game):
    game.post(game.gm, "rolls/ask/", trait="Spear or Medicine", characters=game.hero.pk)


@check
def nobody_is_in_two_scenes(game):
    placed = Placement.objects.visible_to(game.gm).filter(character__is_npc=False)
    assert len(placed) == len({each.character_id for each in placed})
    groups = every_group(game.campaign.pk)
    assert len(groups) == 1 or (game.campaign.splits and groups[0].group)
