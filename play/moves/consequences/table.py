from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from campaigns.journal import OpenEntry
from campaigns.models import Campaign
from campaigns.registry import Hook
from play.moves.kinds import Kind, Landing, name_field


@dataclass(frozen=True)
class Tables:
    """The random tables of a higher app."""

    names: Callable[[Campaign], Iterable[str]]
    #: False if there is none of that name.
    roll: Callable[[OpenEntry, str], bool]


on_table_named: Hook[Tables] = Hook()


def land(landing: Landing) -> None:
    if not any(tables.roll(landing.entry, landing.what.table) for tables in on_table_named):
        landing.leave_to_the_gm(_("There is no longer a random table called “%(what)s”."))


KIND = Kind(
    title=gettext_lazy("Roll on a table"),
    field=lambda known, typed: name_field(pgettext("of random results", "Table"), known.tables, typed),
    describe=lambda each, _size: _("A roll on %(name)s") % {"name": each.table},
    land=land,
)
