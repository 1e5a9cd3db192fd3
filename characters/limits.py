"""How much a campaign's sheets can hold."""

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from rules.errors import Refused

#: Characters in one campaign, with those of its bestiary.
MAX_CHARACTERS = 5000
#: Copies of a character made at once.
MAX_COPIES = 30
#: Traits on one sheet.
MAX_TRAITS = 500
#: Items of gear on one sheet.
MAX_GEAR = 200
#: Of one item of gear.
MAX_QUANTITY = 1_000_000
#: Notes, pools or effects on one sheet.
MAX_OTHER_PARTS = 50


def require_room(rows: QuerySet, most: int, *, adding: int = 1) -> None:
    if rows.count() + adding > most:
        raise Refused(
            _("There is room for %(most)s %(things)s at most. Remove some first.")
            % {"most": most, "things": _plural_of(rows.model)}
        )


def _plural_of(model: type[Model]) -> str:
    """Left to itself, Django adds an s to the name of the class, in any language."""
    plurals = {
        "article": _("articles"),
        "character": _("characters"),
        "effect": _("effects"),
        "fact": _("facts"),
        "foe": _("foes"),
        "kit": _("kits"),
        "map": _("maps"),
        "move": _("moves"),
        "note": _("notes"),
        "payment": _("payments"),
        "pool": _("pools"),
        "randomtable": _("random tables"),
        "track": _("tracks"),
        "trait": _("traits"),
    }
    return plurals.get(model.__name__.lower()) or str(model._meta.verbose_name_plural)
