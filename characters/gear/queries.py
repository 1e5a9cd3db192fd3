from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from characters.gear.forms import SHIELDS
from characters.models import Gear
from rules import scale
from rules.options.wounds import uses_locations
from rules.ruleset import Ruleset
from rules.templatetags.levels import signed


def gear_line(gear: Gear, rules: Ruleset) -> dict[str, Any]:
    return {
        "id": gear.pk,
        "name": gear.name,
        "quantity": gear.quantity,
        "description": gear.description,
        "facts": list(_facts(gear, rules)),
        "counts_in_a_fight": gear.odf is not None or bool(gear.ddf or gear.shield or gear.wound_rating),
        "in_use": gear.in_use,
        "secret": gear.is_secret,
    }


def _facts(gear: Gear, rules: Ruleset) -> Iterator[str]:
    if gear.odf is not None:
        yield _("Offence %(factor)s") % {"factor": signed(gear.odf)}
    if gear.ddf:
        yield _("Defence %(factor)s") % {"factor": signed(gear.ddf)}
    if gear.covers and uses_locations(rules):
        yield ", ".join(gear.covers)
    if gear.shield in SHIELDS and gear.shield:
        yield str(SHIELDS[gear.shield])
    if gear.ranged:
        yield _("Ranged")
    if gear.made_for is not None:
        yield _("Made for %(size)s") % {"size": scale.describe(gear.made_for, rules)}
    if gear.tech is not None and rules.tech_and_wizardry:
        yield _("%(level)s Tech") % {"level": rules.ladder.name(gear.tech)}
