from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import pictures
from campaigns.journal import journal
from campaigns.models import Audience, choose
from characters.documents.reading import create_character
from settings.lore import actions
from settings.lore.writing import add_picture, make_article
from settings.models import Foe, Map, Passage, Pin, RandomTable, Relation, Revision, StarChart, World
from settings.tables.actions import roll_table
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, PRIVATE, SIGNED_IN, Route
from tests.access.areas.log import png

GM = {"audience": Audience.GM}


def plant(table):
    with journal(table.gm, "test.world") as entry:
        plant_lore(table, entry)
        plant_maps(table, entry)
        plant_preparation(table, entry)
    table.entry = entry.row
    table.result = roll_table(table.gm, table.random_table.pk)
    note = {"name": table.secret("note name", owner_sees=True), "audience": Audience.OWNER}
    table.note = actions.write_article(table.player, text="[[Ford]]", **note)


def plant_lore(table, entry):
    secret = table.secret
    cult = secret("article name")
    table.cult = make_article(
        entry,
        name=cult,
        kind="power",
        text=f"By the [[Ford]]. {secret('article text')}",
        tags=[secret("tag")],
        aliases=[secret("alias")],
        **GM,
    )
    text = (
        f"Shallow. [[{cult}]] `[[{cult}]]`\n\n| a |\n|---|\n| [[{cult}|some folk]] |\n\n"
        f":::secret\n{secret('passage')}\n![](picture:2)\n:::\n"
        f":::secret\n{secret('passage for one', owner_sees=True)}\n:::"
    )
    table.ford = make_article(entry, name="Ford", kind="place", text=text, star="Sol", holder=table.cult)
    entry.update(Passage.objects.get(number=2), audience=Audience.CHOSEN, chosen=choose([table.player.pk]))
    table.revision = entry.create(Revision, article=table.ford, editor="GM", text=secret("revision"))
    make_article(entry, name="Flood", kind="event", text=f":::secret\n{secret('event passage')}\n:::\nWet.")
    make_article(entry, name=secret("event"), kind="event", era=secret("era"), when=secret("date"), **GM)
    table.guild = make_article(entry, name="Guild", kind="power")
    table.relation = entry.create(Relation, source=table.guild, target=table.ford, note="Tolls")
    entry.create(Relation, source=table.guild, target=table.ford, note=secret("relation"), **GM)
    entry.create(Relation, source=table.guild, target=table.cult, note=secret("relation to the hidden"))
    table.shown = add_picture(
        entry, table.ford, pictures.encode(png()), caption=secret("caption"), secret=True
    )
    add_picture(entry, table.ford, pictures.encode(png()), caption=secret("caption in a passage"))
    table.hidden_picture = table.shown.picture


def plant_maps(table, entry):
    secret = table.secret
    open_one, hidden_one = (pictures.store(entry, pictures.encode(png())) for _ in "ab")
    table.map = entry.create(Map, name="Valley", picture=open_one)
    table.hidden_map = entry.create(Map, name=secret("map"), picture=hidden_one, **GM)
    table.pin = entry.create(Pin, map=table.map, article=table.ford, x=1, y=1)
    entry.create(Pin, map=table.map, label=secret("pin"), x=1, y=1, **GM)
    entry.create(Pin, map=table.map, label=secret("pin on the hidden"), article=table.cult, x=1, y=1)
    entry.create(Pin, map=table.hidden_map, article=table.ford, x=1, y=1)
    stars = [
        {"name": name, "designation": "", "x": x, "y": 0, "z": 0}
        for x, name in enumerate(["Sol", "Far", "Bare"])
    ]
    entry.create(StarChart, stars=stars, reach=5, ships=[["merchant", 2]], party_at="Sol")
    make_article(entry, name=secret("colony"), kind="place", star="Far", **GM)


def plant_preparation(table, entry):
    secret = table.secret
    sheet = {"name": secret("template"), "skills": {secret("creature skill"): 1}, "hidden": True}
    table.template = create_character(entry, sheet, is_template=True)
    make_article(entry, name="Eel", kind="creature", sheet=table.template, height=1, length=2)
    table.plot = make_article(entry, name=secret("scenario"), kind="scenario", **GM)
    table.foe = entry.create(Foe, scenario=table.plot, template=table.template, encounter=secret("encounter"))
    entry.create(World, name="Marsh", running=table.plot)
    table.random_table = entry.create(RandomTable, name=secret("table"), rows=secret("table row"))
    entry.describe("The marsh is flooded.")
    entry.describe(secret("log line"), **GM)


def upload(**values):
    return lambda table: {"picture": SimpleUploadedFile("a.png", png().read()), **values}


def both(path, outcomes, data=None):
    return [Route(f"GET {path}", outcomes), Route(f"POST {path}", outcomes, data)]


W = "/c/{campaign}/world"
PLACE = {"label": "Mill", "x": 5, "y": 5}
STAR = {"name": "Near", "x": 1, "y": 1, "z": 1}
TABLE = {"name": "Weather", "rows": "Rain"}

