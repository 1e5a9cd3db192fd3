from campaigns.models import Audience
from characters.models import Pool, Trait
from tests.access.area import GM_ONLY, MEMBERS, Route


def plant(table):
    table.npc(table.secret("NPC in the scene"), audience=Audience.GM)
    table.npc(table.secret("NPC off stage"), audience=Audience.GM, in_scene=False)
    table.thug = table.npc()
    table.add(
        Trait, character=table.thug, kind="skill", name=table.secret("key trait"), level=3, audience="gm"
    )
    table.add(Pool, character=table.hero, name=table.secret("pool on a card"), audience=Audience.GM)


ROUTES = [
    Route("GET /c/{campaign}/", MEMBERS),
    Route("GET /c/{campaign}/table/", MEMBERS),
    Route("GET /c/{campaign}/table/shared/?spectate", MEMBERS),
    Route("GET /c/{campaign}/panels/play-table-cast/", MEMBERS),
    Route("GET /c/{campaign}/table/off-stage/", GM_ONLY),
    Route("POST /c/{campaign}/table/stage/", GM_ONLY, {"leaves": "{thug}"}),
]
