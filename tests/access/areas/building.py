from campaigns.models import Audience
from characters.building.models import Build, BuildStatus, TraitRequest
from characters.models import Gear, Pool, Trait
from tests.access.area import (
    FORBIDDEN,
    GM_ONLY,
    MEMBERS,
    MISSING,
    OWNER_OR_GM,
    PRIVATE,
    REFUSED,
    Outcomes,
    Route,
)

PRESET = "five-point"
RULES = {"uncommitted_traits": 2, "sizes_in_words": True, "stamina": 5, "gear": [{"name": "Sling", "odf": 0}]}


def plant(table):
    hero = {"character": table.hero}
    table.add(Build, **hero, remark=table.secret("remark", owner_sees=True))
    table.add(Trait, **hero, kind="fault", name=table.secret("hidden fault"), audience=Audience.GM)
    table.trait = table.add(Trait, **hero, kind="gift", name="Lucky")
    table.gear = table.add(Gear, **hero, name="Rope")
    table.add(Pool, **hero, kind="stamina", name="Stamina", amount=5)
    table.request = table.add(
        TraitRequest, **hero, kind="gift", name=table.secret("request", owner_sees=True)
    )
    lurker = table.character(table.secret("hidden recruit"), owner=None, audience=Audience.GM)
    table.add(Build, character=lurker, stage=BuildStatus.SUBMITTED)


HERO = "/c/{campaign}/building/{hero}/"
ANSWER = Outcomes(owner=FORBIDDEN, other=MISSING)
GIFT = {"kind": "gift", "name": "Tough", "modifier": 0, "weight": "1"}

ROUTES = [
    Route("GET /c/{campaign}/building/new/", MEMBERS),
    Route("POST /c/{campaign}/building/new/", MEMBERS, {"name": "Birch"}),
    Route("GET /c/{campaign}/building/scale/", MEMBERS),
    Route(f"GET {HERO}", OWNER_OR_GM),
    *(
        Route(f"GET {HERO}steps/{step}/", OWNER_OR_GM)
        for step in ("attributes", "groups", "skills", "gifts", "gear")
    ),
    *(
        Route(f"GET {HERO}{path}/", OWNER_OR_GM)
        for path in ("pick/fault", "invent/gift", "size", "stamina", "ask", "commit")
    ),
    Route(f"GET {HERO}traits/{{trait}}/", OWNER_OR_GM),
    *(
        Route(f"POST {HERO}{path}/", OWNER_OR_GM, GIFT)
        for path in ("traits", "invent/gift", "traits/{trait}", "ask", "commit")
    ),
    Route(f"POST {HERO}traits/{{trait}}/drop/", OWNER_OR_GM),
    Route(f"POST {HERO}points/", OWNER_OR_GM, {"group": "Combat", "points": "2"}),
    Route(f"POST {HERO}trade/", Outcomes(gm=REFUSED, owner=REFUSED, other=FORBIDDEN), {"traded": 1}),
    Route(f"POST {HERO}gear/", OWNER_OR_GM, {"name": "Sling"}),
    Route(f"POST {HERO}size/", OWNER_OR_GM, {"size": "small human"}),
    Route(f"POST {HERO}stamina/", OWNER_OR_GM, {"effort": 1}),
    Route(f"POST {HERO}submit/", OWNER_OR_GM),
    Route(f"POST {HERO}approve/", GM_ONLY, {"despite_warnings": "1"}),
    Route(f"GET {HERO}send-back/", GM_ONLY),
    Route(f"POST {HERO}send-back/", GM_ONLY),
    Route("POST /c/{campaign}/building/gear/{gear}/leave/", OWNER_OR_GM),
    Route("POST /c/{campaign}/building/requests/{request}/grant/", ANSWER),
    Route("POST /c/{campaign}/building/requests/{request}/decline/", ANSWER),
    Route("POST /c/{campaign}/building/requests/{request}/withdraw/", PRIVATE),
]
