from campaigns.models import Member
from campaigns.panels import Values, panel
from campaigns.recipients import RECIPIENTS, groups_for
from characters.models.character import ROSTER
from play.messages import queries
from play.messages.forms import MAX_MESSAGE

TOPICS = (ROSTER, "campaigns.member", RECIPIENTS)


@panel("table-log", template="messages/say.html", order=60, watch=TOPICS)
def say(member: Member) -> Values:
    groups = list(groups_for(member).values())
    return {
        "voices": queries.voices(member),
        "listeners": [(each.pk, each.name) for each in queries.listeners(member)],
        "groups": [(each.key, each.label) for each in groups],
        "preselected": next((each.key for each in groups if each.preselected), ""),
        "most": MAX_MESSAGE,
    }
