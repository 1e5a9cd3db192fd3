from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.building.models import Kit
from characters.figures import figures_of
from characters.models import Gear, Trait
from play.moves.models import Move
from play.tracks.models import Track
from rules import money
from rules.catalogues import Entry
from rules.creation import kits, lists, picks
from rules.options.lists import COUNTS, WEIGHTS
from rules.options.traits import DIFFICULTIES, ListedGear
from rules.own_rules.definitions import Definition, Who
from rules.ruleset import Ruleset
from rules.sheets import SkillDifficulty, TraitKind, name_key

KINDS = {
    "skills": TraitKind.SKILL,
    "gifts": TraitKind.GIFT,
    "faults": TraitKind.FAULT,
    "powers": TraitKind.POWER,
}


def titles(rules: Ruleset) -> dict[str, str]:
    names = picks.kind_names(rules)
    return {listing: names[kind][1] for listing, kind in KINDS.items()} | {
        "gear": _("Gear"),
        "kits": _("Kits"),
    }


def grantable(gm: Member) -> list[Track | Move]:
    rules: list[Track | Move] = [*Track.objects.visible_to(gm), *Move.objects.visible_to(gm)]
    return [each for each in rules if each.definition.who is not Who.PARTY]


def needs(definition: Definition, name: str) -> bool:
    return name_key(name) in map(name_key, definition.needs)


def page(gm: Member, listing: str) -> dict[str, Any]:
    rules = gm.rules
    values = {"listing": listing, "titles": titles(rules), "title": titles(rules)[listing]}
    if listing == "kits":
        rows = Kit.objects.visible_to(gm)
        return values | {
            "kits": [
                kits.in_words(row.definition, rules) | {"id": row.pk, "secret": row.is_secret} for row in rows
            ]
        }
    hidden = set(map(name_key, rules.not_offered))
    if listing == "gear":
        return values | {
            "own": [_item(item, rules) | {"hidden": name_key(item.name) in hidden} for item in rules.gear]
        }
    own_names, granting = {name_key(row.name) for row in lists.rows_of(rules, listing)}, grantable(gm)
    own: list[dict[str, Any]] = []
    groups: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for entry in picks.known(KINDS[listing], rules):
        line = _line(entry, rules, granting) | {"hidden": name_key(entry.name) in hidden}
        (own if name_key(entry.name) in own_names else groups[entry.group]).append(line)
    catalogue = [
        {"title": title, "entries": lines, "offered": sum(not line["hidden"] for line in lines)}
        for title, lines in groups.items()
    ]
    return values | {
        "own": own,
        "catalogue": catalogue,
        "offers_any": any(each["offered"] for each in catalogue),
    }


def catalogued(rules: Ruleset, listing: str, *, group: str = "") -> list[str]:
    """The names that come with Penuche, in one group or in all."""
    entries = picks.known(KINDS[listing], rules) if listing in KINDS else []
    own = {name_key(row.name) for row in lists.rows_of(rules, listing)}
    return [each.name for each in entries if group in ("", each.group) and name_key(each.name) not in own]


def values_of(rules: Ruleset, listing: str, name: str) -> dict[str, Any]:
    """What a form starts from: the campaign's row, or the catalogue's entry that it would replace."""
    if row := lists.row_called(rules, listing, name):
        return row.model_dump(mode="json")
    blank = lists.ROWS[listing].model_construct(name=name).model_dump(mode="json")
    if listing not in KINDS:
        return blank
    entry = picks.find(KINDS[listing], name, rules)
    counts = next((word for word, weight in WEIGHTS.items() if weight == entry.weight), "ordinary")
    known = entry.details() | {"group": entry.group, "counts": counts}
    return {field: known.get(field, value) for field, value in blank.items()}


def _line(entry: Entry, rules: Ruleset, granting: Sequence[Track | Move]) -> dict[str, Any]:
    facts = figures_of(Trait(modifier=entry.modifier, applies_to=entry.applies_to, ddf=entry.ddf), rules)
    if entry.difficulty is not SkillDifficulty.MOST:
        facts.append(_(DIFFICULTIES[entry.difficulty]))
    facts += [_(COUNTS[word]) for word, weight in WEIGHTS.items() if weight == entry.weight != 1]
    if granted := [each.name for each in granting if needs(each.definition, entry.name)]:
        facts.append(_("Grants %(names)s") % {"names": ", ".join(granted)})
    return {"name": entry.name, "group": entry.group, "facts": list(filter(None, [*facts, entry.line]))}


def _item(item: ListedGear, rules: Ruleset) -> dict[str, Any]:
    price = [] if item.price is None else [f"{money.written(item.price)} {rules.currency}".strip()]
    return {"name": item.name, "facts": [*figures_of(Gear(**item.model_dump()), rules), *price]}
