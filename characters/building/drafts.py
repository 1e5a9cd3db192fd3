"""Characters as the creation rules take them, from only what one member may see."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from uuid import UUID

from campaigns.models import Member
from campaigns.registry import Hook
from characters.building.models import Build, TraitRequest, Verdict
from characters.models import Character
from characters.snapshots import sheets_of
from rules.creation import kits
from rules.creation.draft import Charge, Draft

#: Gives the costs that are no traits, such as a homeworld's.
on_budget_counted: Hook[Callable[[Member, Sequence[Character]], Mapping[UUID, Iterable[Charge]]]] = Hook()


def drafts_of(member: Member, characters: Sequence[Character], *, whole: bool = False) -> dict[UUID, Draft]:
    """Traits that filled uncommitted slots are free, so they are left out unless the `whole` is wanted.

    What a kit gave is always left out, and its price is charged instead.
    """
    sheets = sheets_of(characters, seen_by=member)
    builds = {
        each.character_id: each for each in Build.objects.visible_to(member).filter(character__in=characters)
    }
    charges = [each(member, characters) for each in on_budget_counted]
    free = set() if whole else _uncommitted(member, characters)
    drafts = {}
    for character in characters:
        sheet, build = sheets[character.pk], builds.get(character.pk) or Build()
        draft = Draft(
            replace(sheet, traits=tuple(trait for trait in sheet.traits if trait.id not in free)),
            charges=tuple(charge for by_id in charges for charge in by_id.get(character.pk, ())),
            groups=build.group_points,
            points_traded=build.points_traded,
            height=character.height,
        )
        drafts[character.pk] = kits.paid_for(draft, build.kits_taken, member.rules)
    return drafts


def draft_of(member: Member, character: Character, *, whole: bool = False) -> Draft:
    return drafts_of(member, [character], whole=whole)[character.pk]


def _uncommitted(member: Member, characters: Sequence[Character]) -> set[str]:
    filled = TraitRequest.objects.visible_to(member).filter(uncommitted=True, verdict=Verdict.GRANTED)
    return set(map(str, filled.filter(character__in=characters).values_list("trait_id", flat=True)))
