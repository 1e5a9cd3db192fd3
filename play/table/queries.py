"""The characters in play, as cards."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member
from campaigns.panels import Piece, panels_in
from characters.models import Character, Pool, Status, Trait
from characters.pools.kinds import is_used
from characters.queries import Summary, in_play, summary
from characters.wounds.queries import Hurt, hurts
from rules.attributes import is_plain_number
from rules.sheets import TraitKind

#: A card shows a character's best traits; the sheet has the rest.
KEY_TRAITS = 6


class KeyTrait(NamedTuple):
    name: str
    #: As it would be rolled now, after wounds and effects.
    level: str

    @property
    def short_name(self) -> str:
        """Of "Covert/Lockpicking", the half that tells."""
        return self.name.rpartition("/")[2].strip() or self.name


class Counter(NamedTuple):
    id: UUID
    name: str
    amount: int


@dataclass(frozen=True)
class Card:
    character: Summary
    traits: list[KeyTrait]
    pools: list[Counter]
    byline: str
    extras: list[Piece]


def party(member: Member) -> list[Summary]:
    """The player characters who are still in the story, the member's own first."""
    characters = in_play(member).filter(is_npc=False, status__in=[Status.ACTIVE, Status.AWAY])
    return sorted((summary(each, member) for each in characters), key=lambda each: not each.is_mine)


def on_stage(member: Member) -> list[Card]:
    """The active party, and the NPCs in the scene."""
    present = Q(is_npc=False, status=Status.ACTIVE) | Q(is_npc=True, in_scene=True)
    characters = sorted(
        in_play(member).filter(present), key=lambda each: (each.owner_id != member.pk, each.owner_id is None)
    )
    hurt = hurts(member, characters)
    traits = _key_traits(member, [each for each in characters if each.is_editable_by(member)], hurt)
    pools, extras = _pools(member, characters), _extras(member, characters, hurt)
    cards = []
    for character in characters:
        shown, pk = summary(character, member), character.pk
        byline = " · ".join(filter(None, [shown.player, shown.size, shown.status]))
        best = traits[pk] or _overall(character, member, hurt[pk])
        cards.append(Card(shown, best, pools[pk], byline, extras[pk]))
    return cards


def off_stage(member: Member) -> list[tuple[UUID, str]]:
    return list(_waiting(member).values_list("pk", "name"))


def anyone_off_stage(member: Member) -> bool:
    return _waiting(member).exists()


def speakers(member: Member) -> list[tuple[UUID, str]]:
    """Whom the member can speak as."""
    present = in_play(member).filter(Q(is_npc=False) | Q(in_scene=True), status=Status.ACTIVE)
    return list((present if member.is_gm else present.filter(owner=member)).values_list("pk", "name"))


def _waiting(member: Member) -> QuerySet[Character]:
    return in_play(member).filter(is_npc=True, in_scene=False, status=Status.ACTIVE)


def _overall(character: Character, member: Member, hurt: Hurt) -> list[KeyTrait]:
    """An NPC made from a name and one level rolls that for anything."""
    if not member.is_gm or character.overall_level is None:
        return []
    return [KeyTrait(_("Any trait"), member.rules.ladder.name(character.overall_level + hurt.shift))]


def _key_traits(
    member: Member, characters: Sequence[Character], hurt: Mapping[UUID, Hurt]
) -> dict[UUID, list[KeyTrait]]:
    rated = Trait.objects.visible_to(member).filter(character__in=characters, level__isnull=False)
    best_first = rated.order_by("-level", "-kind", "name").values_list(
        "character_id", "kind", "name", "level"
    )
    traits, rules = defaultdict[UUID, list[KeyTrait]](list), member.rules
    for character_id, kind, name, level in best_first:
        best = traits[character_id]
        if len(best) < KEY_TRAITS and not (kind == TraitKind.ATTRIBUTE and is_plain_number(name, rules)):
            best.append(KeyTrait(name, rules.ladder.name((level or 0) + hurt[character_id].shift)))
    return traits


def _pools(member: Member, characters: Sequence[Character]) -> dict[UUID | None, list[Counter]]:
    pools = defaultdict(list)
    for pool in Pool.objects.visible_to(member).filter(character__in=characters):
        if is_used(pool.kind, member.rules):
            pools[pool.character_id].append(Counter(pool.pk, pool.name, pool.amount))
    return pools


def _extras(
    member: Member, characters: Sequence[Character], hurt: Mapping[UUID, Hurt]
) -> dict[UUID, list[Piece]]:
    extras = defaultdict(list)
    for panel in panels_in("table-character"):
        values = panel.values_for(member, characters=characters, hurts=hurt) or {}
        for character_id, each in values.get("by_id", {}).items():
            extras[character_id].append(Piece(panel.template, {"each": each}))
    return extras
