from campaigns.journal import journal
from campaigns.models import Audience
from campaigns.tray.actions import deliver
from play.rolls.models import OwedRoll
from tests.access.area import MEMBERS, Route


def plant(table):
    lurker = table.npc(table.secret("NPC who owes a roll"), audience=Audience.GM)
    table.add(OwedRoll, character=lurker, trait="Stealth")
    reason = table.secret("reason for an owed roll", owner_sees=True)
    table.owed = table.add(OwedRoll, character=table.hero, trait="Spear", reason=reason, audience="owner")
    with journal(table.gm, "test.delivered") as entry:
        deliver(entry, "roll", table.owed, to=[table.player, table.other])


ROUTES = [
    Route("GET /c/{campaign}/log/", MEMBERS),
    Route("GET /c/{campaign}/tray/", MEMBERS),
    Route("POST /c/{campaign}/tray/{owed}/dismiss/", MEMBERS),
    Route("POST /c/{campaign}/tray/{owed}/open/", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/waiting?page=1", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/awaited", MEMBERS),
    Route("POST /api/v1/campaigns/{campaign}/waiting/{owed}/dismiss", MEMBERS),
]
