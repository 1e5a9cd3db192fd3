from campaigns.models import Audience
from tests.access.area import GM_ONLY, MEMBERS, Route


def plant(table):
    """The rules hold no secrets, but the preview of a change names the characters that it would touch."""
    table.character(table.secret("name in a preview"), owner=None, audience=Audience.GM, skills={"Spear": 4})


ROUTES = [
    Route("GET /c/{campaign}/rules/", MEMBERS),
    Route("GET /c/{campaign}/rules/reference/", MEMBERS),
    Route("GET /c/{campaign}/rules/presets/corebook/", GM_ONLY),
    Route("POST /c/{campaign}/rules/presets/corebook/", GM_ONLY),
    Route("GET /c/{campaign}/rules/options/ladder/", GM_ONLY),
    Route("POST /c/{campaign}/rules/options/skill_default/", GM_ONLY, {"value": "-1"}),
    Route("POST /c/{campaign}/rules/options/skill_default/effect/", GM_ONLY, {"value": "-1"}),
]
