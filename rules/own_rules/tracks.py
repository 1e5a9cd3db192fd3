"""A track's bounds, stage and recovery."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules.own_rules.definitions import ALL, MAX_COUNT, Rate, Stage, TrackDefinition
from rules.own_rules.holding import amount_of, level_of
from rules.ruleset import Ruleset
from rules.sheets import Effect, Sheet, name_key

#: The kind of the effects by which a track reaches rolls. They come and go with its value.
STAGE = "stage"


@dataclass(frozen=True, slots=True)
class Reading:
    """One holder's track. On one that drains a trait, the numbers are levels."""

    track: TrackDefinition
    low: int
    high: int
    value: int

    @property
    def start(self) -> int:
        return self.best if self.track.start is None else self.within(self.track.start)

    @property
    def best(self) -> int:
        return self.low if self.track.rising else self.high

    @property
    def offset(self) -> int:
        """What a sheet stores, so that a full track stays full when its maximum grows."""
        return self.value - self.start

    @property
    def stage(self) -> Stage | None:
        """The worst that it has reached."""
        sign = -1 if self.track.rising else 1
        reached = (stage for stage in self.track.stages if sign * self.value <= sign * stage.at)
        return min(reached, key=lambda stage: sign * stage.at, default=None)

    def within(self, value: int) -> int:
        return min(max(value, self.low), self.high)

    def changed(self, by: int) -> Reading:
        return replace(self, value=self.within(self.value + by))

    def can_pay(self, cost: int) -> bool:
        """Paying takes a track towards its worse end, so a rising one goes up."""
        return self.low <= self.value + self.worse(cost) <= self.high

    def worse(self, amount: int) -> int:
        return amount if self.track.rising else -amount

    def recovered(self, rate: Rate, *, times: int = 1) -> Reading:
        amount = self.high - self.low if rate.amount == ALL else rate.amount
        return self.changed(-self.worse(amount * times))

    def effects(self) -> Iterator[Effect]:
        if self.track.drains and self.value < self.high:
            yield Effect(self.track.name, STAGE, self.value - self.high, traits=(self.track.drains,))
        if (stage := self.stage) and (stage.modifier or stage.stops_actions):
            yield Effect(
                stage.name, STAGE, stage.modifier, stops_actions=stage.stops_actions, traits=stage.traits
            )


def reading(track: TrackDefinition, sheet: Sheet, rules: Ruleset, *, offset: int = 0) -> Reading:
    if track.max is None:
        high = level_of(sheet, track.drains, rules)
        low = min(track.floor, high)
    else:
        low, high = 0, min(max(amount_of(track.max, sheet, rules), 0), MAX_COUNT)
    empty = Reading(track, low, high, low)
    return replace(empty, value=empty.within(empty.start + offset))


def carried_over(old: Reading, new: Reading) -> Reading:
    """Under an edited definition a value stays as it was, if it fits. What was at its start follows that."""
    if not old.offset or bool(old.track.drains) != bool(new.track.drains):
        return new
    return replace(new, value=new.within(old.value))


def after_time(
    now: Reading, banked: Mapping[str, int], *, minutes: int, activity: str = ""
) -> tuple[Reading, dict[str, int]]:
    """`banked` holds the minutes that count towards each rate's next step, by its activity.

    Only one rate runs at a time, so one long advance comes to the same as many short ones.
    """
    timed = {name_key(rate.activity): rate for rate in now.track.recovery if rate.minutes}
    key = name_key(activity) if name_key(activity) in timed else ""
    rate = timed.get(key)
    if rate is None or rate.minutes is None:
        return now, dict(banked)
    times, left = divmod(banked.get(key, 0) + minutes, rate.minutes)
    later = now.recovered(rate, times=times)
    others = {name: spent for name, spent in banked.items() if name != key}
    # Time spent with nothing to recover is not saved up for the next loss.
    has_further_to_go = later.recovered(rate) != later
    return later, others | ({key: left} if left and has_further_to_go else {})


def after_period(now: Reading, period: str) -> Reading:
    """At the end of a "scene" or a "session"."""
    rate = next((rate for rate in now.track.recovery if rate.per == period), None)
    return now.recovered(rate) if rate else now
