"""A copy was built as its original was, so it has the same points and the same free slots."""

from collections.abc import Sequence

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from characters.building.models import Build, TraitRequest, Verdict
from characters.models import Character, Trait
from characters.parts import parts_of


def copy_choices(entry: OpenEntry, source: Character, copies: Sequence[Character]) -> None:
    entry.create_all(
        Build(character=copy, groups=build.groups, points_traded=build.points_traded, kits=build.kits)
        for build in Build.objects.filter(character=source)
        for copy in copies
    )
    slots = TraitRequest.objects.filter(character=source, uncommitted=True, verdict=Verdict.GRANTED)
    if filled := set(slots.values_list("trait__kind", "trait__name")):
        entry.create_all(
            TraitRequest(
                character_id=trait.character_id,
                trait=trait,
                kind=trait.kind,
                name=trait.name,
                level=trait.level,
                uncommitted=True,
                verdict=Verdict.GRANTED,
                audience=Audience.GM if trait.is_secret else Audience.OWNER,
            )
            for traits in parts_of(Trait, [copy.pk for copy in copies]).values()
            for trait in traits
            if (trait.kind, trait.name) in filled
        )
