"""How much a campaign's sheets can hold."""

from django.db.models import QuerySet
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
            % {"most": most, "things": rows.model._meta.verbose_name_plural}
        )
