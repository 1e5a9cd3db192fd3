"""What every edit to a sheet shares: each leaves a line in the character's history."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.changes import column
from campaigns.journal import OpenEntry
from campaigns.models import Audience, CampaignRow
from characters.models import Character, Effect, Gear, Note, Pool, Trait
from rules.errors import Refused
from rules.sheets import name_key

Part = Trait | Gear | Note | Pool | Effect
#: These read as they are stored. A Scale or a level would need the campaign's words.
_NUMBERS = ("amount", "capacity", "quantity", "modifier", "odf", "ddf", "weight", "price")


def holder_of(part: Part) -> str:
    return part.character.name if part.character else _("The party")


def audience_for(holder: Character | None) -> str:
    """Of a new item or pool: it is as visible as the rest of its holder's. None is the party."""
    return holder.audience_of_numbers if holder else Audience.TABLE.value


def refuse_namesake(rows: QuerySet, name: str) -> None:
    """Give only rows that the actor can see, or the refusal would betray a secret."""
    if name_key(name) in map(name_key, rows.values_list("name", flat=True)):
        raise Refused(_("“%(name)s” is already on this sheet. Change that one instead.") % {"name": name})


def record(entry: OpenEntry, text: str, *, about: CampaignRow) -> None:
    """A line for those who can see the row now, so that revealing it later doesn't reveal its past."""
    players = about.readers().players
    audience = Audience.TABLE if players is None else Audience.CHOSEN
    entry.describe(text, about=about, audience=audience, chosen=players or ())


def describe_new(entry: OpenEntry, part: Part, what: str = "") -> None:
    record(
        entry, _("%(name)s: added %(what)s.") % {"name": holder_of(part), "what": what or part}, about=part
    )


def revise(entry: OpenEntry, part: Part, values: Mapping[str, Any]) -> None:
    changed = {name: value for name, value in values.items() if getattr(part, name) != value}
    words = {"name": holder_of(part), "what": str(part)}
    numbers = {name: getattr(part, name) for name in changed if name in _NUMBERS}
    entry.update(part, **changed)
    if changed.pop("name", None):
        record(entry, _("%(name)s: renamed %(what)s to %(new)s.") % (words | {"new": part}), about=part)
    if changed:
        fields = ", ".join(_change(part, name, numbers) for name in changed)
        words |= {"what": str(part), "fields": fields}
        record(entry, _("%(name)s: changed %(what)s (%(fields)s).") % words, about=part)


def _change(part: Part, name: str, numbers: Mapping[str, Any]) -> str:
    field = str(column(part, name).verbose_name)
    if name not in numbers:
        return field
    old, new = (
        _("none") if each is None else f"{each:.15g}" for each in (numbers[name], getattr(part, name))
    )
    return _("%(field)s from %(old)s to %(new)s") % {"field": field, "old": old, "new": new}


def remove(entry: OpenEntry, part: Part) -> None:
    entry.archive(part)
    record(entry, _("%(name)s: removed %(what)s.") % {"name": holder_of(part), "what": part}, about=part)
