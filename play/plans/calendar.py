"""The settled plans as iCalendar (RFC 5545). Times are in UTC, which no change of the clocks can move."""

import re

from django.http import HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from icalendar import Calendar, Event

from campaigns.models import Member
from play.plans.models import Plan

#: The newest so many are listed.
MAX_EVENTS = 500
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]+")


def calendar_for(member: Member) -> HttpResponse:
    name = _one_line(member.campaign.name)
    calendar = Calendar()
    calendar.add("prodid", "-//Penuche//Sessions//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    calendar.add("x-wr-calname", name)
    plans = Plan.objects.visible_to(member).filter(starts__isnull=False).order_by("-starts", "pk")
    for plan in reversed(plans[:MAX_EVENTS]):
        calendar.add_component(_event(plan, campaign=name))
    response = HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")
    response["Content-Disposition"] = 'attachment; filename="sessions.ics"'
    patch_cache_control(response, private=True, no_cache=True)
    return response


def _event(plan: Plan, *, campaign: str) -> Event:
    assert plan.starts
    event = Event()
    event.add("uid", str(plan.pk))
    event.add("sequence", plan.sequence)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", plan.starts)
    event.add("dtend", plan.starts + plan.length)
    event.add("summary", _one_line(plan.title))
    event.add("description", campaign)
    event.add("status", "CANCELLED" if plan.is_cancelled else "CONFIRMED")
    if plan.location:
        event.add("location", _one_line(plan.location))
    return event


def _one_line(text: str) -> str:
    """The format has no way to write a control character."""
    return _CONTROLS.sub(" ", text)
