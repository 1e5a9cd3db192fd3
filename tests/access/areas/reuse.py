from campaigns.actions.founding import found_campaign
from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.models import Trait
from rules.presets import preset
from settings.lore.writing import make_article
from tests.access.area import GM_ONLY, GM_SECRET, OWNER_OR_GM, Route


def plant(table):
    table.elsewhere = found_campaign(table.gm.user, name="Elsewhere", rules=preset("five-point")).campaign
    Member.objects.create(campaign=table.elsewhere, user=table.player.user, name="First Player")
    table.add(Trait, character=table.hero, kind="fault", name=table.secret("fault"), audience=Audience.GM)
    table.lurker = table.npc(table.secret("lurker"), audience=Audience.GM)
    with journal(table.gm, "test.planted") as entry:
        text = f"Wet.\n\n:::secret\n[[{table.lurker.name}]] waits.\n:::"
        table.weir = make_article(entry, name="The weir", text=text, kind="scenario", audience=Audience.TABLE)


AT = "/c/{campaign}/reuse"
TO = {"to": "{elsewhere}", "with_needs": "on"}

ROUTES = [
    Route(f"GET {AT}/", GM_ONLY),
    Route(f"POST {AT}/", GM_ONLY, {"name": "The Next Thaw", "with_world": "world", "hide": "on"}),
    Route(f"GET {AT}/characters/{{hero}}/", OWNER_OR_GM),
    Route(f"POST {AT}/characters/{{hero}}/", OWNER_OR_GM, TO),
    Route(f"GET {AT}/characters/{{lurker}}/", GM_SECRET),
    Route(f"POST {AT}/characters/{{lurker}}/", GM_SECRET, TO),
    Route(f"GET {AT}/articles/{{weir}}/", GM_ONLY),
    Route(f"POST {AT}/articles/{{weir}}/", GM_ONLY, TO),
]
