from campaigns.models import Member
from campaigns.panels import Values, panel
from characters.models.character import ROSTER
from characters.queries import Summary
from play.contests import queries


@panel(
    "table",
    "stage-side",
    template="contests/parts.html#board",
    order=6,
    watch=["contests.contest", ROSTER],
)
def board(member: Member) -> Values:
    # The odds follow wounds, effects and traits, each of which invalidates its character.
    contests = queries.on_the_table(member)
    return {"contests": contests, "topics": ["characters.character"]} if contests else None


@panel("ask-more", template="contests/parts.html#begin")
def begin(member: Member) -> Values:
    return {}


@panel("sheet-menu", template="contests/parts.html#help", order=6)
def lend_a_hand(member: Member, character: Summary) -> Values:
    can_be_helped = not (character.status or character.is_template)
    return (
        {"character_id": character.id} if can_be_helped and (member.is_gm or not character.is_mine) else None
    )
