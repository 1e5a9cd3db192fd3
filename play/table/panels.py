from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import SLOTS, Link, Values, add_link, panel
from campaigns.people.queries import cover_of
from characters.models.character import ROSTER
from play.table import queries

CHARACTERS = ("characters.character",)

SLOTS.add("home", ())
SLOTS.add("home-cover", ())
SLOTS.add("home-now", ())
SLOTS.add("home-party", ())
SLOTS.add("home-story", ())
SLOTS.add("table", ())
SLOTS.add("table-head", ())
SLOTS.add("table-cast", ())
SLOTS.add("table-log", ())
SLOTS.add("table-menu", ())
SLOTS.add("screen-head", ())
SLOTS.add("table-character", ("characters", "hurts"))

add_link(Link(_("Home"), "table:home", "home", order=0, primary=True))
add_link(Link(_("Table"), "table:table", "dice", order=10, primary=True))


@panel("home-party", template="table/panels.html#party", watch=[ROSTER])
def party(member: Member) -> Values:
    characters = queries.party(member)
    needs_one = not (member.is_gm or member.is_guest) and not any(each.is_mine for each in characters)
    return {"party": characters, "needs_character": needs_one}


@panel("home-now", template="table/panels.html#wounded", order=50, watch=CHARACTERS)
def wounded(member: Member) -> Values:
    return {"wounded": found} if (found := queries.wounded(member)) else None


@panel("table-cast", template="table/cast.html", watch=CHARACTERS)
def cast(member: Member) -> Values:
    cards = queries.on_stage(member)
    return {
        "party": [card for card in cards if not card.character.is_npc],
        "npcs": [card for card in cards if card.character.is_npc],
        "anyone_off_stage": member.is_gm and queries.anyone_off_stage(member),
    }


@panel("table-head", template="table/panels.html#menu", order=90, watch=("campaigns.member",))
def views(member: Member) -> Values:
    return {"players": queries.players(member.viewer) if member.is_gm else []}


@panel("home-cover", template="table/panels.html#cover", watch=["campaigns.cover"])
def cover(member: Member) -> Values:
    picture_id = cover_of(member)
    return (
        {"url": reverse("campaigns:picture", args=[member.campaign_id, picture_id])} if picture_id else None
    )
