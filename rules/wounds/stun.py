"""Blows meant to stun. Their marks lie on a track of their own, which the end of a fight wipes."""

from rules.sheets import Effect, Scope
from rules.text import gettext as _
from rules.wounds.boxes import place
from rules.wounds.health import Health, Injury, State
from rules.wounds.levels import Level
from rules.wounds.outcomes import STUN, Outcome

_BOXES = (0, 1, 1, 1, 1)


def stun_name(level: int) -> str:
    if level > Level.VERY_HURT:
        return _("Knocked out")
    return _("Very Stunned") if level == Level.VERY_HURT else _("Stunned")


def stun_levels(health: Health) -> list[int]:
    return place((wound for wound in health.wounds if wound.stun), _BOXES)


def stunned(health: Health, injury: Injury, *, knockout_minutes: int) -> Outcome:
    health = health.wounded(injury)
    level = stun_levels(health)[-1]
    if level > Level.VERY_HURT:
        return Outcome(health.suffering(State.INCAPACITATED, wound=health.taken, minutes=knockout_minutes))
    return Outcome(health, (stun_effect(very=level == Level.VERY_HURT),))


def stun_effect(*, very: bool) -> Effect:
    return Effect(
        stun_name(Level.VERY_HURT if very else Level.HURT),
        STUN,
        modifier=-2 if very else -1,
        scope=Scope.ALL if very else Scope.DEFENCE,
        is_condition=True,
        stops_attacks=True,
        rounds=2 if very else 1,
        ends_with_fight=True,
    )
