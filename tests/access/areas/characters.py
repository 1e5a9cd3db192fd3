from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Audience
from characters.models import Effect, Gear, Note, Pool, Trait
from tests.access.areas.log import png
from tests.access.scene import (
    GM_ONLY,
    GM_SECRET,
    MEMBERS,
    OWNER_OR_GM,
    PRIVATE,
    Route,
)

RULES = {"grace": True}


def plant(scene):
    def on_hero(model, **values):
        return scene.add(model, character=scene.hero, **values)

    scene.aspect = on_hero(Trait, kind="aspect", name="Stubborn", level=1)
    scene.gear = on_hero(Gear, name="Spear", odf=3)
    scene.pool = on_hero(Pool, name="Arrows", amount=2, capacity=12)
    scene.points = on_hero(Pool, name="Fudge points", kind="fudge", amount=2)
    scene.effect = on_hero(Effect, name="Blessed", modifier=1)
    scene.diary = on_hero(Note, text=scene.secret("diary", owner_sees=True), audience=Audience.OWNER)
    scene.gm_note = on_hero(Note, text=scene.secret("gm note"), audience=Audience.GM)
    scene.curse = on_hero(Trait, kind="fault", name=scene.secret("fault"), audience=Audience.GM)
    on_hero(Gear, name=scene.secret("gear"), audience=Audience.GM)
    on_hero(Pool, name=scene.secret("pool"), audience=Audience.GM)
    on_hero(Effect, name=scene.secret("effect"), modifier=-1, is_condition=True, audience=Audience.GM)
    scene.free = scene.character("Birch", owner=None)
    scene.lurker = scene.npc(
        scene.secret("hidden npc"), concept=scene.secret("concept"), audience=Audience.GM
    )
    scene.thug = scene.npc("Thug", secret_numbers=True, overall_level=2)
    scene.add(
        Trait, character=scene.thug, kind="skill", name=scene.secret("skill"), level=1, audience=Audience.GM
    )


def portrait(scene):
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
