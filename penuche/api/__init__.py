"""The HTTP API: every app's routes, behind bearer tokens."""

from ninja import NinjaAPI

from penuche import __version__
from penuche.api.auth import BearerToken
from penuche.api.errors import add_error_handlers
from penuche.api.parser import StrictParser

# Transfer comes first, or `/campaigns/import` could be read as a campaign's id.
ROUTERS = [
    "transfer.api.router",
    "transfer.webhooks.api.router",
    "settings.api.router",
    "settings.packs.api.router",
    "story.knowledge.api.router",
    "story.scenes.api.router",
    "campaigns.people.api.router",
    "characters.api.router",
    "play.rolls.api.router",
    "play.harm.api.router",
    "play.clock.api.router",
    "play.fights.api.router",
    "play.magic.api.router",
    "play.possessions.api.router",
    "play.tracks.api.router",
    "play.moves.api.router",
    "play.own_rules.api.router",
    "play.sessions.api.router",
    "play.plans.api.router",
    "campaigns.api.router",
    "campaigns.tray.api.router",
    "play.messages.api.router",
]

api = NinjaAPI(
    title="Penuche",
    version=__version__,
    description="Runs the same actions, under the same rules of visibility, as the pages.",
    urls_namespace="api",
    docs_url=None,
    auth=BearerToken(),
    parser=StrictParser(),
)
add_error_handlers(api)
for router in ROUTERS:
    api.add_router("", router)
