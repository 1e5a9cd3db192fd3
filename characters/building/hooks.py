from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns import undo
from campaigns.house_rules import effects
from campaigns.models import Member
from characters import registries
from characters.building import approval, forecasts
from characters.building.drafts import drafts_of
from characters.models import Character
from rules import creation

registries.trait_lock(approval.why_locked)
undo.guard(approval.guard_undo)
effects.forecaster(forecasts.on_sheets)
effects.follower(forecasts.add_attributes)


@effects.sign_of_play
def has_characters(member: Member) -> bool:
    return Character.objects.visible_to(member).filter(is_template=False).exists()


@registries.json_extras
def budgets(member: Member, characters: Sequence[Character]) -> dict[UUID, dict[str, Any]]:
    if not creation.has_balance(member.rules):
        return {}
    found = {pk: creation.budget(draft, member.rules) for pk, draft in drafts_of(member, characters).items()}
    return {
        pk: {"budget": {"balance": each.balance, "warnings": list(each.problems)}}
        for pk, each in found.items()
    }
