from campaigns.models import Member
from campaigns.panels import SLOTS, Values, panel

SLOTS.add("stage-side", ())
SLOTS.add("stage-strip", ())


@panel("table-menu", template="stage/link.html#menu", order=20)
def menu(member: Member) -> Values:
    return {}
