from campaigns.models import Audience
from characters.models import Pool, Trait
from play.experience import actions
from play.experience.models import Purchase
from tests.access.area import FORBIDDEN, GM_ONLY, MISSING, OWNER_OR_GM, PRIVATE, Outcomes, Route

RULES = {"advancement": "experience", "fudge_points": True, "points_per_ep": 3, "ep_per_point": 1}


def plant(table):
    hero = {"character": table.hero}
    table.add(Pool, **hero, kind="fudge", name="Fudge points", amount=3)
    actions.award(table.gm, {table.hero.pk: 30})
    hidden = table.add(
        Trait, **hero, kind="skill", name=table.secret("hidden skill"), level=0, audience=Audience.GM
    )
    actions.advance(table.gm, table.hero.pk, kind="skill", name=hidden.name, level=1)
    table.purchase = table.add(
        Purchase, **hero, kind="gift", name="Lucky", reason=table.secret("plea", owner_sees=True)
    )


HERO = "/c/{campaign}/experience/{hero}/"

ROUTES = [
    Route(f"GET {HERO}", OWNER_OR_GM),
    Route(f"GET {HERO}choose/", OWNER_OR_GM),
    Route(f"GET {HERO}advance/?kind=skill&name=Spear", OWNER_OR_GM),
    Route(f"POST {HERO}advance/?kind=skill&name=Spear", OWNER_OR_GM, {"level": 2}),
    Route(f"POST {HERO}buy-ep/", OWNER_OR_GM),
    Route(f"POST {HERO}buy-point/", OWNER_OR_GM),
    Route(f"GET {HERO}award/", GM_ONLY),
    Route(f"POST {HERO}award/", GM_ONLY, lambda table: {str(table.hero.pk): 2}),
    Route("GET /c/{campaign}/experience/award/", GM_ONLY),
    Route("POST /c/{campaign}/experience/award/", GM_ONLY, lambda table: {str(table.hero.pk): 2}),
    Route(
        "POST /c/{campaign}/experience/purchases/{purchase}/grant/", Outcomes(owner=FORBIDDEN, other=MISSING)
    ),
    Route("POST /c/{campaign}/experience/purchases/{purchase}/drop/", PRIVATE),
]
