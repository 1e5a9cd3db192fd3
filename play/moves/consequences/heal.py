from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.wounds.snapshots import patient_of
from play.harm import injuries, wording
from play.moves.kinds import Kind, Landing
from rules.own_rules.definitions import ALL, Consequence
from rules.own_rules.healing import healed
from rules.own_rules.sense import Known
from rules.wounds.systems import wound_system


def field(_known: Known, typed: str) -> forms.Field:
    levels = dict.fromkeys(["1", "2", "3", *filter(str.isdecimal, [typed])])
    choices = [(each, _("the worst wound by %(levels)s") % {"levels": each}) for each in levels]
    return forms.TypedChoiceField(
        label=_("How much"),
        choices=[*choices, (ALL, _("every wound"))],
        coerce=lambda chosen: ALL if chosen == ALL else int(chosen),
        empty_value=ALL,
        required=False,
    )


def describe(each: Consequence, _size: int | None) -> str:
    if each.heal == ALL:
        return _("Every wound heals")
    return _("The worst wound heals by %(name)s") % {"name": each.heal}


def land(landing: Landing) -> None:
    entry, whom, levels = landing.entry, landing.whom, landing.what.heal
    system, before = wound_system(entry.campaign.rules), patient_of(whom, entry.campaign.rules)
    health = healed(before, system, levels=levels if isinstance(levels, int) else None)
    if health != before.health:
        after = injuries.store(entry, whom, before, before.having(health))
        said = _("%(name)s heals.") % {"name": whom}
        entry.describe(f"{said} {wording.state(whom, after, system)}", about=whom)


KIND = Kind(title=gettext_lazy("Heal"), field=field, describe=describe, land=land)
