"""The building page's steps, as plain values."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.access import not_found
from campaigns.models import Member
from characters.building import writing
from characters.building.drafts import draft_of
from characters.building.forms import MAX_TRADED, PointsForm
from characters.building.models import Build, Stage
from characters.models import Character, Trait
from characters.queries import summary
from characters.registries import why_locked
from rules import creation, scale, sheets
from rules.attributes import is_plain_number, starting_level
from rules.creation import five_point, picks, slots
from rules.creation.budget import Budget, Choice, Topic
from rules.creation.draft import Draft
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

REVIEW = "review"

_TOPICS = {
    "attributes": Topic.ATTRIBUTES,
    "groups": Topic.SKILLS,
    "skills": Topic.SKILLS,
    "gifts": Topic.GIFTS,
}
_KINDS = {
    "attributes": (TraitKind.ATTRIBUTE,),
    "skills": (TraitKind.SKILL,),
    "gifts": (TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER),
}
_PLAIN_NUMBERS = range(13)


def steps(rules: Ruleset) -> dict[str, str]:
    asks = creation.method(rules).asks(rules)
    return {
        "attributes": _("Attributes"),
        **({"groups": _("Points")} if Choice.GROUPS in asks else {}),
        "skills": _("Skills"),
        "gifts": _("Distinctions") if rules.distinctions else _("Gifts and faults"),
        **({"gear": _("Gear")} if rules.gear else {}),
        REVIEW: _("Review"),
    }


def guide(member: Member, character: Character, step: str) -> dict[str, Any]:
    rules, locked = member.rules, why_locked(member, character)
    if step not in (*_TOPICS, "gear", REVIEW):
        raise not_found()
    titles = {REVIEW: _("Review")} if locked else steps(rules)
    step = step if step in titles else REVIEW
    draft = draft_of(member, character)
    budget, method = creation.budget(draft, rules), creation.method(rules)
    build = Build.objects.visible_to(member).filter(character=character).first() or Build()
    following = [*titles][[*titles].index(step) + 1 :]
    return {
        "character": summary(character, member),
        "step": step,
        "steps": titles,
        "step_title": titles[step],
        "next_step": following and {"name": following[0], "title": titles[following[0]]},
        "advice": method.advice(_TOPICS[step], rules) if step in _TOPICS else "",
        "budget": budget,
        "step_lines": [line for line in budget.lines if line.topic is _TOPICS.get(step)],
        "stage": build.stage,
        "stage_words": Stage(build.stage).label,
        "remark": build.remark,
        "locked": locked,
        "size": scale.describe(character.mass_scale, rules, size=character.size),
        "sections": list(_sections(member, character, step, draft, budget)),
        "groups": _groups(draft, rules) if step == "groups" else [],
        "gear": _gear(draft, rules) if step == "gear" else [],
        "trades": _trades(draft, rules)
        if step == "gifts" and Choice.FUDGE_POINTS in method.asks(rules)
        else [],
    }


def picker(member: Member, character: Character, kind: TraitKind, *, text: str, group: str) -> dict[str, Any]:
    """The catalogue by group. With a `group`, that one comes first."""
    held = Trait.objects.visible_to(member).filter(character=character, kind=kind)
    taken = {name.casefold() for name in held.values_list("name", flat=True)}
    words, groups = text.casefold().split(), defaultdict(list)
    for entry in picks.offered(kind, member.rules):
        if all(
            word in f"{entry.name} {entry.group} {entry.line} {entry.applies_to}".casefold() for word in words
        ):
            groups[entry.group].append(
                {
                    "entry": entry,
                    "taken": entry.name.casefold() in taken,
                    "has_blank": picks.BLANK in entry.name,
                }
            )
    ordered = sorted(groups.items(), key=lambda pair: pair[0] != group)
    return {
        "found": [
            {
                "title": title,
                "entries": each,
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


def _sections(
    member: Member, character: Character, step: str, draft: Draft, budget: Budget
) -> Iterable[dict[str, Any]]:
    rules = member.rules
    rows = Trait.objects.visible_to(member).filter(character=character)
    counted = {trait.id for trait in draft.sheet.traits}
    for kind in picks.kind_names(rules) if step == REVIEW else _KINDS.get(step, ()):
        traits = [
            _row(row.snapshot(), draft, rules, line=row.description, free=str(row.pk) not in counted)
            for row in rows
            if row.kind == kind
        ]
        if kind is TraitKind.ATTRIBUTE:
            traits += [_row(trait, draft, rules) for trait in _missing_attributes(draft, rules)]
        if step == "skills" and Choice.GROUPS in creation.method(rules).asks(rules):
            yield from _by_group(traits, draft, budget)
        else:
            yield {
                "kind": kind.value,
                "title": picks.kind_names(rules)[kind][1],
                "traits": traits,
                "group": "",
            }


def _missing_attributes(draft: Draft, rules: Ruleset) -> Iterable[sheets.Trait]:
    for name in rules.attributes:
        if not draft.sheet.find(name, TraitKind.ATTRIBUTE):
            yield sheets.Trait(TraitKind.ATTRIBUTE, name, starting_level(name, rules))


def _by_group(traits: list[dict[str, Any]], draft: Draft, budget: Budget) -> Iterable[dict[str, Any]]:
    lines = {line.label: line for line in budget.lines}
    funded = sorted(each.group for each in draft.groups if each.group != five_point.GENERAL)
    for group in funded:
        inside = [row for row in traits if row["trait"].group.casefold() == group.casefold()]
        traits = [row for row in traits if row not in inside]
        yield {"kind": "skill", "title": group, "traits": inside, "group": group, "line": lines.get(group)}
    general = lines.get(five_point.GENERAL)
    if traits or general or not funded:
        title = _("General") if general else _("Other skills")
        yield {"kind": "skill", "title": title, "traits": traits, "group": "", "line": general}


def _row(
    trait: sheets.Trait, draft: Draft, rules: Ruleset, *, line: str = "", free: bool = False
) -> dict[str, Any]:
    def price(level: int | None) -> int | None:
        return None if free else creation.method(rules).price(replace(trait, level=level), draft, rules)

    is_number = trait.kind is TraitKind.ATTRIBUTE and is_plain_number(trait.name, rules)
    levels = {*(_PLAIN_NUMBERS if is_number else rules.ladder.levels), trait.level or 0}
    return {
        "trait": trait,
        "line": line,
        "is_uncommitted": free,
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


def _groups(draft: Draft, rules: Ruleset) -> list[dict[str, Any]]:
    chosen = {each.group: each for each in draft.groups}
    return [
        {
            "name": group,
            "buys": slots.in_words(five_point.bought(chosen[group]), rules.ladder) if group in chosen else "",
            "choices": [
                {
                    "value": PointsForm.value_of(each),
                    "title": five_point.title_of(each),
                    "chosen": each == chosen.get(group),
                }
                for each in five_point.choices(group)
            ],
        }
        for group in dict.fromkeys((*rules.skill_groups, five_point.GENERAL, *chosen))
    ]


def _gear(draft: Draft, rules: Ruleset) -> list[dict[str, Any]]:
    carried = {item.name: item.id for item in draft.sheet.gear}
    return [dict(item) | {"carried": carried.get(item.name)} for item in rules.gear]


def _trades(draft: Draft, rules: Ruleset) -> list[dict[str, Any]]:
    return [
        {"traded": traded, "points": rules.starting_points - traded, "chosen": traded == draft.points_traded}
        for traded in range(min(rules.starting_points, MAX_TRADED), -MAX_TRADED - 1, -1)
    ]
