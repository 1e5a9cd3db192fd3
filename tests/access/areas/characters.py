from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Audience
from characters.models import Effect, Gear, Note, Pool, Trait
from tests.access.area import (
    GM_ONLY,
    GM_SECRET,
    MEMBERS,
    OWNER_OR_GM,
    PRIVATE,
    Route,
)
from tests.access.areas.log import png

RULES = {"grace": True}


def plant(table):
    def on_hero(model, **values):
        return table.add(model, character=table.hero, **values)

    table.aspect = on_hero(Trait, kind="aspect", name="Stubborn", level=1)
    table.gear = on_hero(Gear, name="Spear", odf=3)
    table.pool = on_hero(Pool, name="Arrows", amount=2, capacity=12)
    table.points = on_hero(Pool, name="Fudge points", kind="fudge", amount=2)
    table.effect = on_hero(Effect, name="Blessed", modifier=1)
    table.diary = on_hero(Note, text=table.secret("diary", owner_sees=True), audience=Audience.OWNER)
    table.gm_note = on_hero(Note, text=table.secret("gm note"), audience=Audience.GM)
    table.curse = on_hero(Trait, kind="fault", name=table.secret("fault"), audience=Audience.GM)
    on_hero(Gear, name=table.secret("gear"), audience=Audience.GM)
    on_hero(Pool, name=table.secret("pool"), audience=Audience.GM)
    on_hero(Effect, name=table.secret("effect"), modifier=-1, is_condition=True, audience=Audience.GM)
    table.free = table.character("Birch", owner=None)
    table.lurker = table.npc(
        table.secret("hidden npc"), concept=table.secret("concept"), audience=Audience.GM
    )
    table.thug = table.npc("Thug", secret_numbers=True, overall_level=2)
    table.add(
        Trait, character=table.thug, kind="skill", name=table.secret("skill"), level=1, audience=Audience.GM
    )


def portrait(table):
    return {"picture": SimpleUploadedFile("face.png", png().read())}


def dialog(path, outcomes, data=None):
    return [Route(f"GET {path}", outcomes), Route(f"POST {path}", outcomes, data)]


AT = "/c/{campaign}/characters"
NOTE = {"text": "Owes Birch a spear.", "audience": "table"}

ROUTES = [
    Route(f"GET {AT}/", MEMBERS),
    Route(f"GET {AT}/cast/", MEMBERS),
    *dialog(f"{AT}/new/", MEMBERS, {"name": "Cedar"}),
    *dialog(f"{AT}/new-npc/", GM_ONLY, {"name": "Guard", "level": "1"}),
    Route(f"GET {AT}/{{hero}}/", MEMBERS),
    Route(f"GET {AT}/{{thug}}/", MEMBERS),
    Route(f"GET {AT}/{{lurker}}/", GM_SECRET),
    Route(f"GET {AT}/{{hero}}/edit/", MEMBERS),
    Route(f"POST {AT}/{{hero}}/head/?only=name", OWNER_OR_GM, {"name": "Ashen"}),
    *dialog(f"{AT}/{{hero}}/portrait/", OWNER_OR_GM, portrait),
    Route(f"POST {AT}/{{hero}}/portrait/remove/", OWNER_OR_GM),
    Route(f"POST {AT}/{{free}}/claim/", MEMBERS),
    *dialog(f"{AT}/{{hero}}/assign/", GM_ONLY, {"owner": "{other}"}),
    *dialog(f"{AT}/{{hero}}/status/", GM_ONLY, {"status": "away"}),
    *dialog(f"{AT}/{{hero}}/copy/", GM_ONLY, {"copies": 2}),
    Route(f"POST {AT}/{{thug}}/numbers/", GM_ONLY, {"secret": "false"}),
    *dialog(f"{AT}/{{hero}}/remove/", OWNER_OR_GM),
    Route(f"POST {AT}/{{hero}}/traits/skill/", OWNER_OR_GM, {"name": "Bow", "level": "Good"}),
    *dialog(f"{AT}/traits/{{aspect}}/?only=level", OWNER_OR_GM, {"level": "2"}),
    *dialog(f"{AT}/traits/{{curse}}/?only=name", GM_SECRET, {"name": "Hexed"}),
    Route(f"POST {AT}/traits/{{aspect}}/tick/", OWNER_OR_GM, {"ticked": 1}),
    Route(f"POST {AT}/traits/{{aspect}}/remove/", OWNER_OR_GM),
    Route(f"POST {AT}/{{hero}}/aspects/refresh/", OWNER_OR_GM),
    *dialog(f"{AT}/{{hero}}/gear/", OWNER_OR_GM, {"name": "Rope"}),
    *dialog(f"{AT}/gear/{{gear}}/", OWNER_OR_GM, {"name": "Long spear"}),
    Route(f"POST {AT}/gear/{{gear}}/remove/", OWNER_OR_GM),
    *dialog(f"{AT}/{{hero}}/pools/", OWNER_OR_GM, {"name": "Coins"}),
    *dialog(f"{AT}/pools/{{pool}}/", OWNER_OR_GM, {"name": "Bolts"}),
    *dialog(f"{AT}/pools/{{points}}/", GM_ONLY, {"name": "Luck", "amount": 9}),
    Route(f"POST {AT}/pools/{{pool}}/adjust/", OWNER_OR_GM, {"by": 1}),
    Route(f"POST {AT}/pools/{{points}}/adjust/", GM_ONLY, {"by": 1}),
    Route(f"POST {AT}/pools/{{pool}}/refill/", OWNER_OR_GM),
    Route(f"POST {AT}/pools/{{pool}}/remove/", OWNER_OR_GM),
    Route(f"POST {AT}/{{hero}}/award/fudge/", GM_ONLY, {"by": 1}),
    Route(f"POST {AT}/award/grace/", GM_ONLY, {"by": 1}),
    *dialog(f"{AT}/{{hero}}/effects/", GM_ONLY, {"name": "Drunk", "scope": "all", "lasts": "open"}),
    Route(f"POST {AT}/effects/{{effect}}/end/", GM_ONLY),
    *dialog(f"{AT}/{{hero}}/notes/", OWNER_OR_GM, NOTE),
    *dialog(f"{AT}/notes/{{diary}}/", PRIVATE, NOTE),
    *dialog(f"{AT}/notes/{{gm_note}}/", GM_SECRET, NOTE),
    Route(f"POST {AT}/notes/{{diary}}/text/", PRIVATE, {"text": "New.", "version": "old"}),
    Route(f"POST {AT}/notes/{{diary}}/remove/", PRIVATE),
    Route("GET /api/v1/campaigns/{campaign}/characters", MEMBERS),
    Route("POST /api/v1/campaigns/{campaign}/characters", MEMBERS, {"name": "Cedar"}),
    Route("GET /api/v1/characters/{hero}", MEMBERS),
    Route("GET /api/v1/characters/{lurker}", GM_SECRET),
]
