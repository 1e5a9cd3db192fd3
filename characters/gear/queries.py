from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from characters.figures import figures_of
from characters.models import Gear
from rules import money
from rules.ruleset import Ruleset
from rules.sheets import name_key


def gear_line(gear: Gear, rules: Ruleset) -> dict[str, Any]:
    return {
        "id": gear.pk,
        "name": gear.name,
        "quantity": gear.quantity,
        "description": gear.description,
        "facts": [*figures_of(gear, rules), *_price_and_weight(gear, rules)],
        "counts_in_a_fight": gear.counts_in_a_fight,
        "in_use": gear.in_use,
        "secret": gear.is_secret,
    }


def as_listed(name: str, rules: Ruleset) -> dict[str, Any]:
    """The columns of an item on the campaign's list; none if it isn't there."""
    return next((item.model_dump() for item in rules.gear if name_key(item.name) == name_key(name)), {})


def totals_of(gear: Sequence[Gear], rules: Ruleset) -> list[str]:
    """Empty unless something has a price or a weight."""
    totals = []
    if worth := sum(each.quantity * (each.price or 0) for each in gear):
        totals.append(_("Worth %(price)s in all") % {"price": _price(worth, rules)})
    if weight := sum(each.quantity * (each.weight or 0) for each in gear):
        totals.append(_("Total weight %(weight)s") % {"weight": _weight(weight)})
    return totals


def _price_and_weight(gear: Gear, rules: Ruleset) -> Iterator[str]:
    if gear.price is not None:
        yield _("Price %(price)s") % {"price": _price(gear.price, rules)}
    if gear.weight is not None:
        yield _("Weight %(weight)s") % {"weight": _weight(gear.weight)}


def _price(amount: int, rules: Ruleset) -> str:
    return f"{money.written(amount)} {rules.currency}".strip()


def _weight(weight: float) -> str:
    return f"{weight:,.3f}".rstrip("0").removesuffix(".")
