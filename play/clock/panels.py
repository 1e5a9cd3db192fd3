from django.utils.translation import gettext_lazy as _

from campaigns.addresses import address
from campaigns.log.cards import Card, on_row_logged
from campaigns.models import Member
from campaigns.panels import SLOTS, Link, Values, add_link, panel
from characters.queries import Summary
from play.clock import due, queries
from play.clock.countdowns.queries import countdowns
from play.clock.downtime import queries as downtime
from play.clock.models import Report

COUNTDOWNS = ["clock.countdown", "campaigns.member"]

SLOTS.add("game-time", ())
SLOTS.add("game-time-side", ())
add_link(Link(_("Game time"), "clock:game_time", "hourglass", order=45))
on_row_logged.add(Report, Card("clock/report.html", queries.report))


@panel(
    "table",
    "game-time",
    template="clock/panel.html",
    order=60,
    watch=["campaigns.campaign", "clock.destination", "clock.reminder", "rolls.owedroll"],
)
def controls(member: Member) -> Values:
    return queries.clock(member) if member.is_gm else None


@panel("table-head", "screen-head", template="clock/chip.html", order=10, watch=["campaigns.campaign"])
def game_time(member: Member) -> Values:
    """Players are shown the clock once the GM has begun to use it."""
    campaign = member.campaign
    is_used = campaign.clock or campaign.calendar
    return {"now": campaign.moment(campaign.clock)} if is_used and not member.is_gm else None


@panel("table", "stage-strip", template="clock/countdowns.html#strip", order=42, watch=COUNTDOWNS)
def running_countdowns(member: Member) -> Values:
    return {"countdowns": found} if (found := countdowns(member)) else None


@panel("table-menu", template="clock/countdowns.html#start", order=7)
def start_countdown(member: Member) -> Values:
    return {} if member.is_gm else None


@panel("game-time-side", template="clock/countdowns.html#card", order=20, watch=COUNTDOWNS)
def all_countdowns(member: Member) -> Values:
    return {"countdowns": countdowns(member)}


@panel("game-time-side", template="clock/page.html#due", order=10, watch=due.topics)
def falling_due(member: Member) -> Values:
    return {"now": member.campaign.moment(member.campaign.clock), "due": due.what_falls_due(member)}


@panel("home-now", template="table/panels.html#tile", order=20, watch=["campaigns.campaign"])
def date(member: Member) -> Values:
    campaign = member.campaign
    if not (campaign.clock or campaign.calendar):
        return None
    return {"label": _("Date"), "text": campaign.moment(campaign.clock), "url": _tiles_link(member)}


@panel("home-now", template="table/panels.html#tile", order=60, watch=due.topics)
def next_due(member: Member) -> Values:
    if (first := next(iter(due.what_falls_due(member)), None)) is None:
        return None
    return {
        "label": _("Due next"),
        "text": first.text,
        "detail": first.when,
        "is_secret": first.is_secret,
        "url": _tiles_link(member),
    }


def _tiles_link(member: Member) -> str:
    """Where the clock only heals wounds, Home's tiles are not controls."""
    return address("clock:game_time", member.campaign_id) if member.campaign.calendar else ""


@panel("game-time", template="clock/downtime.html#card", order=70, watch=["clock.downtime"])
def all_downtime(member: Member) -> Values:
    return downtime.current(member) | {"past": downtime.past(member)}


@panel("home", template="clock/downtime.html#card", order=70, watch=["clock.downtime"])
def open_downtime(member: Member) -> Values:
    """One player's plan is the others' cue to make theirs."""
    return values if (values := downtime.current(member))["plans"] else None


@panel("sheet-menu", template="clock/downtime.html#on-sheet", order=7)
def plan_downtime(member: Member, character: Summary) -> Values:
    return {"character_id": character.id} if character.can_edit and not character.is_npc else None
