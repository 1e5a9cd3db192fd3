from campaigns.models import Invite
from campaigns.people import actions
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, OK, PUBLIC, REFUSED, SIGNED_IN, Outcomes, Route


def plant(table):
    table.invite = actions.invite(table.gm, role="player")
    table.code = table.invite.code
    table.gm_invite = actions.invite(table.gm, role="gm")
    Invite.objects.filter(pk=table.gm_invite.pk).update(code=table.secret("invite code"))


ROUTES = [
    Route("GET /", SIGNED_IN),
    Route("GET /join/{code}/", PUBLIC),
    Route("POST /join/{code}/", PUBLIC, {"username": "Newcomer", "password": "a long way round"}),
    Route("GET /c/{campaign}/people/", MEMBERS),
    Route("GET /c/{campaign}/people/leave/", MEMBERS),
    Route("POST /c/{campaign}/people/leave/", Outcomes(gm=REFUSED, owner=OK)),
    Route("GET /c/{campaign}/people/campaign/", GM_ONLY),
    Route("POST /c/{campaign}/people/campaign/", GM_ONLY, {"name": "Thaw", "accent": "ice"}),
    Route("GET /c/{campaign}/people/campaign/look/", GM_ONLY),
    Route("POST /c/{campaign}/people/campaign/look/", GM_ONLY, {"theme": "gaslight"}),
    Route("POST /c/{campaign}/people/campaign/archive/", GM_ONLY, {"archived": ""}),
    Route("POST /c/{campaign}/people/campaign/read-only/", GM_ONLY, {"read_only": "on"}),
    Route("GET /c/{campaign}/delete/", GM_ONLY),
    Route("POST /c/{campaign}/delete/", GM_ONLY),
    Route("POST /c/{campaign}/restore/", GM_ONLY),
    Route("GET /c/{campaign}/people/invites/", GM_ONLY),
    Route("POST /c/{campaign}/people/invites/", GM_ONLY, {"role": "gm", "days": 1}),
    Route("POST /c/{campaign}/people/invites/players/", GM_ONLY),
    Route("GET /c/{campaign}/people/invites/{gm_invite}/", GM_SECRET),
    Route("POST /c/{campaign}/people/invites/{invite}/revoke/", GM_ONLY),
    Route("POST /c/{campaign}/people/{player}/role/", GM_ONLY, {"role": "gm"}),
    Route("GET /c/{campaign}/people/{player}/remove/", GM_ONLY),
    Route("POST /c/{campaign}/people/{player}/remove/", GM_ONLY),
    Route("POST /c/{campaign}/people/{player}/reset/", GM_ONLY),
    Route("GET /c/{campaign}/people/{player}/reset/why-not/", GM_ONLY),
    Route("GET /api/v1/campaigns/{campaign}", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/members", MEMBERS),
    Route("POST /api/v1/campaigns/{campaign}/invites", GM_ONLY, {"role": "player"}),
    Route("POST /api/v1/invites/{code}/accept", SIGNED_IN),
]
