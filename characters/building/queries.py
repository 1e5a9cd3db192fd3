"""The building page's steps, as plain values."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import not_found
from campaigns.models import Member
from characters.building import rows
from characters.building.drafts import draft_of
from characters.building.forms.sheet import MAX_TRADED, PointsForm
from characters.building.models import Build, BuildStatus, Kit, TraitRequest, Verdict
from characters.gear.queries import gear_line
from characters.models import Character, Gear
from characters.queries import summary
from characters.registries import why_locked
from rules import creation, scale
from rules.creation import five_point, kits, picks, slots
from rules.creation.budget import Budget, Choice, Line, Topic
from rules.creation.draft import Draft
from rules.ruleset import Ruleset
from rules.sheets import TraitKind, name_key
from rules.trait_checks import rating

KITS, REVIEW = "kits", "review"

_TOPICS = {
    "attributes": Topic.ATTRIBUTES,
    "groups": Topic.SKILLS,
    "skills": Topic.SKILLS,
    "gifts": Topic.GIFTS,
}
_KINDS = {
    "attributes": (TraitKind.ATTRIBUTE,),
    "skills": (TraitKind.SKILL,),
    "passions": (TraitKind.PASSION,),
    "gifts": (TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER),
}


def first_step(member: Member) -> str:
    return KITS if Kit.objects.visible_to(member).exists() else "attributes"


def steps(rules: Ruleset, *, has_kits: bool = False) -> dict[str, str]:
    asks, names = creation.method(rules).asks(rules), picks.kind_names(rules)
    return {
        **({KITS: _("Kits")} if has_kits else {}),
        "attributes": names[TraitKind.ATTRIBUTE][1],
        **({"groups": _("Points")} if Choice.GROUPS in asks else {}),
        "skills": names[TraitKind.SKILL][1],
        **({"passions": names[TraitKind.PASSION][1]} if TraitKind.PASSION in names else {}),
        "gifts": _("Distinctions") if rules.distinctions else _("Gifts and faults"),
        **({"gear": _("Gear")} if picks.gear(rules) else {}),
        REVIEW: _("Review"),
    }


def guide(member: Member, character: Character, step: str) -> dict[str, Any]:
    rules, locked = member.rules, why_locked(member, character)
    if step not in (*_TOPICS, "passions", "gear", KITS, REVIEW):
        raise not_found()
    build = Build.objects.visible_to(member).filter(character=character).first() or Build()
    offered = list(Kit.objects.visible_to(member))
    titles = {REVIEW: _("Review")} if locked else steps(rules, has_kits=bool(offered or build.kits))
    step = step if step in titles else REVIEW
    draft = draft_of(member, character)
    budget, method = creation.budget(draft, rules), creation.method(rules)
    following = [*titles][[*titles].index(step) + 1 :]
    return {
        "character": summary(character, member),
        "step": step,
        "steps": titles,
        "step_title": titles[step],
        "next_step": following and {"name": following[0], "title": titles[following[0]]},
        "advice": method.advice(_TOPICS[step], rules) if step in _TOPICS else "",
        "budget": budget,
        "problems": _problems_so_far(budget, following),
        "step_lines": [
            line for line in budget.lines if line.topic is _TOPICS.get(step) and _adds_to(budget, line)
        ],
        "stage": build.stage,
        "stage_words": BuildStatus(build.stage).label,
        "remark": build.remark,
        "locked": locked,
        "size": scale.describe(character.mass_scale, rules, size=character.size),
        "sections": _sections(member, character, step, draft, budget, build),
        "kits": _kits(offered, build, rules) if step == KITS else [],
        "kits_taken": [kit.name for kit in build.kits_taken],
        "suggested": [name for kit in build.kits_taken for name in kit.suggests] if step == "gifts" else [],
        "groups": _groups(draft, rules) if step == "groups" else [],
        "gear": _gear(draft, rules) if step == "gear" else [],
        "carried": [
            gear_line(each, rules) for each in Gear.objects.visible_to(member).filter(character=character)
        ]
        if step == REVIEW
        else [],
        "trades": _trades(draft, rules)
        if step == "gifts" and Choice.FUDGE_POINTS in method.asks(rules)
        else [],
    }


def _problems_so_far(budget: Budget, following: list[str]) -> list[str]:
    """A blank sheet isn't scolded for what a later step will ask."""
    ahead = {line.warning for line in budget.lines if line.topic is Topic.GIFTS and "gifts" in following}
    return [problem for problem in budget.problems if problem not in ahead]


def _adds_to(budget: Budget, line: Line) -> bool:
    return f"{line.label}: {line.figure}" != budget.headline


def _sections(
    member: Member, character: Character, step: str, draft: Draft, budget: Budget, build: Build
) -> list[dict[str, Any]]:
    rules = member.rules
    names, traits = picks.kind_names(rules), rows.by_kind(member, character, draft, build.kits_taken)
    if step == "skills" and Choice.GROUPS in creation.method(rules).asks(rules):
        return list(rows.by_group(traits[TraitKind.SKILL], draft, budget, rules))
    return [
        {"kind": kind.value, "title": names[kind][1], "traits": traits[kind], "group": ""}
        for kind in (names if step == REVIEW else _KINDS.get(step, ()))
    ]


def _kits(offered: list[Kit], build: Build, rules: Ruleset) -> list[dict[str, Any]]:
    """Races first. One that is taken is shown as it was then, whatever has become of it since."""
    taken = {name_key(kit.name): kits.in_words(kit, rules) | {"taken": True} for kit in build.kits_taken}
    listed = {
        name_key(row.name): kits.in_words(kit, rules)
        | {"id": row.pk, "secret": row.is_secret, "has_minimums": bool(kit.minimums)}
        for row in offered
        for kit in [row.definition]
    }
    return sorted((listed | taken).values(), key=lambda each: not each["is_race"])


def _groups(draft: Draft, rules: Ruleset) -> list[dict[str, Any]]:
    chosen = {each.group: each for each in draft.groups}
    return [
        {
            "name": group,
            "title": five_point.name_of(group),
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
    return [
        dict(item)
        | {
            "carried": carried.get(item.name),
            "wielded": rating(draft.sheet, item.skill, rules) if item.skill else None,
        }
        for item in picks.gear(rules)
    ]


def _trades(draft: Draft, rules: Ruleset) -> list[dict[str, Any]]:
    return [
        {"traded": traded, "points": rules.starting_points - traded, "chosen": traded == draft.points_traded}
        for traded in range(min(rules.starting_points, MAX_TRADED), -MAX_TRADED - 1, -1)
    ]


def open_slots(member: Member, character_id: UUID) -> int:
    if not member.rules.uncommitted_traits:
        return 0
    filled = TraitRequest.objects.visible_to(member).filter(character=character_id, uncommitted=True)
    return max(member.rules.uncommitted_traits - filled.exclude(verdict=Verdict.DECLINED).count(), 0)


def lock_of_approval(member: Member, character: Character) -> str | None:
    if member.is_gm or not creation.locks_approved_sheets(member.rules):
        return None
    if not Build.objects.visible_to(member).filter(character=character, stage=BuildStatus.APPROVED).exists():
        return None
    return _("This sheet is approved, so its traits change only with the GM's say. Use “Ask for a change”.")
