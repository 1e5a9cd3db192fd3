from campaigns.log.cards import card
from campaigns.models import Member
from campaigns.panels import Values, panel
from play.clock import queries
from play.clock.models import Report

card(Report, "clock/report.html")(queries.report)


@panel(
    "table",
    template="clock/panel.html",
    order=80,
    watch=["campaigns.campaign", "clock.destination", "rolls.owedroll"],
)
def game_time(member: Member) -> Values:
    """Players are shown the clock once the GM has begun to use it."""
    return queries.clock(member) if member.is_gm or member.campaign.clock else None
