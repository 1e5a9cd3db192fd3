from campaigns.models import Audience
from campaigns.texts import version_of
from characters.models import Gear, Pool
from play.possessions.actions import giving, ledger
from settings.lore.actions import let_players_edit, write_article
from story.scenes.outline import Kind
from story.scenes.queries.scenarios import outline_of
from tests.access.area import GM_ONLY, MEMBERS, OWNER_OR_GM, Route

RULES = {"currency": "Credits"}


def plant(table):
    gm = table.gm
    table.money = ledger.record(gm, pool="Credits", amount=900, reason="Charter").pool
    table.line = ledger.record(table.player, pool="Credits", amount=40, reason="Sale")
    table.payment = ledger.add_payment(
        table.player, pool="Credits", amount=-5, reason="Berth", every=1, unit="week"
    )
    table.rope = table.add(Gear, name="Rope", quantity=90, price=3, weight=2.5)
    table.knife = table.add(Gear, character=table.hero, name="Knife", quantity=90)
    table.add(Gear, name=table.secret("item in the stash"), audience=Audience.GM)
    table.add(Gear, character=table.hero, name=table.secret("item on a sheet"), audience=Audience.GM)

    patron = table.npc(table.secret("hidden giver"), audience=Audience.GM)
    purse = table.add(Pool, character=patron, name="Credits", amount=9)
    for taker in (None, table.hero.pk):
        giving.hand_over(gm, giver_id=patron.pk, taker_id=taker, thing=purse.pk)
    fund = table.add(Pool, name=table.secret("hidden fund"), audience=Audience.GM)
    ledger.record(gm, pool=fund.name, amount=7, reason=table.secret("hidden line"))
    ledger.add_payment(
        gm, pool=fund.name, amount=7, reason=table.secret("hidden payment"), every=1, unit="day"
    )

    buyer = write_article(gm, name=table.secret("hidden buyer"), audience=Audience.GM)
    text = f"Ore for [[{buyer}]].\n:::secret\n{table.secret('contraband')}\n:::"
    table.manifest = write_article(gm, name="Manifest", text=text)
    let_players_edit(gm, table.manifest.pk, allowed=True)
    text = f"## Wreck\n**Loot:** Rope, {table.secret('loot')}"
    table.scenario = write_article(gm, name="Salvage", kind="scenario", text=text, audience=Audience.GM)
    table.key = outline_of(gm, table.scenario).of_kind(Kind.LOOT)[0].key


def both(path, outcomes, data):
    return [Route(f"GET {path}", outcomes), Route(f"POST {path}", outcomes, data)]


BASE, API = "/c/{campaign}/stash", "/api/v1/campaigns/{campaign}"
ARTICLE = "/c/{campaign}/world/articles/{manifest}"
LINE = {"pool": "Credits", "amount": 12, "reason": "Fare"}
PAYMENT = LINE | {"every": 2, "unit": "week"}
ROUTES = [
    Route(f"GET {BASE}/", MEMBERS),
    Route(f"GET {BASE}/ledger.csv", MEMBERS),
    *both(f"{BASE}/take/", MEMBERS, {"thing": "{rope}", "amount": 1, "to": "{hero}"}),
    *both(f"{BASE}/give/{{hero}}/", OWNER_OR_GM, {"thing": "{knife}", "amount": 1, "to": "party"}),
    *both(f"{BASE}/split/{{money}}/", MEMBERS, {"amount": 10, "among": "{hero}"}),
    *both(f"{BASE}/lines/", MEMBERS, LINE),
    *both(f"{BASE}/lines/{{line}}/", OWNER_OR_GM, LINE),
    Route(f"POST {BASE}/lines/{{line}}/strike/", OWNER_OR_GM),
    *both(f"{BASE}/payments/", MEMBERS, PAYMENT),
    *both(f"{BASE}/payments/{{payment}}/", OWNER_OR_GM, PAYMENT),
    Route(f"POST {BASE}/payments/{{payment}}/stop/", OWNER_OR_GM),
    *both("/c/{campaign}/characters/gear/", MEMBERS, {"name": "Tent", "price": "1,200", "weight": "0.5"}),
    *both(
        "/c/{campaign}/loot/{scenario}/{key}/", GM_ONLY, {"to": "party", f"way-{version_of('Rope')}": "gear"}
    ),
    *both(f"{ARTICLE}/text/", MEMBERS, {"text": "Wine", "version": "stale"}),
    Route(f"POST {ARTICLE}/editors/", GM_ONLY, {"allowed": "on"}),
    Route("POST /api/v1/characters/{hero}/give", OWNER_OR_GM, {"to": "party", "gear": "Knife"}),
    Route("POST /api/v1/characters/{hero}/take", OWNER_OR_GM, {"pool": "Credits", "amount": 2}),
    Route(f"GET {API}/stash", MEMBERS),
    Route(f"POST {API}/split", MEMBERS, {"pool": "Credits", "amount": 10}),
    *both(f"{API}/ledger", MEMBERS, LINE),
    *both(f"{API}/payments", MEMBERS, PAYMENT),
    Route("POST /api/v1/payments/{payment}/stop", OWNER_OR_GM),
]
