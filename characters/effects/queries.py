from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters.effects.forms import SCOPES
from characters.models import Effect
from rules.calendar import DayCount
from rules.own_rules.tracks import STAGE
from rules.signs import signed


def effect_line(effect: Effect, *, dates: DayCount | None = None) -> dict[str, Any]:
    return {
        "id": effect.pk,
        "name": effect.name,
        "facts": list(_facts(effect, dates or DayCount())),
        "secret": effect.is_secret,
        "follows_a_track": effect.kind == STAGE,
    }


def _facts(effect: Effect, dates: DayCount) -> Iterator[str]:
    if effect.modifier:
        yield _("%(modifier)s on %(rolls)s") % {
            "modifier": signed(effect.modifier),
            "rolls": ", ".join(effect.traits) or SCOPES[effect.scope],
        }
    if effect.stops_actions or effect.stops_attacks:
        yield _("can't act") if effect.stops_actions else _("can't attack")
    if effect.stops_healing:
        yield _("wounds don't heal")
    if effect.rounds is not None:
        yield ngettext("%(count)s round left", "%(count)s rounds left", effect.rounds) % {
            "count": effect.rounds
        }
    if effect.ends_at is not None:
        yield _("until %(moment)s") % {"moment": dates.moment(effect.ends_at)}
    if effect.ends_with_roll:
        yield _("for the next roll")
    if effect.ends_with_fight:
        yield _("until the fight ends")
    if effect.ends_when:
        yield _("ends when %(condition)s") % {"condition": effect.ends_when}
