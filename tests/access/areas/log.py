from io import BytesIO

from PIL import Image

from campaigns import pictures
from campaigns.journal import journal
from campaigns.models import Audience, UndoBy
from characters.models import Trait
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, OWNER_OR_GM, Route


def png(size=(4, 4)):
    file = BytesIO()
    Image.new("RGB", size, "tan").save(file, "PNG")
    return BytesIO(file.getvalue())


def plant(table):
    lurker = table.npc("Lurker", audience=Audience.GM)
    with journal(table.gm, "test.secrets") as entry:
        entry.describe(table.secret("line for the GM"), audience=Audience.GM)
        entry.describe(table.secret("line about the hidden"), about=lurker)
        entry.describe(
            table.secret("line for one", owner_sees=True), about=table.hero, audience=Audience.OWNER
        )
        table.portrait, table.hidden_portrait = (pictures.store(entry, pictures.encode(png())) for _ in "ab")
        entry.update(table.hero, portrait=table.portrait)
        entry.update(lurker, portrait=table.hidden_portrait)
    with journal(table.player, "test.edit", undo_by=UndoBy.ACTOR) as entry:
        table.trait = entry.create(Trait, character=table.hero, kind="skill", name="Knife", level=0)
        entry.describe("Ash learns Knife.", about=table.trait)
    table.entry = entry.row


ROUTES = [
    Route("GET /c/{campaign}/log/", MEMBERS),
    Route("GET /c/{campaign}/log/?about={hero}", MEMBERS),
    Route("GET /c/{campaign}/log/{entry}/", MEMBERS),
    Route("POST /c/{campaign}/log/{entry}/undo/", OWNER_OR_GM),
    Route("GET /c/{campaign}/stream/", MEMBERS),
    Route("GET /c/{campaign}/audience/characters.trait/{trait}/", GM_ONLY),
    Route("POST /c/{campaign}/audience/characters.trait/{trait}/", GM_ONLY, {"audience": "gm"}),
    Route("POST /c/{campaign}/audience/characters.trait/{trait}/hide/", GM_ONLY),
    Route("GET /c/{campaign}/audience/characters.trait/{trait}/way/", GM_ONLY),
    Route("POST /c/{campaign}/audience/characters.trait/{trait}/way/", GM_ONLY),
    Route("POST /c/{campaign}/view-as/{player}/", GM_ONLY),
    Route("POST /c/{campaign}/view-as/stop/", GM_ONLY),
    Route("GET /c/{campaign}/pictures/{portrait}/", MEMBERS),
    Route("GET /c/{campaign}/pictures/{hidden_portrait}/", GM_SECRET),
    Route("GET /api/v1/campaigns/{campaign}/log", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/log?after=start", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/events?after=start", MEMBERS),
    Route("GET /c/{campaign}/stream/?poll=now", MEMBERS),
    Route("POST /api/v1/log/{entry}/undo", OWNER_OR_GM),
]
