"""What a reader makes of a file: characters that don't exist yet, and what it was unsure of."""

from dataclasses import dataclass, field
from typing import Any

from rules.aspects import boxes_at
from rules.errors import Refused
from rules.sheets import SkillDifficulty, Trait, TraitKind, name_keyer
from rules.text import gettext as _
from transfer.readers.pieces import Piece

MAX_CHARACTERS = 200
MAX_TRAITS = 300


@dataclass(slots=True)
class ParsedCharacter:
    name: str = ""
    concept: str = ""
    scale: int | None = None
    strength_scale: int | None = None
    speed_scale: int | None = None
    traits: list[Trait] = field(default_factory=list)
    #: As the API takes them.
    gear: list[dict[str, Any]] = field(default_factory=list)
    pools: dict[str, int] = field(default_factory=dict)
    #: Marked boxes, by the name of the wound.
    wounds: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    gm_notes: str = ""
    hidden: bool = False
    #: What the API's `details` say of a trait beyond its level, by its kind and name.
    details: dict[tuple[TraitKind, str], dict[str, Any]] = field(default_factory=dict)
    #: Further keys of the API's character, which only our own JSON states.
    extras: dict[str, Any] = field(default_factory=dict)
    #: Our own JSON counts Scale from a human; people count it from their campaign's usual size.
    is_own_json: bool = False
    #: Lines that found no place.
    unread: list[str] = field(default_factory=list)
    #: Each choice that the reader made for the user.
    remarks: list[str] = field(default_factory=list)
    #: Words that stood where a level should, and are not on the ladder.
    strange_words: list[str] = field(default_factory=list)
    #: Lines such as "Offensive: +3", which wait until the whole sheet is read.
    totals: list[str] = field(default_factory=list)
    #: What became of each part of the source, where that was text.
    pieces: list[Piece] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        return not (self.traits or self.gear or self.pools or self.scale is not None)

    @property
    def is_empty(self) -> bool:
        """Nothing to play with, so not worth importing."""
        return not (self.traits or self.gear or self.extras.get("overall_level") is not None)

    def of_kind(self, kind: TraitKind) -> list[Trait]:
        return [trait for trait in self.traits if trait.kind == kind]

    def find(self, name: str, kind: TraitKind) -> Trait | None:
        key_of = name_keyer()
        key = key_of(name)
        return next((t for t in self.traits if t.kind == kind and key_of(t.name) == key), None)

    def remark(self, message: str, **values: object) -> None:
        if (text := message % values) not in self.remarks[-20:]:
            self.remarks.append(text)

    def add(self, trait: Trait, source: str = "") -> None:
        """A trait that is listed twice keeps its first level."""
        earlier = self.find(trait.name, trait.kind)
        if earlier is None:
            self._make_room()
            self.traits.append(trait)
        elif (earlier.level, earlier.third) != (trait.level, trait.third):
            self.unread.append(source or trait.name)
            self.remark(_("%(name)s is listed at two levels. The first one is kept."), name=trait.name)

    def carry(self, name: str, *, odf: int | None = None, **more: Any) -> None:
        self._make_room()
        weapon = {} if odf is None else {"odf": odf}
        self.gear.append({"name": name, **weapon, **{key: value for key, value in more.items() if value}})

    def describe(self, kind: TraitKind, name: str, description: str) -> None:
        details = self.details.setdefault((kind, name), {})
        details["description"] = "; ".join(filter(None, (details.get("description"), description)))

    def _make_room(self) -> None:
        if len(self.traits) + len(self.gear) >= MAX_TRAITS:
            raise Refused(
                _("“%(name)s” has more than %(most)s traits and items. Is a name missing between two sheets?")
                % {"name": self.name[:40], "most": MAX_TRAITS}
            )

    def as_json(self) -> dict[str, Any]:
        """The API's character, with the reader's doubts added."""
        skills = self.of_kind(TraitKind.SKILL)
        extras = {
            "concept": self.concept,
            "passions": {trait.name: trait.level for trait in self.of_kind(TraitKind.PASSION)},
            "aspects": {t.name: boxes_at(t.level or 0) for t in self.of_kind(TraitKind.ASPECT)},
            "details": self._details(),
            "pools": self.pools,
            "wounds": [name for name, marked in self.wounds.items() for _box in range(marked)],
            "notes": "\n".join(self.notes),
            "gm_notes": self.gm_notes,
            "hidden": self.hidden,
        }
        scales = {"strength_scale": self.strength_scale, "speed_scale": self.speed_scale}
        return {
            "name": self.name,
            "scale": self.scale or 0,
            **{key: value for key, value in scales.items() if value is not None},
            "attributes": {trait.name: trait.level for trait in self.of_kind(TraitKind.ATTRIBUTE)},
            "skills": {trait.name: trait.level for trait in skills},
            "skill_difficulty": {
                trait.name: str(trait.difficulty)
                for trait in skills
                if trait.difficulty != SkillDifficulty.MOST
            },
            "gifts": [trait.name for trait in self.of_kind(TraitKind.GIFT)],
            "faults": [trait.name for trait in self.of_kind(TraitKind.FAULT)],
            "powers": [trait.name for trait in self.of_kind(TraitKind.POWER)],
            "gear": self.gear,
            **self.extras,
            **{key: value for key, value in extras.items() if value},
            "unread": self.unread,
            "remarks": self.remarks,
        }

    def _details(self) -> dict[str, dict[str, Any]]:
        details: dict[str, dict[str, Any]] = {}
        for trait in self.traits:
            found = {"third": trait.third, "group": trait.group}
            found = self.details.get((trait.kind, trait.name), {}) | {k: v for k, v in found.items() if v}
            if trait.level is not None and trait.kind in (TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER):
                found["level"] = trait.level
            if found:
                details.setdefault(trait.kind.value, {})[trait.name] = found
        return details


@dataclass(slots=True)
class Reading:
    drafts: list[ParsedCharacter] = field(default_factory=list)
    #: About the file as a whole: a guessed encoding, a title that was passed over.
    remarks: list[str] = field(default_factory=list)
    #: The text that the pieces are cut from. A spreadsheet or JSON has none.
    source: str = ""

    def start(self, name: str = "") -> ParsedCharacter:
        if len(self.drafts) >= MAX_CHARACTERS:
            raise Refused(
                _("One import takes up to %(most)s characters. Split the file.") % {"most": MAX_CHARACTERS}
            )
        self.drafts.append(ParsedCharacter(name=name))
        return self.drafts[-1]

    def pass_over(self, text: str) -> None:
        self.remarks.append(_("Not part of any character: “%(text)s”") % {"text": text[:200]})
