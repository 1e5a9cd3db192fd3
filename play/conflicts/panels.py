from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import Link, Values, add_link, panel
from characters.queries import Summary
from play.conflicts import queries

CONFLICTS = ("conflicts.conflict",)

add_link(
    Link(
        _("Conflicts"),
        "conflicts:index",
        "scale",
        order=24,
        when=lambda member: member.rules.margin_conflicts,
    )
)


@panel("table", "home", "stage-side", template="conflicts/boards.html", order=12, watch=CONFLICTS)
def under_way(member: Member) -> Values:
    boards = queries.boards_or_outcome(member)
    return {"boards": boards} if boards else None


@panel("sheet-top", template="conflicts/boards.html", order=12, watch=CONFLICTS)
def ones_own(member: Member) -> Values:
    """The GM has every conflict on the table, so a sheet shows only a player's own."""
    boards = [] if member.is_gm else queries.boards_or_outcome(member)
    return {"boards": [board for board in boards if any(side.is_mine for side in board.sides)]}


@panel("table-head", template="conflicts/buttons.html#begin", order=15, watch=("campaigns.campaign",))
def begin(member: Member) -> Values:
    return {} if member.rules.margin_conflicts else None


@panel("sheet-glance", template="conflicts/buttons.html#glance")
def begin_from_the_sheet(member: Member, character: Summary) -> Values:
    return spend_tokens(member, character)


@panel("sheet-pools", template="conflicts/buttons.html#tokens")
def spend_tokens(member: Member, character: Summary) -> Values:
    return {} if member.rules.margin_conflicts and character.can_edit and not character.is_template else None
