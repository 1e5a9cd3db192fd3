"""The wound systems that a campaign can choose, and what each makes use of. `rules.wounds` runs them."""

from typing import ClassVar

from rules.text import gettext_noop


class SystemKind:
    key: ClassVar[str]
    title: ClassVar[str]
    #: Weapons, armour and Scale count. Without them, damage is the relative degree alone.
    uses_factors: ClassVar[bool] = True
    #: Harm comes in the five levels of the core rules, which grazes, stun and death guards build on.
    uses_levels: ClassVar[bool] = False
    #: Every wound is on some part of the body, whether or not locations are rolled.
    uses_parts: ClassVar[bool] = False
    #: It reads the damage capacity trait itself, rather than through the damage sum.
    uses_capacity: ClassVar[bool] = False
    uses_infection: ClassVar[bool] = False
    uses_care: ClassVar[bool] = False
    uses_treatment: ClassVar[bool] = False


class TrackKind(SystemKind):
    key = "track"
    title = gettext_noop("Wound track")
    uses_levels = True
    uses_care = True
    uses_treatment = True


class NonLinearKind(SystemKind):
    key = "non-linear"
    title = gettext_noop("Non-linear wounds")
    uses_capacity = True
    uses_infection = True
    uses_care = True
    uses_treatment = True


class HitPointsKind(SystemKind):
    key = "hit-points"
    title = gettext_noop("Hit point track")
    uses_capacity = True


class BodyPartsKind(SystemKind):
    key = "body-parts"
    title = gettext_noop("Body parts")
    uses_parts = True
    uses_treatment = True


class MarginKind(SystemKind):
    key = "margin"
    title = gettext_noop("Margin wounds")
    uses_factors = False


KINDS: dict[str, type[SystemKind]] = {
    kind.key: kind for kind in (TrackKind, NonLinearKind, HitPointsKind, BodyPartsKind, MarginKind)
}
