"""The catalogues, as one character's player searches them."""

from collections import defaultdict
from typing import Any

from campaigns.models import Member
from characters.models import Character, Trait
from rules.creation import picks
from rules.sheets import TraitKind, name_key


def search(member: Member, character: Character, kind: TraitKind, *, text: str, group: str) -> dict[str, Any]:
    """The catalogue by group. With a `group`, that one comes first."""
    held = Trait.objects.visible_to(member).filter(character=character, kind=kind)
    taken = {name_key(name) for name in held.values_list("name", flat=True)}
    words = text.casefold().split()
    groups: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for entry in picks.offered(kind, member.rules):
        if all(
            word in f"{entry.name} {entry.group} {entry.line} {entry.applies_to}".casefold() for word in words
        ):
            groups[entry.group].append(
                {
                    "entry": entry,
                    "taken": name_key(entry.name) in taken,
                    "has_blank": picks.BLANK in entry.name,
                }
            )
    ordered = sorted(groups.items(), key=lambda pair: pair[0] != group)
    return {
        "found": [
            {
                "title": title,
                "entries": sorted(each, key=lambda row: row["entry"].name),
                "is_skill_group": title in member.rules.skill_groups,
                "open": bool(words) or title == group,
            }
            for title, each in ordered
        ]
    }


def trait_names(member: Member, character: Character) -> list[str]:
    """Names to suggest while one is typed: the sheet's own, then the catalogues'."""
    held = Trait.objects.visible_to(member).filter(character=character).values_list("name", flat=True)
    listed = (entry.name for kind in TraitKind for entry in picks.offered(kind, member.rules))
    return list(dict.fromkeys((*held, *listed)))
