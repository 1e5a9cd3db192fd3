from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from rules.options import locations, tracks
from rules.options.base import AllOptions, Name, Option, OptionGroup
from rules.options.locations import HUMAN, Location
from rules.options.tracks import STANDARD_TRACK, TrackRow
from rules.options.wound_systems import KINDS
from rules.text import gettext_noop as _

if TYPE_CHECKING:
    SystemKey = str
else:
    SystemKey = Literal[*KINDS]

Minutes = Annotated[int, Field(ge=1, le=100_000)]
Days = Annotated[int, Field(ge=1, le=365)]


def uses_locations(rules: WoundOptions) -> bool:
    return rules.hit_locations or KINDS[rules.wounds].uses_parts


def _under(*systems: str) -> Callable[[WoundOptions], bool]:
    return lambda rules: rules.wounds in systems


_track = _under("track")
_non_linear = _under("non-linear")


class WoundOptions(OptionGroup):
    group_title = _("Wounds and healing")
    presets = {
        "gritty": {"wounds": "non-linear", "hit_locations": True},
        "corebook": {"wounds": "body-parts"},
        "margin": {"wounds": "margin"},
    }

    wounds: Annotated[
        SystemKey,
        Option(
            _("Wound system"),
            _("How harm is recorded. Wounds from another system are kept, and return with it."),
            choices={key: system.title for key, system in KINDS.items()},
        ),
    ] = "track"

    track: Annotated[
        Literal["standard", "cinematic", "epic", "custom"],
        Option(
            _("Boxes and thresholds"),
            _("More boxes make for longer fights. The epic track is meant for Min-Mid-Max."),
            choices={
                "standard": _("Standard: 3, 1, 1, 1, 1"),
                "cinematic": _("Cinematic: 4, 2, 1, 1, 1"),
                "epic": _("Epic: 3, 2, 2, 1, 1, with low thresholds"),
                "custom": _("Our own"),
            },
            when=_track,
        ),
    ] = "standard"
    custom_track: Annotated[
        tuple[TrackRow, ...],
        Field(min_length=5, max_length=5),
        Option(
            _("Our own track"),
            _("Five levels, slightest first. The fourth stops a character acting, and the fifth is dying."),
            when=lambda rules: _track(rules) and rules.track == "custom",
        ),
    ] = STANDARD_TRACK
    scratch_limit: Annotated[
        bool,
        Option(_("Scratches can’t fell anyone"), _("A Scratch never overflows past Very Hurt."), when=_track),
    ] = False
    short_track: Annotated[
        bool,
        Option(_("Short track for minor NPCs"), _("A minor NPC is unhurt, Hurt or Out."), when=_track),
    ] = True
    high_pain_gift: Annotated[
        Name, Option(_("Gift that dulls pain"), _("It lessens a wound penalty by 1."), when=_track)
    ] = "High Pain Threshold"
    low_pain_fault: Annotated[
        Name, Option(_("Fault that sharpens pain"), _("It worsens a wound penalty by 1."), when=_track)
    ] = "Low Pain Threshold"
    near_death_minutes: Annotated[
        Minutes, Option(_("Minutes to live"), _("Near Death kills after this long without aid."), when=_track)
    ] = 60
    scratch_minutes: Annotated[
        Minutes,
        Option(
            _("Minutes to clear scratches"),
            _("Scratches go once this much game time has passed."),
            when=_under("track", "body-parts"),
        ),
    ] = 10
    rest_days: Annotated[
        Days,
        Option(
            _("Days for a level to heal"),
            _("Without treatment, wounds get one level better in this time."),
            when=_under("track", "hit-points"),
        ),
    ] = 7
    convalescence_days: Annotated[
        Days, Option(_("Days of convalescence"), _("Near Death, once aided, lasts this long."), when=_track)
    ] = 30
    treatment_minutes: Annotated[
        int,
        Field(ge=0, le=100_000),
        Option(
            _("Minutes for a healing roll to work"),
            _("0 is at once, and 1440 is a day. The GM can change it for each roll."),
            when=_track,
        ),
    ] = 0
    recovery_roll: Annotated[
        bool,
        Option(
            _("Recovery needs a roll"), _("Rest heals a level only after a successful roll."), when=_track
        ),
    ] = False

    infection_trait: Annotated[
        Name,
        Option(
            _("Trait for recovery"),
            _("It is rolled against infection and poison, and to recover."),
            when=lambda rules: _non_linear(rules) or (_track(rules) and rules.recovery_roll),
        ),
    ] = "Damage Capacity"
    infection: Annotated[
        bool, Option(_("Infection"), _("At the end of each day, every wound may worsen."), when=_non_linear)
    ] = True
    step_days: Annotated[
        Days, Option(_("Days for a step to heal"), _("Hospital care halves the time."), when=_non_linear)
    ] = 14
    rapid_healing_gift: Annotated[
        Name, Option(_("Gift that speeds healing"), _("It halves the time as well."), when=_non_linear)
    ] = "Rapid Healing"
    dying_minutes: Annotated[
        Minutes | None,
        Option(
            _("Minutes that the dying have"),
            _("Left empty, the GM sets the time for each character."),
            when=_non_linear,
        ),
    ] = None
    waking_hours: Annotated[
        int,
        Field(ge=1, le=1000),
        Option(
            _("Hours to wake"), _("After first aid, this much rest ends Incapacitated."), when=_non_linear
        ),
    ] = 8

    fighter_trait: Annotated[
        Name,
        Option(
            _("Trait that toughens parts"),
            _("It sets how many scratches and wounds each part holds."),
            when=_under("body-parts"),
        ),
    ] = "Fighter"

    hit_locations: Annotated[
        bool, Option(_("Hit locations"), _("Each hit lands on a random part, unless the attacker calls one."))
    ] = False
    minor_hits_body: Annotated[
        bool,
        Option(
            _("Minor NPCs are hit in the body"),
            _("No location is rolled for an uncalled hit on a minor NPC."),
            when=lambda rules: rules.hit_locations,
        ),
    ] = False
    locations: Annotated[
        tuple[Location, ...],
        Field(min_length=1, max_length=20),
        Option(
            _("Parts of the body"),
            _("Which 4dF totals land on each part, and the relative degree that a called hit needs."),
            when=uses_locations,
        ),
    ] = HUMAN

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        yield from tracks.faults(rules.custom_track)
        yield from locations.faults(rules.locations)
