"""What lies ahead on the clock, from every app that puts something there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from campaigns.models import Member
from campaigns.registry import Hook


@dataclass(frozen=True)
class Due:
    at: int
    text: str
    #: `at` in the campaign's calendar. `what_falls_due` fills it in.
    when: str = ""
    is_secret: bool = False
    #: The address of a dialog that changes it, for a member who may.
    edit_url: str = ""


#: Gives what a member may know of.
on_due_listed: Hook[Callable[[Member], Iterable[Due]]] = Hook()
#: What a list of it watches.
topics: Hook[str] = Hook()
for topic in ("campaigns.campaign", "clock.reminder", "clock.countdown", "clock.downtime"):
    topics.add(topic)


def what_falls_due(member: Member) -> list[Due]:
    """The soonest comes first."""
    found = sorted((each for listed in on_due_listed for each in listed(member)), key=lambda each: each.at)
    return [replace(each, when=member.campaign.moment(each.at)) for each in found]
