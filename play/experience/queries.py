from typing import Any

from django.db.models import QuerySet

from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.building import writing
from characters.building.models import Verdict
from characters.models import Character, Pool
from characters.queries import active_party, summary
from characters.snapshots import sheet_of
from characters.traits.names import hidden_attributes
from play.experience import advances, ledger
from play.experience.models import EXPERIENCE, LedgerLine, Purchase
from rules import experience
from rules.creation import picks
from rules.sheets import TraitKind

MAX_LINES_SHOWN = 200


def standings(member: Member) -> list[dict[str, Any]]:
    """The characters whom the member can advance, with their EP."""
    characters = [each for each in active_party(member) if each.is_editable_by(member)]
    pools = Pool.objects.visible_to(member).filter(character__in=characters, kind=EXPERIENCE)
    balances = dict(pools.values_list("character_id", "amount"))
    return [{"id": each.pk, "name": each.name, "balance": balances.get(each.pk, 0)} for each in characters]


def attributes(member: Member, character: Character) -> dict[str, int]:
    return advances.attributes_of(sheet_of(character, seen_by=member), member.rules)


def account(member: Member, character: Character) -> dict[str, Any]:
    rules, balance = member.rules, ledger.balance(member, character.pk)
    held_back = ledger.held_back(member, character.pk)
    lines = LedgerLine.objects.visible_to(member).filter(character=character).order_by("-created")
    return {
        "character": summary(character, member),
        "is_offered": experience.is_offered(rules),
        "uses_points": experience.uses_points(rules),
        "balance": balance,
        "held_back": held_back,
        "offers": _offers(member, character, free=balance - held_back)
        if experience.is_offered(rules)
        else [],
        "purchases": waiting(member, character=character.pk),
        "lines": _with_gaps(
            [
                dict(line)
                for line in lines.values("created", "amount", "balance", "reason")[: MAX_LINES_SHOWN + 1]
            ],
            balance,
        ),
    }


def waiting(member: Member, **lookups: Any) -> list[dict[str, Any]]:
    return [
        {
            "id": each.pk,
            "name": each.character.name,
            "what": advances.in_words(each.kind, each.name, each.level, member.rules),
            "cost": each.cost,
            "reason": each.reason,
        }
        for each in _waiting(member.viewer, **lookups)
    ]


@prepared
def _waiting(viewer: Viewer, **lookups: Any) -> QuerySet[Purchase]:
    return Purchase.objects.visible_to(viewer).with_ancestors().filter(verdict=Verdict.WAITING, **lookups)


def _offers(member: Member, character: Character, *, free: int) -> list[dict[str, Any]]:
    rules, sheet = member.rules, sheet_of(character, seen_by=member)
    steps = [
        advances.priced(sheet, step.trait, rules, height=character.height)
        if step.trait.kind is TraitKind.SKILL
        else step
        for step in experience.next_steps(sheet, rules, height=character.height)
    ]
    hidden = hidden_attributes(member, character)
    return [
        {
            "title": picks.kind_names(rules)[step.trait.kind][1],
            "kind": step.trait.kind.value,
            "name": step.trait.name,
            "now": writing.level_in_words(step.trait.name, step.trait.level, rules),
            "next": writing.level_in_words(step.trait.name, step.level, rules),
            "cost": step.cost.value,
            "affordable": step.cost.value <= max(free, 0),
        }
        for step in steps
        if step.trait.name not in hidden
    ]


def _with_gaps(lines: list[dict[str, Any]], balance: int) -> list[dict[str, Any]]:
    """The GM can also change the pool on the sheet. A line with no reason stands for each such gap."""
    shown = []
    for line in lines[:MAX_LINES_SHOWN]:
        if line["balance"] != balance:
            shown.append({"amount": balance - line["balance"], "balance": balance})
        shown.append(line)
        balance = line["balance"] - line["amount"]
    if balance and len(lines) <= MAX_LINES_SHOWN:
        shown.append({"amount": balance, "balance": balance})
    return shown
