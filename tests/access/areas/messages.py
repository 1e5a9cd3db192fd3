from campaigns.models import Audience
from play.messages.actions import say
from play.messages.models import Whisper
from tests.access.area import MEMBERS, OWNER_OR_GM, PRIVATE, Route


def plant(table):
    lurker = table.npc(table.secret("name of a voice"), audience=Audience.GM)
    say(table.gm, text=table.secret("words of the hidden"), speaker=lurker.pk)
    say(table.gm, text="Who goes there?", speaker=lurker.pk, unnamed=True)
    say(table.gm, text="Behind you.", speaker=lurker.pk, unnamed=True, to=[table.other.pk])
    say(table.player, text=table.secret("whisper to the GM", owner_sees=True), whisper=True)
    say(table.gm, text="/w first player " + table.secret("whisper to a player", owner_sees=True))
    table.whisper = Whisper.objects.latest("created")


ROUTES = [
    Route("GET /c/{campaign}/panels/play-messages-say/", MEMBERS),
    Route("GET /c/{campaign}/tray/", MEMBERS),
    Route("GET /c/{campaign}/log/", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/waiting", MEMBERS),
    Route("GET /c/{campaign}/whispers/{whisper}/reply/", PRIVATE),
    Route("POST /c/{campaign}/table/say/", MEMBERS, {"text": "Hello"}),
    Route("POST /c/{campaign}/table/say/", OWNER_OR_GM, {"text": "Hello", "speaker": "{hero}"}),
    Route("POST /api/v1/campaigns/{campaign}/messages", MEMBERS, {"text": "Hello"}),
]
