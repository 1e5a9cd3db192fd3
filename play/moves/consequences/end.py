from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.moves.consequences.effect import effects_called, field
from play.moves.kinds import Kind, Landing


def land(landing: Landing) -> None:
    entry, whom = landing.entry, landing.whom
    for effect in effects_called(landing.what.end, whom):
        entry.archive(effect)
        entry.describe(_("%(name)s: %(effect)s ends.") % {"name": whom, "effect": effect}, about=effect)


KIND = Kind(
    title=gettext_lazy("End an effect"),
    field=field,
    describe=lambda each, _size: _("%(name)s ends") % {"name": each.end},
    land=land,
)
