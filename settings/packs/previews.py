"""What adding a pack would do, told before it is added."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.access import require_gm
from campaigns.house_rules.effects import Change, changes
from campaigns.models import Member
from campaigns.themes import THEMES, Theme
from play.possessions.models import Payment
from rules.calendar import Every, Unit
from settings.models import Receipt
from settings.packs.definitions import DefinitionEntry
from settings.packs.format import Manifest, Pack
from settings.packs.merging import Merger, defined_in
from settings.packs.parts.house_rules import SETTINGS
from settings.packs.parts.part import Item
from settings.packs.shipped import shipped, shipped_rules
from settings.packs.updating import Update, arrivals, as_first_named
from settings.vocabulary import key_of

TITLES = {
    "tracks": _("Tracks"),
    "moves": _("Moves"),
    "kits": _("Races and templates"),
    "attributes": _("Attributes"),
    "skills": _("Skills"),
    "gifts": _("Gifts"),
    "faults": _("Faults"),
    "powers": _("Powers"),
    "gear": _("Gear"),
    "characters": _("Characters, creatures and things"),
    "articles": _("Articles"),
    "tables": _("Random tables"),
    "maps": _("Maps"),
    SETTINGS: _("Settings"),
}


@dataclass(frozen=True)
class Preview:
    manifest: Manifest
    #: Names, by the keys of `TITLES`: what will be added, and what is left out since its name is taken.
    new: dict[str, list[str]]
    clashes: dict[str, list[str]]
    house_rules: list[Change]
    stand_ins: dict[str, str]
    missing: list[str]
    #: Whether the campaign holds an earlier edition. Only then are there any of the rest.
    is_update: bool
    updated: dict[str, list[str]]
    theme: Theme | None
    #: What this edition changes but mustn't, and what the GM has removed or renamed.
    kept: dict[str, list[str]]
    removed: dict[str, list[str]]

    @property
    def by_title(self) -> dict[str, list[tuple[Any, list[str]]]]:
        return {
            name: _titled(getattr(self, name)) for name in ("new", "clashes", "updated", "kept", "removed")
        }


def preview(member: Member, pack: Pack) -> Preview:
    require_gm(member)
    return preview_of(Update(member.campaign, as_first_named(member.campaign, pack)))


def preview_of(update: Update) -> Preview:
    campaign, pack = update.campaign, update.additions
    merger = Merger(campaign, pack)
    # A definition that the campaign has word for word is no clash.
    defined = {each.section for each in update.pack.definitions} | {SETTINGS}
    needed = campaign.rules.but(**pack.manifest.rules if pack.is_rules else {})
    return Preview(
        manifest=update.pack.manifest,
        new=_names(update.new),
        clashes=_names([*merger.clashes, *(each for each in update.clashes if each.section not in defined)]),
        house_rules=changes(campaign.rules, update.rules_after() if update.marks else needed),
        stand_ins=merger.stand_ins,
        missing=merger.missing(),
        is_update=bool(update.marks),
        updated=_names(update.updated),
        theme=THEMES.get(update.new_theme),
        kept=_names(update.kept),
        removed=_names(update.removed),
    )


def newer_editions(member: Member) -> list[dict[str, str]]:
    """The shipped packs of which the campaign holds another edition."""
    held = dict(Receipt.objects.visible_to(member).values_list("key", "version"))

    def is_newer(pack: Pack) -> bool:
        if (version := held.get(pack.key)) is None:
            return not pack.is_rules and bool(arrivals(member.campaign, pack))
        return version not in ("", pack.version)

    packs = shipped() | shipped_rules()
    return [{"key": key, "name": pack.manifest.name} for key, pack in packs.items() if is_newer(pack)]


def payments_on_offer(member: Member) -> list[dict[str, Any]]:
    """The packs' repeating payments, but for those that are running."""
    listed = Receipt.objects.visible_to(member).values_list("payments", flat=True)
    offered = {key_of(each["reason"]): each for payments in listed for each in payments}
    for reason in Payment.objects.visible_to(member).values_list("reason", flat=True) if offered else ():
        offered.pop(key_of(reason), None)
    return [
        each | {"pool": pool, "period": str(Every(each["every"], Unit(each["unit"])))}
        for each in offered.values()
        if (pool := each["pool"] or member.rules.currency)
    ]


def on_offer(member: Member) -> list[dict[str, Any]]:
    """The shipped rule packs. One counts as added while the campaign has all its tracks and moves."""
    held = {each.key for each in defined_in(member.campaign)}
    return [
        {
            "key": key,
            "name": pack.manifest.name,
            "tagline": pack.manifest.tagline,
            "is_added": all(each.key in held for each in pack.definitions if each.is_own_rule),
        }
        for key, pack in shipped_rules().items()
    ]


def _names(entries: Iterable[Item | DefinitionEntry]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for each in entries:
        names[each.section].append(each.name)
    return dict(names)


def _titled(names: dict[str, list[str]]) -> list[tuple[Any, list[str]]]:
    return [(title, names[section]) for section, title in TITLES.items() if section in names]
