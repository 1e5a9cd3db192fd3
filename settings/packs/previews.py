"""What adding a pack would do, told before it is added."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.access import require_gm
from campaigns.house_rules.effects import Change, changes
from campaigns.models import Campaign, Member
from settings.models import Article, Map, RandomTable
from settings.packs.format import Manifest, Pack
from settings.packs.installing import sheets_held
from settings.packs.merging import Merger, defined_in
from settings.packs.shipped import shipped_rules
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

    @property
    def new_by_title(self) -> list[tuple[Any, list[str]]]:
        return _titled(self.new)

    @property
    def clashes_by_title(self) -> list[tuple[Any, list[str]]]:
        return _titled(self.clashes)


def preview(member: Member, pack: Pack) -> Preview:
    require_gm(member)
    campaign = member.campaign
    merger = Merger(campaign, pack)
    new, clashes = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for found, entries in ((new, merger.new), (clashes, merger.clashes)):
        for each in entries:
            found[each.section].append(each.name)
    for section, name, is_taken in _contents(campaign, pack):
        (clashes if is_taken else new)[section].append(name)
    needed = campaign.rules.but(**pack.manifest.rules if pack.is_rules else {})
    return Preview(
        pack.manifest,
        dict(new),
        dict(clashes),
        changes(campaign.rules, needed),
        merger.stand_ins,
        merger.missing(),
    )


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


def _contents(campaign: Campaign, pack: Pack) -> Iterator[tuple[str, str, bool]]:
    def keys(rows: Any) -> set[str]:
        return set(map(key_of, rows.filter(campaign=campaign).values_list("name", flat=True)))

    sections: dict[str, tuple[Any, Any]] = {
        "characters": (pack.characters, sheets_held(campaign, pack)),
        "articles": (pack.articles, keys(Article.objects.filter(owner=None))),
        "tables": (pack.tables, keys(RandomTable.objects)),
        "maps": (pack.maps, keys(Map.objects)),
    }
    for section, (entries, taken) in sections.items():
        yield from ((section, each.name, key_of(each.name) in taken) for each in entries)


def _titled(names: dict[str, list[str]]) -> list[tuple[Any, list[str]]]:
    return [(title, names[section]) for section, title in TITLES.items() if section in names]
