from campaigns.actions import secrets
from campaigns.journal import journal
from campaigns.models import Audience
from characters.models import Effect, Pool, Trait
from play.rolls.actions import asking, correcting, rolling
from play.rolls.attempts import Attempt
from play.rolls.opposing import Opponent
from play.rolls.owed import owe
from rules.explained import Step
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, OWNER_OR_GM, PRIVATE, Route

RULES = {"grace": True}


def plant(table):
    gm, player, hero = table.gm, table.player, table.hero
    table.spear = Trait.objects.get(character=hero, name="Spear")
    table.add(Pool, character=hero, kind="fudge", name="Fudge points", amount=3)
    table.add(Pool, kind="grace", name="Grace", amount=3)
    hidden = {"character": hero, "audience": Audience.GM}
    table.add(Effect, name=table.secret("curse"), modifier=-2, scope="important", **hidden)
    table.gaze = table.add(Trait, kind="skill", name=table.secret("trait"), level=3, **hidden)
    table.add(Trait, kind="fault", name=table.secret("fault"), modifier=-1, **hidden)
    rolling.roll_trait(gm, table.gaze.pk)
    table.blind = rolling.roll(
        player, Attempt(hero, "Spear", audience="gm", label=table.secret("blind label"))
    )
    label = table.secret("private label", owner_sees=True)
    table.private = rolling.roll(player, Attempt(hero, "Spear", audience="owner", label=label))
    lurker = table.npc(table.secret("lurker"), audience=Audience.GM)
    rolling.roll(gm, Attempt(lurker, "Stealth"), opponent=Opponent(hero, "Spear"))
    dark = Attempt(hero, "Spear", modifiers=[Step("Dark", -1)], difficulty=2, typed=[0, 0, 0, 0])
    table.roll, table.leave = rolling.roll(player, dark), rolling.roll(player, dark)
    correcting.allow_reroll(gm, table.leave.pk, character_id=hero.pk)
    table.important = rolling.roll(gm, Attempt(hero, "Spear", difficulty=0, important=True))
    table.stepwise = rolling.roll(player, Attempt(hero, "Spear", difficulty=0, stepwise="blind"))
    (table.owed,) = asking.ask_for_rolls(gm, [hero.pk], Attempt(trait="Spear", difficulty=0, important=True))
    with journal(gm, "test.owed") as entry:
        table.secret_owed = owe(entry, Attempt(hero, "Spear", label=table.secret("reason")), secret=True)
    hide_after_a_roll(table)


def hide_after_a_roll(table):
    boon = {"character": table.hero, "modifier": 1}
    gift = table.add(Trait, kind="gift", name=table.secret("gift hidden later"), **boon)
    effect = table.add(Effect, name=table.secret("effect hidden later"), **boon)
    table.citing = rolling.roll(table.player, Attempt(table.hero, "Spear", gifts=[gift]))
    for row in (gift, effect):
        secrets.set_audience(table.gm, type(row), row.pk, audience=Audience.GM)


def dialog(path, outcomes, data=None):
    return [
        Route(f"{method} /c/{{campaign}}/rolls/{path}", outcomes, body)
        for method, body in (("GET", None), ("POST", data))
    ]


