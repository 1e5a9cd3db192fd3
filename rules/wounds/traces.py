"""What one roll did to a body, kept so that it can be taken back when the roll is revised."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace

from rules.errors import Refused
from rules.text import gettext as _
from rules.wounds.health import Condition, Health, Wound


@dataclass(frozen=True, slots=True)
class Trace:
    #: The wounds that it changed, before and after. One that it healed has no "after".
    was: tuple[Wound, ...] = ()
    became: tuple[Wound, ...] = ()
    #: The wounds whose conditions it changed, and the conditions that those had before.
    causes: tuple[int | None, ...] = ()
    held: tuple[Condition, ...] = ()

    @classmethod
    def between(cls, before: Health, after: Health) -> Trace:
        causes = tuple({condition.wound for condition in set(before.conditions) ^ set(after.conditions)})
        return cls(
            was=tuple(wound for wound in before.wounds if wound not in after.wounds),
            became=tuple(wound for wound in after.wounds if wound not in before.wounds),
            causes=causes,
            held=tuple(condition for condition in before.conditions if condition.wound in causes),
        )

    def taken_back(self, health: Health) -> Health:
        wounds = {wound.number: wound for wound in health.wounds}
        became = {wound.number: wound for wound in self.became}
        for wound in self.was:
            wounds[wound.number] = _restored(wound, became.get(wound.number), wounds.get(wound.number))
        others = (condition for condition in health.conditions if condition.wound not in self.causes)
        health = health.with_wounds(wounds[number] for number in sorted(wounds))
        return health.with_conditions((*others, *self.held))


def _restored(was: Wound, became: Wound | None, now: Wound | None) -> Wound:
    """What has happened to the wound since then stays, and so does the time that it has served."""
    if _severity(became) != _severity(now):
        raise Refused(_("The wound has changed since that roll. Change the wound itself, on the sheet."))
    if became is None or now is None:
        return was
    changed = {name: value for name, value in asdict(was).items() if value != getattr(became, name)}
    return replace(replace(now, **changed), mended=was.mended + max(0, now.mended - became.mended))


def _severity(wound: Wound | None) -> tuple[int, int] | None:
    return (wound.grade, wound.points) if wound else None
