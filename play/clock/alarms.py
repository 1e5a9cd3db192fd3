"""Things other than wounds that fall due as time passes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.journal import OpenEntry
from campaigns.models import Campaign
from campaigns.registry import Hook


@dataclass(frozen=True)
class Alarm:
    #: The next game time at which it has work to do; None when nothing is pending.
    next_due: Callable[[Campaign], int | None]
    #: Does all that is due by `entry.campaign.clock`, so that `next_due` moves on. Time stops at any roll
    #: that it owes, unless the GM has said to roll them all. Wounds and effects have had their turn by then.
    #: It returns True to stop time there, whatever the GM has said.
    ring: Callable[[OpenEntry], bool | None]


on_time_passing: Hook[Alarm] = Hook()
#: Is given the minutes that passed in one advance, and what they were spent on.
after_time_passed: Hook[Callable[[OpenEntry, int, str], None]] = Hook()
#: Names what time can be spent on, such as rest, where that makes a difference.
on_activities_listed: Hook[Callable[[Campaign], Iterable[str]]] = Hook()
