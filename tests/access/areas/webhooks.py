from dataclasses import replace

from tests.access.area import GM_ONLY, REFUSED, Route
from transfer.webhooks.models import Webhook
from transfer.webhooks.signed import new_secret

#: Neither is ever looked up or called; see `tests/offline.py`.
DISCORD, JSON = "https://discord.com/api/webhooks/1/{}", "https://hooks.invalid/{}"


def plant(table):
    url = f"https://{table.secret('host of a webhook')}.invalid/"
    table.webhook = table.add(Webhook, kind="json", url=url, secret=new_secret(), sends=["rolls"], cursor=0)


ROUTES = [
    Route("GET /c/{campaign}/webhooks/", GM_ONLY),
    Route("GET /c/{campaign}/webhooks/discord/", GM_ONLY),
    Route("POST /c/{campaign}/webhooks/discord/", GM_ONLY, {"url": DISCORD.format("a"), "sends": "rolls"}),
    Route("GET /c/{campaign}/webhooks/json/", GM_ONLY),
    Route("POST /c/{campaign}/webhooks/json/", GM_ONLY, {"url": JSON.format("a"), "sends": "rolls"}),
    Route("GET /c/{campaign}/webhooks/{webhook}/", GM_ONLY),
    Route("POST /c/{campaign}/webhooks/{webhook}/", GM_ONLY, {"sends": "recaps"}),
    Route("POST /c/{campaign}/webhooks/{webhook}/test/", replace(GM_ONLY, gm=REFUSED)),
    Route("GET /c/{campaign}/webhooks/{webhook}/remove/", GM_ONLY),
    Route("POST /c/{campaign}/webhooks/{webhook}/remove/", GM_ONLY),
    Route("GET /api/v1/campaigns/{campaign}/webhooks", GM_ONLY),
    Route("POST /api/v1/campaigns/{campaign}/webhooks", GM_ONLY, {"url": JSON.format("b"), "kind": "json"}),
    Route("POST /api/v1/campaigns/{campaign}/webhooks/{webhook}/remove", GM_ONLY),
]
