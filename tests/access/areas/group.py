from campaigns.models import Audience
from characters.models import Note, Trait
from play.sessions import actions
from play.sessions.lending.actions import lend
from play.sessions.models import Purpose
from tests.access.area import GM_ONLY, MEMBERS, OWNER_OR_GM, Route


def plant(table):
    past = actions.end_session(table.gm, actions.start_session(table.gm).pk)
    actions.write_text(table.gm, past.pk, Purpose.NEXT, text=table.secret("notes for next time"), version="")
    table.lent = table.character("Birch")
    private = {"character": table.lent, "audience": Audience.OWNER}
    table.add(Note, text=table.secret("note on a lent sheet", owner_sees=True), **private)
    table.add(Trait, character=table.lent, kind="gift", name=table.secret("lent gift"), audience=Audience.GM)
    table.character(table.secret("hidden absentee"), owner=None, audience=Audience.GM)
    table.session = actions.start_session(table.gm, present=[])
    lend(table.player, table.lent.pk, to=table.other.pk)


ROUTES = [
    Route("GET /c/{campaign}/", MEMBERS),
    Route("GET /c/{campaign}/characters/{lent}/", MEMBERS),
    Route("GET /c/{campaign}/sessions/{session}/", MEMBERS),
    Route("GET /c/{campaign}/sessions/here/", GM_ONLY),
    Route("POST /c/{campaign}/sessions/here/", GM_ONLY, {"present": "{hero}"}),
    Route("POST /c/{campaign}/sessions/here/{hero}/", OWNER_OR_GM, {"here": "on"}),
    Route("GET /c/{campaign}/sessions/lend/{hero}/", OWNER_OR_GM),
    Route("POST /c/{campaign}/sessions/lend/{hero}/", OWNER_OR_GM, {"to": "{other}"}),
    Route("POST /c/{campaign}/sessions/lend/{hero}/guest/", GM_ONLY),
    Route("POST /c/{campaign}/sessions/lend/{lent}/back/", MEMBERS),
    Route("POST /c/{campaign}/people/invites/guest/", GM_ONLY),
    Route("POST /api/v1/characters/{hero}/lend", OWNER_OR_GM, {"to": "{other}"}),
]
