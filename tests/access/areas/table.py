from campaigns.models import Audience
from characters.models import Pool, Trait
from play.table.actions import say
from tests.access.scene import GM_ONLY, MEMBERS, OWNER_OR_GM, Route


def plant(scene):
    lurker = scene.npc(scene.secret("NPC in the scene"), audience=Audience.GM)
    scene.npc(scene.secret("NPC off stage"), audience=Audience.GM, in_scene=False)
    scene.thug = scene.npc()
    scene.add(
        Trait, character=scene.thug, kind="skill", name=scene.secret("key trait"), level=3, audience="gm"
    )
    scene.add(Pool, character=scene.hero, name=scene.secret("pool on a card"), audience=Audience.GM)
    say(scene.gm, text=scene.secret("words of the hidden"), speaker=lurker.pk)
    say(scene.player, text=scene.secret("whisper", owner_sees=True), whisper=True)


ROUTES = [
    Route("GET /c/{campaign}/", MEMBERS),
    Route("GET /c/{campaign}/table/", MEMBERS),
    Route("GET /c/{campaign}/table/shared/?spectate", MEMBERS),
    Route("GET /c/{campaign}/panels/play-table-cast/", MEMBERS),
    Route("POST /c/{campaign}/table/say/", MEMBERS, {"text": "Hello"}),
    Route("POST /c/{campaign}/table/say/", OWNER_OR_GM, {"text": "Hello", "speaker": "{hero}"}),
    Route("GET /c/{campaign}/table/off-stage/", GM_ONLY),
    Route("POST /c/{campaign}/table/stage/", GM_ONLY, {"leaves": "{thug}"}),
]
