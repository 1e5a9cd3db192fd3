from campaigns.models import Audience
from characters.building.actions.kits import take_kit
from characters.models import Gear, Trait
from characters.things.actions import NOBODY, make_thing
from play.lists.actions import paste, save_kit
from rules.creation.kits import KitDefinition
from tests.access.area import GM_ONLY, MEMBERS, OWNER_OR_GM, Route


def plant(table):
    table.elf = save_kit(table.gm, KitDefinition(name="Elf", price=1, attributes={"Agility": 1}))
    ranger = save_kit(table.gm, KitDefinition(name="Ranger", kind="template", minimums={"Bow": 1}))
    take_kit(table.player, table.hero.pk, ranger.pk)
    table.hidden_kit = save_kit(table.gm, KitDefinition(name=table.secret("hidden kit"), hidden=True))
    paste(table.gm, "gifts", "Gills: +2 on swimming")
    table.ship = make_thing(table.gm, name="Kestrel", capacity=40, attributes=["Handling"])
    table.sword = make_thing(table.player, name="Bane", whose=table.hero.pk)
    secretly = {"character": table.ship, "audience": Audience.GM}
    table.add(Trait, kind="fault", name=table.secret("flaw of a ship"), modifier=-1, **secretly)
    table.add(Gear, name=table.secret("stowaway cargo"), **secretly)
    make_thing(table.gm, name="Raider", whose=NOBODY, attributes=[table.secret("numbers of a thing")])
    keeper = table.npc(table.secret("hidden keeper"), audience=Audience.GM)
    table.relic = table.npc("Relic", is_thing=True, keeper=keeper)


LISTS, BUILDING = "/c/{campaign}/rules/lists", "/c/{campaign}/building/{hero}"
KIT = {"name": "Orc", "kind": "race", "attributes": "Strength +1"}
GIFT = {"name": "Fins", "modifier": "1", "ddf": "0", "counts": "ordinary"}

ROUTES = [
    *(Route(f"GET {LISTS}/{listing}/", GM_ONLY) for listing in ("kits", "gifts", "gear")),
    Route(f"GET {LISTS}/gifts/entry/?name=Gills", GM_ONLY),
    Route(f"POST {LISTS}/gifts/entry/", GM_ONLY, GIFT),
    Route(f"GET {LISTS}/gear/paste/", GM_ONLY),
    Route(f"POST {LISTS}/gear/paste/", GM_ONLY, {"text": "Rope"}),
    Route(f"POST {LISTS}/gifts/hide/", GM_ONLY, {"name": "Gills", "hidden": "true"}),
    Route(f"POST {LISTS}/gifts/remove/?name=Gills", GM_ONLY),
    Route(f"GET {LISTS}/kits/new/", GM_ONLY),
    Route(f"POST {LISTS}/kits/new/", GM_ONLY, KIT),
    Route(f"GET {LISTS}/kits/{{elf}}/", GM_ONLY),
    Route(f"POST {LISTS}/kits/{{elf}}/", GM_ONLY, KIT),
    Route(f"POST {LISTS}/kits/{{elf}}/remove/", GM_ONLY),
    Route(f"GET {BUILDING}/steps/kits/", OWNER_OR_GM),
    Route(f"POST {BUILDING}/kits/{{elf}}/", OWNER_OR_GM, {"eased": "1"}),
    Route(f"POST {BUILDING}/kits/leave/", OWNER_OR_GM, {"name": "Ranger"}),
    Route("GET /c/{campaign}/rules/reference/", MEMBERS),
    Route("GET /c/{campaign}/characters/{ship}/", MEMBERS),
    Route("GET /c/{campaign}/characters/{relic}/", MEMBERS),
    Route("GET /c/{campaign}/characters/new-thing/", MEMBERS),
    Route(
        "POST /c/{campaign}/characters/new-thing/",
        MEMBERS,
        {"name": "Van", "whose": "party", "scale": "4", "capacity": "9", "attributes": "Speed"},
    ),
    Route("GET /c/{campaign}/characters/{ship}/thing/", MEMBERS),
    Route("POST /c/{campaign}/characters/{ship}/thing/", MEMBERS, {"whose": "{hero}", "capacity": "3"}),
    Route("POST /c/{campaign}/characters/{sword}/thing/", OWNER_OR_GM, {"whose": "party"}),
    Route("GET /c/{campaign}/rolls/panel/{hero}/", OWNER_OR_GM),
]
