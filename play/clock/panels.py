from campaigns.log.cards import Card, on_row_logged
from campaigns.models import Member
from campaigns.panels import Values, panel
from play.clock import queries
from play.clock.models import Report
from rules.clock import moment

on_row_logged.add(Report, Card("clock/report.html", queries.report))


@panel(
    "table",
    template="clock/panel.html",
    order=60,
    watch=["campaigns.campaign", "clock.destination", "rolls.owedroll"],
)
def controls(member: Member) -> Values:
    return queries.clock(member) if member.is_gm else None


@panel("table-head", "screen-head", template="clock/chip.html", order=10, watch=["campaigns.campaign"])
def game_time(member: Member) -> Values:
    """Players are shown the clock once the GM has begun to use it."""
    now = member.campaign.clock
    return {"now": moment(now)} if now and not member.is_gm else None