ROUTES = [
    Route("POST /c/{campaign}/rolls/trait/{spear}/", OWNER_OR_GM),
    Route("POST /c/{campaign}/rolls/trait/{gaze}/", GM_SECRET),
    Route("POST /c/{campaign}/rolls/named/{hero}/", OWNER_OR_GM, {"trait": "Agility"}),
    Route("POST /c/{campaign}/rolls/box/", MEMBERS, {"line": "4dF"}),
    Route("POST /c/{campaign}/rolls/box/", OWNER_OR_GM, {"line": "Spear", "character": "{hero}"}),
    *dialog("panel/", MEMBERS),
    *dialog("panel/{hero}/?trait={spear}", OWNER_OR_GM),
    *dialog("panel/{hero}/", OWNER_OR_GM, {"skill": "Pilot"}),
    Route("GET /c/{campaign}/rolls/panel/odds/", MEMBERS),
    Route("GET /c/{campaign}/rolls/panel/{hero}/odds/?trait={spear}&important=on", OWNER_OR_GM),
    Route("POST /c/{campaign}/rolls/real-dice/", MEMBERS, {"wanted": "true"}),
    Route("GET /c/{campaign}/rolls/odds/", MEMBERS),
    *dialog("ask/", GM_ONLY, {"characters": "{hero}", "trait": "Spear"}),
    *dialog("reaction/", GM_ONLY),
    Route("POST /c/{campaign}/rolls/owed/all/", GM_ONLY),
    Route("GET /c/{campaign}/rolls/owed/by/{hero}/", MEMBERS),
    *dialog("owed/{owed}/", OWNER_OR_GM),
    *dialog("owed/{secret_owed}/", GM_SECRET),
    Route("POST /c/{campaign}/rolls/owed/{owed}/waive/", GM_ONLY),
    Route("POST /c/{campaign}/rolls/owed/{owed}/cancel/", GM_ONLY),
    *dialog("points/award/", GM_ONLY, {"characters": "{hero}", "amount": 1}),
    *dialog("points/{hero}/coincidence/", OWNER_OR_GM, {"luck": "A cart", "price": 1}),
    *dialog("grace/award/", GM_ONLY, {"amount": 1}),
    *dialog("grace/spend/", MEMBERS, {"amount": 1}),
    Route("GET /c/{campaign}/rolls/{roll}/point/", MEMBERS),
    Route("GET /c/{campaign}/rolls/{private}/point/", PRIVATE),
    Route("GET /c/{campaign}/rolls/{blind}/point/", GM_SECRET),
    Route("POST /c/{campaign}/rolls/{roll}/point/", OWNER_OR_GM, {"payer": "{hero}", "use": "up"}),
    *dialog("{roll}/correct/", GM_ONLY, {"result": 3}),
    Route("POST /c/{campaign}/rolls/{important}/announce/", GM_ONLY, {"success": "true"}),
    Route("POST /c/{campaign}/rolls/{roll}/important/", GM_ONLY),
    Route("POST /c/{campaign}/rolls/{roll}/reveal/", GM_ONLY),
    Route("POST /c/{campaign}/rolls/{blind}/reveal/", GM_SECRET),
    Route("POST /api/v1/rolls/{roll}/reveal", GM_ONLY),
    Route("POST /api/v1/rolls/{blind}/reveal", GM_SECRET),
    *dialog("{roll}/ignore/", GM_ONLY, {"penalty": "waive:Dark"}),
    *dialog("{roll}/reroll/", GM_ONLY),
    *dialog("{leave}/reroll/", OWNER_OR_GM),
    *dialog("{roll}/allow-reroll/", GM_ONLY, {"character": "{hero}"}),
    Route("POST /c/{campaign}/rolls/{stepwise}/next-die/", OWNER_OR_GM),
    Route("POST /c/{campaign}/rolls/{stepwise}/stop/", OWNER_OR_GM),
    Route("POST /api/v1/characters/{hero}/rolls", OWNER_OR_GM, {"trait": "Spear"}),
    Route("POST /api/v1/campaigns/{campaign}/rolls", MEMBERS, {"line": "4dF"}),
    Route("GET /api/v1/rolls/{important}", MEMBERS),
    Route("GET /api/v1/rolls/{citing}", MEMBERS),
    Route("GET /api/v1/rolls/{private}", PRIVATE),
    Route("GET /api/v1/rolls/{blind}", GM_SECRET),
    Route("POST /api/v1/rolls/{roll}/point", OWNER_OR_GM, {"character": "{hero}"}),
    Route("POST /api/v1/characters/{hero}/owed", GM_ONLY, {"trait": "Spear"}),
    Route("POST /api/v1/owed/{owed}/roll", OWNER_OR_GM),
    Route("POST /api/v1/owed/{secret_owed}/roll", GM_SECRET),
]
