from campaigns import pictures
from campaigns.models import Audience
from story.knowledge.actions.showing import show_upload
from story.stage.actions import make_link
from tests.access.area import GM_ONLY, MEMBERS, MISSING, PUBLIC, Outcomes, Route
from tests.access.areas.log import png

NOBODY = Outcomes(*[MISSING] * 5)


def plant(table):
    table.npc(table.secret("NPC off the stage"), audience=Audience.GM)
    table.common = show_upload(table.gm, pictures.encode(png()), title="The mill").picture
    caption = table.secret("caption for one", owner_sees=True)
    table.private = show_upload(table.gm, pictures.encode(png()), title=caption, to=[table.player.pk]).picture
    table.code = make_link(table.gm).code


ROUTES = [
    Route("GET /c/{campaign}/table/shared/?spectate", MEMBERS),
    Route("GET /c/{campaign}/stage/link/", GM_ONLY),
    Route("POST /c/{campaign}/stage/link/", GM_ONLY),
    Route("POST /c/{campaign}/stage/link/revoke/", GM_ONLY),
    Route("GET /stage/{code}/", PUBLIC),
    Route("GET /stage/{code}/stream/", PUBLIC, {"cursor": "start"}),
    Route("GET /stage/{code}/pictures/{common}/", PUBLIC),
    Route("GET /stage/{code}/pictures/{private}/", NOBODY),
    Route("GET /stage/guessed/", NOBODY),
]
