from campaigns.models import Member
from campaigns.panels import Values, panel
from story.loot import queries
from story.scenes.outline import Part
from story.scenes.panels import screen_topics
from story.scenes.queries.scenarios import Playing

screen_topics.add("loot.haul")


@panel("scene-loot", template="loot/button.html")
def hand_out(member: Member, playing: Playing, part: Part) -> Values:
    if playing.scenario is None or not (things := queries.things_in(member, playing.scenario, part)):
        return None
    gone = [each.is_handed_out for each in things]
    return {"scenario_id": playing.scenario.pk, "key": part.key, "is_begun": any(gone), "is_done": all(gone)}
