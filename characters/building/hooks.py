from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.actions import undo
from campaigns.house_rules import effects
from campaigns.models import Member
from characters import registries
from characters.building import copies, forecasts, queries
from characters.building.actions import approval, stamina
from characters.building.drafts import drafts_of
from characters.models import Character
from characters.pools.kinds import add_kind
from rules import creation

registries.before_traits_change.add(queries.lock_of_approval)
registries.after_character_copied.add(copies.copy_choices)
undo.before_undo.add(approval.guard_undo)
effects.on_rules_previewed.add(forecasts.on_sheets)
effects.after_rules_change.add(forecasts.add_attributes)
add_kind(stamina.STAMINA)
registries.after_character_made.add(stamina.give_stamina)
effects.after_rules_change.add(stamina.follow_rules)


@effects.before_rules_edited.add
def has_characters(member: Member) -> bool:
    return Character.objects.visible_to(member).filter(is_template=False).exists()


@registries.on_characters_serialised.add
def budgets(member: Member, characters: Sequence[Character]) -> dict[UUID, dict[str, Any]]:
    if not creation.has_balance(member.rules):
        return {}
    found = {pk: creation.budget(draft, member.rules) for pk, draft in drafts_of(member, characters).items()}
    return {
        pk: {"budget": {"balance": each.balance, "warnings": list(each.problems)}}
        for pk, each in found.items()
    }
