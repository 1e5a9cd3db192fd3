from campaigns.models import Member
from campaigns.panels import SLOTS, Values, panel
from play.own_rules import queries

SLOTS.add("own-rules-head", ())
SLOTS.add("own-rules", ())


@panel("house-rules-head", template="own_rules/parts.html#link", order=10)
def link(member: Member) -> Values:
    return {}


@panel("reference", template="own_rules/parts.html#reference", order=10, watch=["tracks.track", "moves.move"])
def reference(member: Member) -> Values:
    """It is printed and handed round, so even the GM's leaves out what is hidden."""
    tracks, moves = queries.open_to_all(member)
    return {"own_tracks": tracks, "own_moves": moves} if tracks or moves else None
