from typing import Any

from characters.figures import figures_of
from characters.models import Gear
from rules.ruleset import Ruleset


def gear_line(gear: Gear, rules: Ruleset) -> dict[str, Any]:
    return {
        "id": gear.pk,
        "name": gear.name,
        "quantity": gear.quantity,
        "description": gear.description,
        "facts": figures_of(gear, rules),
        "counts_in_a_fight": gear.odf is not None or bool(gear.ddf or gear.shield or gear.wound_rating),
        "in_use": gear.in_use,
        "secret": gear.is_secret,
    }
