"""A character as the rules see it: a frozen snapshot, with no database behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial

from rules.localising import folded, local_name
from rules.text import language


def name_key(name: str) -> str:
    """Two names are one if they differ only in case, spacing or how an accent is encoded.

    So are an English name and its translation: at a German table, Strength finds Stärke.
    """
    return _key_in(language(), name)


def name_keyer() -> Callable[[str], str]:
    """`name_key` for a long list: finding out the language costs more than a key does."""
    return partial(_key_in, language())


@lru_cache(maxsize=8192)
def _key_in(_language: str, name: str) -> str:
    return folded(local_name(name))


class TraitKind(StrEnum):
    ATTRIBUTE = "attribute"
    SKILL = "skill"
    GIFT = "gift"
    FAULT = "fault"
    POWER = "power"
    ASPECT = "aspect"
    PASSION = "passion"


class SkillDifficulty(StrEnum):
    EASY = "easy"
    MOST = "most"
    HARD = "hard"
    VERY_HARD = "very_hard"


class Scope(StrEnum):
    """Which rolls an effect's modifier reaches."""

    ALL = "all"
    ATTACK = "attack"
    DEFENCE = "defence"
    IMPORTANT = "important"


@dataclass(frozen=True, slots=True)
class Trait:
    kind: TraitKind
    name: str
    #: None for a gift, fault or power that is not rated.
    level: int | None = None
    #: +1 for "Good+", -1 for "Good-".
    third: int = 0
    difficulty: SkillDifficulty = SkillDifficulty.MOST
    group: str = ""
    #: What the roll panel offers for a gift or fault: -1 on "sight rolls".
    modifier: int = 0
    applies_to: str = ""
    #: Damage factors of the trait's own: claws, a tough hide, an attack power.
    odf: int | None = None
    ddf: int = 0
    #: How many gifts or faults it counts as: 0 when free or neutral, 0.5 when minor, 2 when double.
    weight: float = 1
    #: The powers that this one can't do without.
    requires: tuple[str, ...] = ()
    detection: bool = False
    secret: bool = False
    id: str = ""


@dataclass(frozen=True, slots=True)
class Gear:
    name: str
    #: None for anything that is no weapon.
    odf: int | None = None
    ddf: int = 0
    #: 1 small, 2 medium, 3 large.
    shield: int = 0
    #: The skill that wields it.
    skill: str = ""
    ranged: bool = False
    #: Guns, crossbows and beams use their own strength, not the wielder's.
    powered: bool = False
    heavy_blunt: bool = False
    #: "halve" or "ignore" for a scale-piercing weapon.
    pierces_scale: str = ""
    #: The hit locations that armour covers; empty for all of them.
    covers: tuple[str, ...] = ()
    #: For damage by padded roll: steps from None (0) to Near Death (5).
    wound_rating: int | None = None
    #: The Scale of those it was made for; None when it matches its owner.
    made_for: int | None = None
    tech: int | None = None
    in_use: bool = True
    secret: bool = False
    id: str = ""
    #: Every hit with it is a stunning blow, whether or not the house rules allow striking to stun.
    stuns: bool = False


@dataclass(frozen=True, slots=True)
class Effect:
    """A named state. It ends after rounds, at a game time, with the next roll, or when someone ends it."""

    name: str
    #: Lets a rule find its own effects again: "stun", "trance", "curse".
    kind: str = ""
    modifier: int = 0
    scope: Scope = Scope.ALL
    #: Listed among the character's conditions.
    is_condition: bool = False
    stops_attacks: bool = False
    stops_actions: bool = False
    #: The character gets no rest, so nothing heals by itself.
    stops_healing: bool = False
    rounds: int | None = None
    ends_at: int | None = None
    ends_with_roll: bool = False
    ends_with_fight: bool = False
    secret: bool = False
    id: str = ""
    #: The traits or moves that its modifier reaches; empty for every roll.
    traits: tuple[str, ...] = ()

    def reaches(self, *names: str) -> bool:
        """Whether it counts in a roll that goes by these names."""
        return not self.traits or not set(map(name_key, self.traits)).isdisjoint(map(name_key, names))


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    mass_scale: int = 0
    strength_scale: int = 0
    speed_scale: int = 0
    traits: tuple[Trait, ...] = ()
    gear: tuple[Gear, ...] = ()
    effects: tuple[Effect, ...] = ()
    is_npc: bool = False
    #: A minor NPC uses the short wound track.
    minor: bool = False
    #: An NPC made from a name and one level has it in every trait that the sheet lacks.
    overall_level: int | None = None
    id: str = ""
    #: A ship or a magic sword has no attributes but those on its sheet, and never heals by itself.
    is_thing: bool = False

    def of_kind(self, *kinds: TraitKind) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.kind in kinds)

    def find(self, name: str, *kinds: TraitKind) -> Trait | None:
        """Should a sheet have two of a name, the name means the first that has a level."""
        wanted = _key_in(spoken := language(), name)
        among = self.of_kind(*kinds) if kinds else self.traits
        named = [trait for trait in among if _key_in(spoken, trait.name) == wanted]
        return min(named, key=lambda trait: trait.level is None, default=None)

    def level(self, name: str, *, default: int = 0) -> int:
        """A missing attribute counts as the baseline."""
        trait = self.find(name)
        return default if trait is None or trait.level is None else trait.level
