from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns import undo
from campaigns.house_rules import effects
from campaigns.models import Member
from characters import registries
from characters.building import approval, forecasts, stamina
from characters.building.drafts import drafts_of
from characters.models import Character
from characters.pools.kinds import add_kind
from rules import creation

registries.trait_lock(approval.why_locked)
undo.guard(approval.guard_undo)
effects.forecaster(forecasts.on_sheets)
effects.follower(forecasts.add_attributes)
add_kind(stamina.STAMINA)
registries.outfitter(stamina.give_stamina)
effects.follower(stamina.follow_rules)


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
