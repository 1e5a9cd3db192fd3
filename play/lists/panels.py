from campaigns.models import Member
from campaigns.panels import Values, panel
from characters.building.models import Kit
from play.lists import queries
from rules.creation import kits, lists


@panel("own-rules", template="lists/panels.html#lists", order=10, watch=["building.kit"])
def overview(member: Member) -> Values:
    counts = {listing: len(lists.rows_of(member.rules, listing)) for listing in lists.ROWS}
    counts["kits"] = Kit.objects.visible_to(member).count()
    titles = queries.titles(member.rules)
    return {"lists": [{"key": key, "title": titles[key], "count": count} for key, count in counts.items()]}


@panel("reference", template="building/kits.html#reference", order=20, watch=["building.kit"])
def reference(member: Member) -> Values:
    """It is printed and handed round, so even the GM's leaves out what is hidden."""
    shown = [row.definition for row in Kit.objects.visible_to(member) if not row.is_secret]
    return {"kits": [kits.in_words(kit, member.rules) for kit in shown]} if shown else None
