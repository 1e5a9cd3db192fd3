from campaigns.models import Audience
from settings.lore.actions import write_article
from story.scenes.actions import playing
from story.scenes.models import Focus, Group, Jotting, Placement
from tests.access.area import GM_SECRET, Route


def plant(table):
    text = f"## The mill\n\n**Fact:** Smoke, -1\n\n{table.secret('scene text')}"
    table.scenario = write_article(table.gm, name="Drowned", text=text, kind="scenario", audience=Audience.GM)
    table.add(Jotting, scene=playing.begin_scene(table.gm, table.scenario.pk), text="Ask the miller")
    apart = table.add(Group, is_apart=True)
    table.add(Placement, group=apart, character=table.npc("Lookout"))
    table.add(Focus, group=apart, gm=table.gm)


ROUTES = [Route("GET /c/{campaign}/world/articles/{scenario}/", GM_SECRET)]
