from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member
from campaigns.panels import SLOTS, Link, Section, Values, add_link, panel
from characters.models.character import ROSTER
from characters.queries import Summary
from play.rolls.models import Roll
from play.rolls.queries import choices
from play.rolls.queries.owing import owed_rolls

SLOTS.add("roll-card", ("roll",))
SLOTS.add("ask-more", ())
SLOTS.add("ask-instead", ())

add_link(Link(_("Odds"), "rolls:odds", "chart", order=65, section=Section.RULES))


@panel("home", "table", template="rolls/owed.html", order=5, watch=["rolls.owedroll"])
def owed(member: Member) -> Values:
    rolls = owed_rolls(member)
    return {"owed": rolls} if rolls else None


@panel("roll-card", template="rolls/reveal.html", order=90)
def reveal(member: Member, *, roll: Roll) -> Values:
    if not (member.is_gm and roll.is_secret):
        return None
    has_player = roll.player_id not in (None, member.pk)
    return {
        "roll_id": roll.pk,
        "has_player": has_player,
        "is_for_a_scene": roll.audience == Audience.CHOSEN,
        "player_saw": has_player and str(roll.player_id) in (roll.readers().players or ()),
    }


@panel("sheet-top", template="rolls/owed_on_sheet.html", order=1)
def owed_on_sheet(member: Member, character: Summary) -> Values:
    return {"owed": owed_rolls(member, character_id=character.id), "owed_by": character.id}


@panel("table-log", template="rolls/box.html", order=20, watch=[ROSTER])
def box(member: Member) -> Values:
    return {"rollers": choices.rollers(member.viewer)}


@panel("sheet", template="rolls/box.html", order=60)
def box_on_sheet(member: Member, character: Summary) -> Values:
    return {"roller": character.id} if character.can_edit else None


@panel("sheet-pools", template="rolls/spending.html")
def spending(member: Member, character: Summary) -> Values:
    rules = member.rules
    offers = {"coincidence": rules.fudge_points and rules.points_coincidence, "grace": rules.grace}
    return (
        {"offers": offers} if character.can_edit and not character.is_npc and any(offers.values()) else None
    )


@panel("table", template="rolls/grace.html", order=45, watch=["characters.pool"])
def grace(member: Member) -> Values:
    return {"grace": choices.grace(member)} if member.rules.grace else None


@panel("sheet-dock", template="rolls/dock.html")
def dock_on_sheet(member: Member, character: Summary) -> Values:
    return {"docked_for": character.id}


@panel("home", "table", template="rolls/dock.html", order=99)
def dock(member: Member) -> Values:
    return {}
