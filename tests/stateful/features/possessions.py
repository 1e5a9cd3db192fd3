from django.db.models import Sum

from campaigns.models import Audience
from characters.models import Gear, Pool
from characters.models.pool import MONEY
from play.possessions.actions import ledger
from play.possessions.models import Line
from settings.lore.actions import let_players_edit, write_article
from story.scenes.outline import Kind
from story.scenes.queries.scenarios import outline_of
from tests.stateful.steps import check, step


def plant(game):
    ledger.record(game.gm, pool="Credits", amount=500, reason="Charter")
    game.add(Gear, name="Rope", quantity=5)
    text = f"Ore\n:::secret\n{game.secret('contraband')}\n:::\nWine"
    game.manifest = write_article(game.gm, name="Manifest", text=text)
    let_players_edit(game.gm, game.manifest.pk, allowed=True)
    text = "## Wreck\n**Loot:** 2 Lamp, 40 Credits"
    wreck = write_article(game.gm, name="Wreck", kind="scenario", text=text, audience=Audience.GM)
    game.loot = f"loot/{wreck.pk}/{outline_of(game.gm, wreck).of_kind(Kind.LOOT)[0].key}/"


def pages(game):
    return ["stash/", "stash/ledger.csv", f"world/articles/{game.manifest.pk}/text/"]


@step(weight=2)
def give_something(game):
    giver, taker = game.chance.sample([game.hero, game.friend], 2)
    member = game.player_of(giver)
    thing = game.any(game.pick([Gear, Pool]), seen_by=member, character=giver, audience=Audience.TABLE)
    game.post(member, f"stash/give/{giver.pk}/", thing=thing.pk, amount=1, to=game.pick([taker.pk, "party"]))


@step(weight=2)
def take_or_split(game):
    game.press_any(game.anyone(), "stash/", leading_to="take/|split/", amount=game.pick([1, 3, 70]))


@step(weight=2)
def keep_the_books(game):
    amount = game.pick([-900, -1, 40, 2_000_000_000])
    game.press_any(
        game.anyone(), "stash/", leading_to="lines/|payments/", amount=amount, reason="Trade", pool="Credits"
    )


@step()
def hand_out_loot(game):
    game.fill(game.gm, game.loot)


@step()
def edit_the_manifest(game):
    path = f"world/articles/{game.manifest.pk}/text/"
    game.press_any(game.any_player(), path, leading_to="text/", text=game.pick(["", "Ore\nSilk\n\nWine"]))


@check
def a_ledgers_lines_sum_to_its_balance(game):
    for pool in Pool.objects.filter(campaign=game.campaign, kind=MONEY):
        assert Line.objects.filter(pool=pool).aggregate(all=Sum("amount", default=0))["all"] == pool.amount
