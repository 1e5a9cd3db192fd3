from play.moves import actions as moves
from play.own_rules import actions
from play.tracks.actions import mark_track
from rules.own_rules.definitions import MoveDefinition, TrackDefinition
from tests.access.area import GM_ONLY, MEMBERS, OWNER_OR_GM, Route
from tests.play.own_rules.seance import SANITY, WARD, always


def plant(table):
    gm, hero = table.gm, table.hero
    table.track = actions.save_track(gm, TrackDefinition(**SANITY))
    table.stores = actions.save_track(gm, TrackDefinition(name="Stores", who="party", max=30))
    taint = table.secret("hidden track")
    stages = [{"at": 8, "name": table.secret("hidden stage"), "modifier": -1}]
    actions.save_track(gm, TrackDefinition(name=taint, max=9, hidden=True, stages=stages))
    mark_track(gm, hero.pk, taint, by=-1)
    rows = always({"track": taint, "change": -1}, {"track": "Sanity", "change": -1})
    effort = {"name": "Effort", "modifier": 1, "most": 2, "cost": {taint: 1}}
    ward = WARD | {"cost": {"Sanity": 1, taint: 1}, "rerolls": 1, "options": [effort], "outcomes": rows}
    table.move = actions.save_move(gm, MoveDefinition(**ward))
    actions.save_move(gm, MoveDefinition(name=table.secret("hidden move"), hidden=True, outcomes=always()))
    table.roll = moves.use_move(table.player, hero.pk, table.move.pk).roll


API, BASE = "/api/v1", "/c/{campaign}"
TRACK = {
    "name": "Luck",
    "who": "players",
    "follows": "number",
    "base": 3,
    "stages-0-at": 1,
    "stages-0-name": "Low",
}
MOVE = {"name": "Hex", "who": "everyone", "rolls": "trait", "trait": "Spear", "outcomes-0-text": "Done."}


def editor_routes(kind, typed):
    new, old = f"{BASE}/rules/own/{kind}s/new", f"{BASE}/rules/own/{kind}s/{{{kind}}}"
    return [
        *(Route(f"GET {each}/", GM_ONLY) for each in (new, old)),
        *(
            Route(f"POST {each}/{step}", GM_ONLY, typed | {"change": "add stages"})
            for each in (new, old)
            for step in ("", "reshape/", "preview/")
        ),
        Route(f"POST {old}/remove/", GM_ONLY),
        Route(f"POST {old}/restore/", GM_ONLY),
    ]


ROUTES = [
    Route(f"GET {BASE}/rules/own/", GM_ONLY),
    *editor_routes("track", TRACK),
    *editor_routes("move", MOVE),
    Route(f"POST {BASE}/tracks/{{track}}/{{hero}}/", OWNER_OR_GM, {"by": -1}),
    Route(f"POST {BASE}/tracks/{{stores}}/party/", MEMBERS, {"by": -1}),
    Route(f"POST {BASE}/moves/ask/", GM_ONLY, {"move": "{move}", "characters": "{hero}"}),
    Route(f"GET {BASE}/moves/of/{{hero}}/", OWNER_OR_GM),
    Route(f"POST {BASE}/moves/{{move}}/{{hero}}/", OWNER_OR_GM, {"option0": 1}),
    Route(f"GET {BASE}/moves/{{move}}/{{hero}}/odds/", OWNER_OR_GM, {"option0": 1}),
    Route(f"POST {BASE}/moves/rolls/{{roll}}/apply/", OWNER_OR_GM),
    Route(f"POST {BASE}/moves/rolls/{{roll}}/again/", OWNER_OR_GM),
    Route(f"POST {BASE}/moves/rolls/{{roll}}/skip/", GM_ONLY),
    Route(f"GET {API}/campaigns/{{campaign}}/tracks", MEMBERS),
    Route(f"POST {API}/campaigns/{{campaign}}/tracks", GM_ONLY, {"name": "Luck", "max": 3}),
    Route(f"POST {API}/tracks/{{track}}", GM_ONLY, SANITY),
    Route(f"GET {API}/campaigns/{{campaign}}/moves", MEMBERS),
    Route(f"POST {API}/campaigns/{{campaign}}/moves", GM_ONLY, WARD | {"name": "Hex"}),
    Route(f"POST {API}/moves/{{move}}", GM_ONLY, WARD),
    Route(f"POST {API}/characters/{{hero}}/tracks", OWNER_OR_GM, {"track": "Sanity", "change": -1}),
    Route(f"GET {API}/characters/{{hero}}/moves", OWNER_OR_GM),
    Route(f"POST {API}/characters/{{hero}}/moves", OWNER_OR_GM, {"move": "Ward of Salt"}),
    Route(f"POST {API}/characters/{{hero}}/owed-moves", GM_ONLY, {"move": "Ward of Salt"}),
    Route(f"POST {API}/rolls/{{roll}}/apply", OWNER_OR_GM),
    Route(f"POST {API}/rolls/{{roll}}/again", OWNER_OR_GM),
]
