from characters.models import Character, Pool
from characters.pools.kinds import FUDGE
from play.lists.actions import save_kit
from rules.creation.kits import KitDefinition
from tests.stateful.steps import check, step


def plant(game):
    save_kit(
        game.gm, KitDefinition(name="Halfling", price=-2, scale=-2, skills={"Cooking": 1}, gear=["Pipe"])
    )
    save_kit(game.gm, KitDefinition(name=game.secret("hidden kit"), hidden=True))


@step()
def take_or_leave_a_kit(game):
    character = game.any(Character, is_npc=False)
    path = f"building/{character.pk}/steps/kits/"
    game.press_any(game.player_of(character), path, leading_to="/kits/")


@step()
def make_a_thing(game):
    name = f"Skiff {Character.objects.count()}"
    game.fill(game.anyone(), "characters/new-thing/", name=name, attributes="Speed", scale=3, capacity=10)


@step()
def hand_a_thing_over(game):
    # One of the GM's may have been given secrets, which handing it over would rightly reveal.
    thing = game.any(Character, is_thing=True, secret_numbers=False, audience="table")
    game.fill(game.anyone(), f"characters/{thing.pk}/thing/", capacity=5)


@check
def a_thing_goes_with_its_keeper_and_has_no_fudge_points(game):
    for thing in Character.objects.filter(is_thing=True, keeper__isnull=False).select_related("keeper"):
        assert thing.holder_ids() == thing.keeper.holder_ids()
    assert not Pool.objects.filter(character__is_thing=True, kind=FUDGE)
