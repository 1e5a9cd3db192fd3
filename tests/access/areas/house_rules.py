from tests.access.area import GM_ONLY, MEMBERS, Route


def plant(table):
    """House rules hold no secrets."""


ROUTES = [
    Route("GET /c/{campaign}/rules/", MEMBERS),
    Route("GET /c/{campaign}/rules/reference/", MEMBERS),
    Route("GET /c/{campaign}/rules/presets/corebook/", GM_ONLY),
    Route("POST /c/{campaign}/rules/presets/corebook/", GM_ONLY),
    Route("GET /c/{campaign}/rules/options/ladder/", GM_ONLY),
    Route("POST /c/{campaign}/rules/options/skill_default/", GM_ONLY, {"value": "-1"}),
    Route("POST /c/{campaign}/rules/options/skill_default/effect/", GM_ONLY, {"value": "-1"}),
]
