"""The characters in play, as cards."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.fragments import Fragment
from campaigns.models import Member, Role, Viewer
from campaigns.panels import panels_in
from campaigns.prepared import prepared
from characters.models import Character, Pool, Status, Trait
from characters.parts import parts_of
from characters.pools.kinds import is_used
from characters.queries import Summary, in_play, summary
from characters.queries import party as whole_party
from characters.wounds.queries import Hurt, hurts
from play.rolls.surroundings import surroundings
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
    extras: list[Fragment]


def party(member: Member) -> list[Summary]:
    """The player characters who are still in the story, the member's own first, and those away last."""
    party = (summary(each, member) for each in _party(member.viewer))
    return sorted(party, key=lambda each: (not each.is_mine, bool(each.status), not each.player))


def wounded(member: Member) -> list[tuple[str, str]]:
    """Each one's name, and how badly they are hurt."""
    characters = _party(member.viewer)
    hurt = hurts(member, characters)
    return [(each.name, hurt[each.pk].headline) for each in characters if hurt[each.pk].tone != "well"]


def on_stage(member: Member) -> list[Card]:
    """The active party, and the NPCs in the scene. If the party is split, those in the member's scene."""
    here = surroundings(member)
    present = (each for each in _present(member.viewer) if here.holds(each) or each.player_id == member.pk)
    characters = sorted(present, key=lambda each: (each.player_id != member.pk, each.player_id is None))
    hurt = hurts(member, characters)
    traits = _key_traits(member, [each for each in characters if each.is_editable_by(member)], hurt)
    pools, extras = _pools(member, characters), _extras(member, characters, hurt)
    cards = []
    for character in characters:
        shown, pk = summary(character, member), character.pk
        byline = " · ".join(filter(None, [shown.borrower or shown.player, shown.size, shown.status]))
        best = traits[pk] or _overall(character, member, hurt[pk])
        cards.append(Card(shown, best, pools[pk], byline, extras[pk]))
    return cards


def off_stage(member: Member) -> list[tuple[UUID, str]]:
    return _waiting(member.viewer)


def anyone_off_stage(member: Member) -> bool:
    return _waiting.exists(member.viewer)


@prepared
def players(viewer: Viewer) -> QuerySet[Member, tuple[UUID, str]]:
    return Member.objects.visible_to(viewer).filter(role=Role.PLAYER).values_list("pk", "name")


@prepared
def _party(viewer: Viewer) -> QuerySet[Character]:
    return whole_party(viewer)


@prepared
def _present(viewer: Viewer) -> QuerySet[Character]:
    return in_play(viewer).filter(Q(is_npc=False, status=Status.ACTIVE) | Q(is_npc=True, in_scene=True))


@prepared
def _waiting(viewer: Viewer) -> QuerySet[Character, tuple[UUID, str]]:
    return in_play(viewer).filter(is_npc=True, in_scene=False, status=Status.ACTIVE).values_list("pk", "name")


@prepared
def _best_first(
    viewer: Viewer, character_ids: Collection[UUID]
) -> QuerySet[Trait, tuple[UUID, str, str, int | None]]:
    rated = Trait.objects.visible_to(viewer).filter(character__in=character_ids, level__isnull=False)
    return rated.order_by("-level", "-kind", "name").values_list("character_id", "kind", "name", "level")


def _overall(character: Character, member: Member, hurt: Hurt) -> list[KeyTrait]:
    """An NPC made from a name and one level rolls that for anything."""
    if (level := character.overall_level_for(member)) is None:
        return []
    return [KeyTrait(_("Any trait"), member.rules.ladder.name(level + hurt.shift))]


def _key_traits(
    member: Member, characters: Sequence[Character], hurt: Mapping[UUID, Hurt]
) -> dict[UUID, list[KeyTrait]]:
    traits, rules = defaultdict[UUID, list[KeyTrait]](list), member.rules
    for character_id, kind, name, level in _best_first(member.viewer, [each.pk for each in characters]):
        best = traits[character_id]
        if len(best) < KEY_TRAITS and not (kind == TraitKind.ATTRIBUTE and is_plain_number(name, rules)):
            best.append(KeyTrait(name, rules.ladder.name((level or 0) + hurt[character_id].shift_for(name))))
    return traits


def _pools(member: Member, characters: Sequence[Character]) -> dict[UUID, list[Counter]]:
    ids = [each.pk for each in characters]
    pools = parts_of(Pool, ids, seen_by=member)
    return {
        pk: [
            Counter(pool.pk, pool.name, pool.amount) for pool in pools[pk] if is_used(pool.kind, member.rules)
        ]
        for pk in ids
    }


def _extras(
    member: Member, characters: Sequence[Character], hurt: Mapping[UUID, Hurt]
) -> dict[UUID, list[Fragment]]:
    extras = defaultdict(list)
    for panel in panels_in("table-character"):
        values = panel.values_for(member, characters=characters, hurts=hurt) or {}
        for character_id, each in values.get("by_id", {}).items():
            extras[character_id].append(Fragment(panel.template, {"each": each}))
    return extras
