from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import SLOTS, Link, add_link, panel
from characters.queries import Summary
from play.fights.queries import lists
from play.fights.queries.board import TOPICS, board

SLOTS.add("fights", ())
SLOTS.add("fight-controls", ("character_id",))
SLOTS.add("fight-side", ("fight_id",))
SLOTS.add("fight-foot", ())

add_link(Link(_("Fights"), "fights:index", "swords", order=25))


@panel("table", template="fights/panels.html#table", order=15, watch=TOPICS)
def on_the_table(member: Member) -> dict[str, Any] | None:
    fights = lists.running(member)
    shown = (lists.own_among(member, fights) if len(fights) > 1 and not member.is_gm else []) or fights
    others = [{"id": fight.pk, "name": fight.name} for fight in fights if fight not in shown]
    boards = [board(member, fight) for fight in shown]
    return (
        {"boards": boards, "other_fights": others, "topics": lists.topics_among(boards)} if fights else None
    )


@panel("table-head", template="fights/panels.html#begin", order=14, watch=("campaigns.member",))
def begin(member: Member) -> dict[str, Any] | None:
    return {} if member.is_gm else None


@panel("home", template="fights/panels.html#home", order=5, watch=TOPICS)
def at_home(member: Member) -> dict[str, Any] | None:
    moves = lists.own_parts(member)
    return {"moves": moves, "topics": lists.topics_among(moves)} if moves else None


@panel("sheet-top", template="fights/panels.html#sheet", order=5)
def on_the_sheet(member: Member, character: Summary) -> dict[str, Any] | None:
    if character.is_template or not character.can_edit:
        return None
    return lists.on_a_sheet(member, character.id)