ROUTES = [
    *both("/campaigns/new/", SIGNED_IN, {"name": "Another"}),
    Route("POST /campaigns/new/tioga/", SIGNED_IN),
    Route("GET /api/v1/campaigns", SIGNED_IN),
    Route("POST /api/v1/campaigns", SIGNED_IN, {"name": "Another"}),
    Route("GET /api/v1/campaigns/{campaign}/world", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/world?q=xyzzy", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/route?from=Sol&to=Far&ship=merchant", MEMBERS),
    Route("GET /c/{campaign}/search/?q=xyzzy", MEMBERS),
    Route("GET /c/{campaign}/search/?q=shallow", MEMBERS),
    Route("GET /c/{campaign}/search/?q=marsh", MEMBERS),
    Route("GET /c/{campaign}/search/log/{entry}/", MEMBERS),
    Route("GET /c/{campaign}/pictures/{hidden_picture}/", GM_SECRET),
    *(
        Route(f"GET {W}/{tab}", MEMBERS)
        for tab in ("", "timeline/", "relations/", "maps/", "bestiary/", "stars/")
    ),
    Route(f"GET {W}/suggest/?q=x", MEMBERS),
    *both(f"{W}/articles/new/", MEMBERS, {"name": "Mill", "kind": "place"}),
    Route(f"GET {W}/articles/{{ford}}/", MEMBERS),
    Route(f"GET {W}/articles/{{plot}}/", GM_SECRET),
    Route(f"GET {W}/articles/{{cult}}/", GM_SECRET),
    *both(f"{W}/articles/{{ford}}/edit/", GM_ONLY, {"name": "Ford", "kind": "place"}),
    *both(f"{W}/articles/{{note}}/edit/", PRIVATE, {"name": "Mine"}),
    *both(f"{W}/articles/{{note}}/remove/", PRIVATE),
    Route(f"POST {W}/articles/{{ford}}/remove/", GM_ONLY),
    Route(f"GET {W}/articles/{{ford}}/history/", GM_ONLY),
    Route(f"POST {W}/revisions/{{revision}}/restore/", GM_SECRET),
    *both(f"{W}/articles/{{ford}}/pictures/", GM_ONLY, upload()),
    Route(f"POST {W}/pictures/{{shown}}/remove/", GM_SECRET),
    Route(f"GET {W}/relations/?about={{cult}}", GM_SECRET),
    *both(f"{W}/relations/new/", GM_ONLY, {"source": "{ford}", "target": "{guild}", "stance": "wary"}),
    *both(f"{W}/relations/{{relation}}/", GM_ONLY, {"stance": "wary"}),
    Route(f"POST {W}/relations/{{relation}}/remove/", GM_ONLY),
    *both(f"{W}/maps/new/", GM_ONLY, upload(name="Coast")),
    Route(f"GET {W}/maps/{{map}}/", MEMBERS),
    Route(f"GET {W}/maps/{{hidden_map}}/", GM_SECRET),
    *both(f"{W}/maps/{{map}}/rename/", GM_ONLY, {"name": "Vale"}),
    *both(f"{W}/maps/{{map}}/pins/", GM_ONLY, PLACE),
    *both(f"{W}/maps/pins/{{pin}}/", GM_ONLY, PLACE),
    Route(f"POST {W}/maps/{{map}}/remove/", GM_ONLY),
    Route(f"POST {W}/maps/pins/{{pin}}/remove/", GM_ONLY),
    Route(f"POST {W}/stars/journey/", GM_ONLY, {"origin": "Sol", "destination": "Far"}),
    *both(f"{W}/stars/travel/", GM_ONLY, {"reach": 3, "ships": "raft: 9"}),
    *both(f"{W}/stars/new/", GM_ONLY, STAR),
    *both(f"{W}/stars/change/?star=Far", GM_ONLY, STAR),
    Route(f"POST {W}/stars/remove/?star=Bare", GM_ONLY),
    *both(f"{W}/bestiary/new/", GM_ONLY, {"name": "Pike", "scale": -3, "level": 0}),
    Route(f"POST {W}/bestiary/{{template}}/spawn/", GM_ONLY, {"count": 2, "into": "fight"}),
    Route(f"POST {W}/bestiary/articles/{{guild}}/statistics/", GM_ONLY),
    *both(
        f"{W}/bestiary/scenarios/{{plot}}/foes/",
        GM_ONLY,
        {"encounter": "A", "template": "{template}", "count": 1},
    ),
    Route(f"POST {W}/bestiary/scenarios/{{plot}}/run/", GM_ONLY),
    Route(f"POST {W}/bestiary/foes/{{foe}}/start/", GM_ONLY),
    Route(f"POST {W}/bestiary/foes/{{foe}}/remove/", GM_ONLY),
    Route(f"GET {W}/tables/", GM_ONLY),
    *both(f"{W}/tables/new/", GM_ONLY, TABLE),
    *both(f"{W}/tables/{{random_table}}/", GM_ONLY, TABLE),
    Route(f"POST {W}/tables/{{random_table}}/roll/", GM_ONLY),
    Route(f"POST {W}/tables/{{random_table}}/remove/", GM_ONLY),
    Route(f"POST {W}/tables/results/{{result}}/keep/", GM_ONLY),
    *both(f"{W}/about/", GM_ONLY, {"name": "Fen"}),
    Route(f"GET {W}/pack/", GM_ONLY),
    *both(f"{W}/pack/add/", GM_ONLY, {"world": "jumpstrike"}),
]
