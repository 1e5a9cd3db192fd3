"""Whatever any step would send out is held to what every player may know. No request is made."""

from campaigns.models import Campaign, Entry, Member
from tests.stateful.steps import check, step
from transfer.webhooks import news
from transfer.webhooks.discord.messages import messages_for
from transfer.webhooks.models import Topic, Webhook


def plant(game):
    game.sent_up_to = 0


@step()
def add_a_webhook(game):
    url = f"https://discord.com/api/webhooks/1/{game.secret('webhook')}"
    game.post(game.gm, "webhooks/discord/", url=url, sends=game.pick(Topic.values))


@step()
def remove_a_webhook(game):
    game.post(game.gm, f"webhooks/{game.any(Webhook).pk}/remove/")


@check
def no_secret_would_be_sent(game):
    for entry in Entry.objects.filter(campaign=game.campaign, number__gt=game.sent_up_to).order_by("number"):
        table, game.sent_up_to = Member.spectator(Campaign.objects.get(pk=game.campaign.pk)), entry.number
        told = [(item.text, messages_for(item, table, actor="")) for item in news.items_in(entry, table)]
        for player in game.players:
            game.receive(player, repr(told), f"what a webhook is sent of {entry}")
