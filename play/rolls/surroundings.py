"""The scene around a roll: who is there to see it, and what there bears on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns.models import Member
from campaigns.models.rows import audience_matching
from campaigns.readers import EVERYONE, Readers
from campaigns.registry import Hook
from characters.models import Character
from rules.explained import Step


@dataclass(frozen=True)
class Surroundings:
    readers: Readers = EVERYONE
    #: None unless the party is split.
    character_ids: frozenset[UUID] | None = None

    @property
    def is_split(self) -> bool:
        return self.character_ids is not None

    def holds(self, character: Character) -> bool:
        return self.character_ids is None or character.pk in self.character_ids

    @property
    def audience(self) -> dict[str, Any]:
        return audience_matching(self.readers)


#: Each is asked about the character's scene, or failing that the member's.
on_surroundings_asked: Hook[Callable[[Member, Character | None], Surroundings]] = Hook()
on_modifiers_offered: Hook[Callable[[Member, Character | None], Iterable[Step]]] = Hook()


def surroundings(member: Member, character: Character | None = None) -> Surroundings:
    return next((ask(member, character) for ask in on_surroundings_asked), Surroundings())


def offered_modifiers(member: Member, character: Character | None = None) -> list[Step]:
    return [step for offer in on_modifiers_offered for step in offer(member, character)]
