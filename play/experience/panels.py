from campaigns.models import Member
from campaigns.panels import Values, panel
from characters.queries import Summary
from play.experience import ledger, queries
from rules import experience

_PURCHASES = "experience.purchase"


@panel("home", "table", template="experience/waiting.html", order=21, watch=[_PURCHASES])
def waiting(member: Member) -> Values:
    purchases = queries.waiting(member) if member.is_gm and experience.is_offered(member.rules) else []
    return (
        {"purchases": purchases, "uses_points": experience.uses_points(member.rules)} if purchases else None
    )


@panel("sheet", template="experience/sheet.html", order=60)
def on_sheet(member: Member, character: Summary) -> Values:
    if character.is_npc or not (character.can_edit and experience.is_offered(member.rules)):
        return None
    return {
        "uses_points": experience.uses_points(member.rules),
        "balance": ledger.balance(member, character.id),
        "purchases": queries.waiting(member, character=character.id),
    }


@panel("wrap-up", template="experience/wrap_up.html", order=30, watch=[_PURCHASES, "characters.character"])
def wrap_up(member: Member) -> Values:
    if not experience.is_offered(member.rules):
        return None
    return {
        "uses_points": experience.uses_points(member.rules),
        "party": queries.standings(member),
        "purchases": queries.waiting(member),
    }
