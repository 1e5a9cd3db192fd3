"""Each trait as a row of the building page, with the levels that it could take and their prices."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.building import writing
from characters.models import Character, Trait
from characters.traits.names import hidden_attributes
from rules import creation, sheets
from rules.attributes import is_plain_number, unwritten_attributes
from rules.creation import five_point, kits, picks
from rules.creation.budget import Budget
from rules.creation.draft import Draft
from rules.creation.kits import KitDefinition
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

_PLAIN_NUMBERS = range(13)


def by_kind(
    member: Member, character: Character, draft: Draft, taken: Sequence[KitDefinition] = ()
) -> dict[TraitKind, list[dict[str, Any]]]:
    rules, counted = member.rules, {trait.id for trait in draft.sheet.traits}
    rows = defaultdict(list)
    for stored in Trait.objects.visible_to(member).filter(character=character):
        trait = stored.snapshot()
        free = trait.id not in counted and kits.own_part(trait, taken, rules) is not None
        rows[trait.kind].append(_row(trait, draft, rules, line=stored.description, free=free, taken=taken))
    hidden = hidden_attributes(member, character)
    rows[TraitKind.ATTRIBUTE] += [
        _row(trait, draft, rules)
        for trait in unwritten_attributes(draft.sheet, rules)
        if trait.name not in hidden
    ]
    return rows


def by_group(
    traits: list[dict[str, Any]], draft: Draft, budget: Budget, rules: Ruleset
) -> Iterable[dict[str, Any]]:
    lines = {line.label: line for line in budget.lines}
    funded = sorted(each.group for each in draft.groups if each.group != five_point.GENERAL)
    for group in funded:
        inside = [row for row in traits if five_point.group_of(row["trait"], rules) == group]
        traits = [row for row in traits if row not in inside]
        yield {"kind": "skill", "title": group, "traits": inside, "group": group, "line": lines.get(group)}
    general = lines.get(five_point.name_of(five_point.GENERAL))
    if traits or general or not funded:
        title = _("General") if general else _("Other skills")
        yield {"kind": "skill", "title": title, "traits": traits, "group": "", "line": general}


def _row(
    trait: sheets.Trait,
    draft: Draft,
    rules: Ruleset,
    *,
    line: str = "",
    free: bool = False,
    taken: Sequence[KitDefinition] = (),
) -> dict[str, Any]:
    def price(level: int | None) -> int | None:
        own = kits.own_part(replace(trait, level=level), taken, rules)
        return None if free or own is None else creation.method(rules).price(own, draft, rules)

    is_number = trait.kind is TraitKind.ATTRIBUTE and is_plain_number(trait.name, rules)
    levels = {*(_PLAIN_NUMBERS if is_number else rules.ladder.levels), trait.level or 0}
    return {
        "trait": trait,
        "name_parts": trait.name.split("/"),
        "line": line,
        "is_uncommitted": free,
        "kits": [kit.name for kit in taken if kits.own_part(trait, [kit], rules) != trait],
        "is_fixed": trait.kind is TraitKind.ATTRIBUTE and trait.name in rules.attributes,
        "word": writing.level_in_words(trait.name, trait.level, rules),
        "price": price(trait.level),
        "levels": [
            {
                "level": level,
                "word": writing.level_in_words(trait.name, level, rules),
                "price": None if is_number else price(level),
            }
            for level in sorted(levels, reverse=True)
            if picks.is_rated(trait.kind)
        ],
    }
