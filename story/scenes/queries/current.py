"""Which scene each member and character is in."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Member, Role
from campaigns.models.rows import audience_matching
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, Readers
from characters.models import Character, Status
from story.scenes.models import Focus, Group, Placement, Scene

#: What a live fragment watches to follow its member's scene.
TOPICS = ("scenes.group", "scenes.scene", "scenes.focus")


@dataclass(frozen=True)
class Whereabouts:
    """One group, and those who are in it now. It is unfiltered: `scene_of` gives what a member may see."""

    #: Empty until the campaign's first scene.
    group: Group | None = None
    #: The players who are in it: everyone, unless the party is split.
    readers: Readers = EVERYONE
    #: The party and the NPCs at hand who are in it, or None if the party isn't split.
    character_ids: frozenset[UUID] | None = None
    #: The GMs who run it, if the party is split.
    gm_ids: frozenset[UUID] = frozenset()

    @property
    def scene(self) -> Scene | None:
        scene = self.group and self.group.scene
        return scene if scene and not scene.archived else None

    @property
    def is_split(self) -> bool:
        return self.character_ids is not None

    def holds(self, character_id: UUID) -> bool:
        return self.character_ids is None or character_id in self.character_ids

    @property
    def audience(self) -> dict[str, Any]:
        """`audience` and `chosen` for a row or a line that is for those in the scene now."""
        return audience_matching(self.readers)


def whereabouts(member: Member) -> Whereabouts:
    """The member's own group: the one that a GM runs, or the first that holds a character of a player's."""
    return own_among(every_group(member.campaign_id), member)


def scene_of(member: Member) -> Scene | None:
    """The member's current scene. While the party is split, the shared screen is in none."""
    own = whereabouts(member)
    return own.scene if own.scene and member in own.readers and own.scene.is_visible_to(member) else None


def own_among(groups: list[Whereabouts], member: Member) -> Whereabouts:
    own = (each for each in groups if (member.pk in each.gm_ids if member.is_gm else member in each.readers))
    return next(own, groups[0])


def every_group(campaign_id: UUID) -> list[Whereabouts]:
    """The main group comes first. One query, unless the party is split."""
    groups = _groups(campaign_id)
    main = groups[0] if groups and not groups[0].is_apart else None
    if not (apart := [each for each in groups if each.is_apart]):
        return [Whereabouts(main)]
    standing = {each.pk for each in apart}
    placed = {who: where for who, where in _placements(campaign_id) if where in standing}
    running = {who: where for who, where in _focuses(campaign_id) if where in standing}
    characters, members = _at_hand(campaign_id), _members(campaign_id)
    # A player with no character in play stays with the main group.
    unplaced = {pk for pk, role in members if role == Role.PLAYER} - players_of(characters)

    def described(group: Group | None, key: UUID | None) -> Whereabouts:
        held = [each for each in characters if placed.get(each.pk) == key]
        return Whereabouts(
            group,
            Readers.only(players_of(held) | (set() if key else unplaced)),
            frozenset(each.pk for each in held),
            frozenset(pk for pk, role in members if role == Role.GM and running.get(pk) == key),
        )

    return [described(main, None), *(described(each, each.pk) for each in apart)]


def players_of(characters: Iterable[Character]) -> set[UUID]:
    """The owner of a lent character counts too, since what it learns returns with it."""
    return {pk for each in characters for pk in each.holder_ids()}


@prepared
def _groups(campaign_id: UUID) -> QuerySet[Group]:
    return Group.objects.filter(campaign=campaign_id).select_related("scene")


@prepared
def _placements(campaign_id: UUID) -> QuerySet[Placement, tuple[UUID, UUID]]:
    return Placement.objects.filter(campaign=campaign_id).values_list("character_id", "group_id")


@prepared
def _focuses(campaign_id: UUID) -> QuerySet[Focus, tuple[UUID, UUID]]:
    return Focus.objects.filter(campaign=campaign_id).order_by("created").values_list("gm_id", "group_id")


@prepared
def _members(campaign_id: UUID) -> QuerySet[Member, tuple[UUID, str]]:
    return Member.objects.filter(campaign=campaign_id).values_list("pk", "role")


@prepared
def _at_hand(campaign_id: UUID) -> QuerySet[Character]:
    playing = Character.objects.filter(campaign=campaign_id, is_template=False, status=Status.ACTIVE)
    return playing.filter(Q(is_npc=False) | Q(in_scene=True))
