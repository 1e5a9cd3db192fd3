from campaigns.models import Audience
from play.rolls.actions.rolling import roll
from play.rolls.attempts import Attempt
from settings.lore.actions import write_article
from story.scenes.actions import facts, improvising, playing, splitting
from story.scenes.queries.current import every_group
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, Route


def plant(table):
    gm, secret = table.gm, table.secret
    text = f"""{secret("summary")}

## The mill by [[{secret("linked in a heading")}]] ({secret("remark")})

> {secret("passage")}

[[Widow]] waits (**Spear or Strength, Good**).

- [ ] {secret("clue")}

**Fact:** Smoke, -1

:::secret
**Fact:** {secret("secret fact")}, -2

## {secret("secret heading")}
:::
"""
    table.scenario = write_article(
        gm, name=secret("scenario on the table"), text=text, kind="scenario", audience=Audience.GM
    )
    table.widow = write_article(gm, name="Widow", text=secret("notes"), kind="person", audience=Audience.GM)
    table.ferryman = table.npc("Ferryman", in_scene=False)
    table.bryn = table.character("Bryn", owner=table.other)
    table.cole = table.character("Cole", owner=table.other)
    table.yard = playing.name_scene(gm, "The yard")
    playing.begin_scene(gm, table.scenario.pk)
    table.note = improvising.jot(gm, secret("jotted note"))
    table.spare_note = improvising.jot(gm, "Spare")
    table.apart = splitting.split_party(
        gm, [table.hero.pk], name=secret("scene apart", owner_sees=True), gm=gm
    )
    table.fact = facts.add_fact(gm, name=secret("fact apart", owner_sees=True), modifier=1)
    roll(table.player, Attempt(table.hero, "Spear", label=secret("roll apart", owner_sees=True)))
    splitting.run_group(gm, every_group(gm.campaign_id)[0].group.pk)


ROUTES = [
    Route("GET /c/{campaign}/panels/story-scenes-scene/", MEMBERS),
    Route("GET /c/{campaign}/panels/story-scenes-banner/", MEMBERS),
    Route("GET /c/{campaign}/table/", MEMBERS),
    Route("GET /c/{campaign}/world/articles/{scenario}/", GM_SECRET),
    Route("GET /c/{campaign}/world/articles/{widow}/", GM_SECRET),
    Route("GET /c/{campaign}/rolls/grid/", GM_ONLY),
    Route("GET /c/{campaign}/rolls/grid/?trait=Spear&difficulty=1", GM_ONLY),
    Route("POST /c/{campaign}/rolls/grid/", GM_ONLY, {"trait": "Spear", "characters": "{hero}"}),
    Route("GET /c/{campaign}/scenes/improvise/", GM_ONLY),
    Route("GET /c/{campaign}/scenes/improvise/name/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/jottings/new/", GM_ONLY, {"text": "Rain"}),
    Route("POST /c/{campaign}/scenes/jottings/{note}/article/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/jottings/{spare_note}/remove/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/people/{widow}/sheet/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/people/{widow}/bring-in/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/characters/{ferryman}/bring-in/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/characters/{ferryman}/article/", GM_ONLY),
    Route("GET /c/{campaign}/scenes/facts/new/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/facts/new/", GM_ONLY, {"name": "Dusk", "modifier": -1}),
    Route("POST /c/{campaign}/scenes/facts/{fact}/", GM_ONLY, {"holds": "false"}),
    Route("GET /c/{campaign}/scenes/new/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/new/", GM_ONLY, {"name": "The road"}),
    Route("GET /c/{campaign}/scenes/{yard}/rename/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/{yard}/rename/", GM_ONLY, {"name": "The court"}),
    Route("POST /c/{campaign}/scenes/{yard}/resume/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/scenarios/{scenario}/begin/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/end/", GM_ONLY),
    Route("GET /c/{campaign}/scenes/groups/new/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/groups/new/", GM_ONLY, {"characters": "{cole}", "name": "The weir"}),
    Route("GET /c/{campaign}/scenes/groups/move/", GM_ONLY),
    Route(
        "POST /c/{campaign}/scenes/groups/move/", GM_ONLY, lambda table: {str(table.cole.pk): table.apart.pk}
    ),
    Route("POST /c/{campaign}/scenes/groups/{apart}/run/", GM_ONLY),
    Route("POST /c/{campaign}/scenes/groups/gather/", GM_ONLY),
    Route("POST /api/v1/campaigns/{campaign}/articles", MEMBERS, {"name": "The weir", "text": "Cold."}),
    Route("GET /api/v1/articles/{widow}", GM_SECRET),
    Route("GET /api/v1/campaigns/{campaign}/articles?kind=person", MEMBERS),
    Route("POST /api/v1/articles/{widow}", GM_SECRET, {"name": "The widow", "text": "She lies."}),
    Route("POST /api/v1/articles/{widow}/hide", GM_SECRET),
    Route("POST /api/v1/articles/{widow}/remove", GM_SECRET),
    Route("GET /api/v1/articles/{scenario}/scenes", GM_SECRET),
    Route("GET /api/v1/campaigns/{campaign}/scene", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/scenes", MEMBERS),
    Route("POST /api/v1/campaigns/{campaign}/scenes", GM_ONLY, {"name": "The road"}),
    Route("POST /api/v1/campaigns/{campaign}/scene/facts", GM_ONLY, {"name": "Dusk", "modifier": -1}),
    Route("POST /api/v1/campaigns/{campaign}/scene/end", GM_ONLY),
    Route("POST /api/v1/scenes/{yard}/resume", GM_ONLY),
]
