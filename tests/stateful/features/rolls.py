from campaigns.models import Audience
from characters.models import Character, Pool, Trait
from play.rolls.models import OwedRoll, Roll, Working
from tests.stateful.steps import check, step

LINES = ["4dF", "4dF+2 # climbing", "Spear", "Spear vs Good", "Great", "4dF x3", "3d6", "4dF padded"]


def plant(game):
    for character in (game.hero, game.friend):
        game.add(Pool, character=character, kind="fudge", name="Fudge points", amount=6)


def pages(game):
    return ["table/", "log/", f"/api/v1/campaigns/{game.campaign.pk}/log"]


@step(2)
def tap_a_trait(game):
    trait = game.any(Trait, level__isnull=False, character__archived=False, latest=30)
    game.post(game.gm if trait.is_secret else game.player_of(trait.character), f"rolls/trait/{trait.pk}/")


@step(4)
def roll_from_the_panel(game):
    character = game.any(Character)
    game.fill(
        game.player_of(character), f"rolls/panel/{character.pk}/", skill=game.pick(["Spear", "Climbing"])
    )


@step()
def roll_from_the_box(game):
    character = game.any(Character)
    game.post(game.player_of(character), "rolls/box/", line=game.pick(LINES), character=character.pk)


@step(2)
def roll_in_secret(game):
    character = game.any(Character)
    game.post(
        game.gm,
        f"/api/v1/characters/{character.pk}/rolls",
        trait="Spear",
        difficulty=game.pick([None, 0, 2]),
        modifier=game.pick([-1, 0, 2]),
        audience=Audience.GM,
        label=game.secret("label"),
    )


@step(2)
def ask_for_a_roll(game):
    game.fill(game.gm, "rolls/ask/", trait="Spear")


@step(4)
def make_an_owed_roll(game):
    owed = game.any(OwedRoll, state="waiting")
    member = game.gm if owed.is_secret else game.player_of(owed.character)
    if game.maybe(0.15):
        game.post(game.gm, f"rolls/owed/{owed.pk}/{game.pick(['waive', 'cancel'])}/")
    elif game.maybe():
        game.post(member, f"/api/v1/owed/{owed.pk}/roll")
    else:
        game.fill(member, f"rolls/owed/{owed.pk}/")


@step(5)
def press_a_button_on_a_card(game):
    changes = "point|important|announce|ignore|reroll|allow-reroll|next-die|stop"
    game.press_any(game.anyone(), "log/", leading_to=rf"/rolls/[-\w]+/({changes})/|/significant/")


@step(4)
def correct_a_roll(game):
    game.fill(game.gm, f"rolls/{game.any(Roll, stepwise='').pk}/correct/", result=game.chance.randint(-3, 4))


@step()
def reveal_a_roll(game):
    roll = game.any(Roll, audience__in=[Audience.GM, Audience.OWNER])
    if game.post(game.gm, f"rolls/{roll.pk}/reveal/"):
        game.revealed(roll.label)


@check
def every_roll_adds_up(game):
    for model in (Roll, Working):
        for steps, result in model.objects.filter(campaign=game.campaign).values_list("steps", "result"):
            total = sum(each["amount"] for each in steps)
            assert not steps or total == result, f"A roll of {result} doesn't add up: {steps}"


@check
def no_pool_is_overdrawn(game):
    assert not Pool.objects.filter(campaign=game.campaign, kind="fudge", amount__lt=0).exists()
