"""A character's JSON in words, ready to be listed: in a preview, as text, or on paper."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from characters.figures import figures_of
from characters.models import Gear, Trait
from characters.traits import words
from rules import aspects, scale
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

TITLES = {
    TraitKind.ATTRIBUTE: "Attributes",
    TraitKind.SKILL: "Skills",
    TraitKind.PASSION: "Passions",
    TraitKind.GIFT: "Gifts",
    TraitKind.FAULT: "Faults",
    TraitKind.POWER: "Powers",
    TraitKind.ASPECT: "Aspects",
}
GEAR = "Gear"


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    #: A level in words; for gear, its damage factors as the importer reads them.
    value: str = ""
    #: In English, which the importer reads. Empty for an ordinary skill.
    difficulty: str = ""
    description: str = ""
    boxes: int = 0
    #: What it adds to rolls and damage, as the sheet words it.
    figures: str = ""

    @property
    def shown_difficulty(self) -> str:
        shown = {
            "easy": pgettext("a skill, to learn", "easy"),
            "hard": pgettext("a skill, to learn", "hard"),
            "very hard": pgettext("a skill, to learn", "very hard"),
        }
        return shown.get(self.difficulty, self.difficulty)


@dataclass(frozen=True, slots=True)
class Part:
    #: In English, which the importer reads.
    heading: str
    #: What this table calls it.
    title: str
    items: list[Item]

    @property
    def is_rated(self) -> bool:
        return self.heading != GEAR


@dataclass(frozen=True, slots=True)
class Outline:
    name: str
    concept: str
    #: Labels and values: whichever Scales aren't the usual, and an NPC's overall level.
    facts: list[tuple[str, str]]
    parts: list[Part]
    pools: dict[str, int]
    notes: str
    gm_notes: str

    @property
    def trait_figures(self) -> list[str]:
        """A line for each trait that has some. Beside its name, they would read back as part of the name."""
        traits = (item for part in self.parts if part.is_rated for item in part.items)
        return [f"{item.name}: {item.figures}" for item in traits if item.figures]


def outline(document: dict[str, Any], rules: Ruleset) -> Outline:
    own = words.headings(rules)
    parts = [Part(heading, own[kind][0], _traits(document, kind, rules)) for kind, heading in TITLES.items()]
    parts.append(Part(GEAR, _("Gear"), [_gear(item, rules) for item in document["gear"]]))
    return Outline(
        name=document["name"],
        concept=document.get("concept", ""),
        facts=_facts(document, rules),
        parts=[part for part in parts if part.items],
        pools=document.get("pools", {}),
        notes=document.get("notes", ""),
        gm_notes=document.get("gm_notes", ""),
    )


def _facts(document: dict[str, Any], rules: Ruleset) -> list[tuple[str, str]]:
    mass, overall = document["scale"], document.get("overall_level")
    strength, speed = document.get("strength_scale", mass), document.get("speed_scale", 0)
    facts = {
        gettext_noop("Scale"): f"{scale.shown(mass, rules):+d}" if scale.shown(mass, rules) else "",
        gettext_noop("Strength Scale"): f"{scale.shown(strength, rules):+d}" if strength != mass else "",
        gettext_noop("Speed Scale"): f"{speed:+d}" if speed else "",
        gettext_noop("Overall level"): rules.ladder.name(overall) if isinstance(overall, int) else overall,
    }
    return [(label, value) for label, value in facts.items() if value]


def _traits(document: dict[str, Any], kind: TraitKind, rules: Ruleset) -> list[Item]:
    listed, items = document.get(f"{kind}s", {}), []
    for name in listed:
        details = document.get("details", {}).get(kind, {}).get(name, {})
        level = listed[name] if isinstance(listed, dict) else details.get("level")
        boxes = level if kind is TraitKind.ASPECT else 0
        level = aspects.level_with(boxes) if boxes else level
        trait = Trait(kind=kind, name=name, **_columns(details | {"level": level}))
        difficulty = document["skill_difficulty"].get(name, "") if kind is TraitKind.SKILL else ""
        items.append(
            Item(
                name,
                words.level_in_words(trait, rules).replace("−", "-"),
                difficulty.replace("_", " "),
                details.get("description", ""),
                boxes,
                ", ".join(figures_of(trait, rules)),
            )
        )
    return items


def _gear(item: dict[str, Any], rules: Ruleset) -> Item:
    factors = [
        f"ODF {item['odf']:+d}" if item.get("odf") is not None else "",
        f"DDF {item['ddf']:+d}" if item.get("ddf") else "",
        f"shield size {item['shield']}" if item.get("shield") else "",
    ]
    name = item["name"] + (f" × {item['quantity']}" if item.get("quantity", 1) != 1 else "")
    figures = ", ".join(figures_of(Gear(**_columns(item)), rules))
    return Item(
        name, ", ".join(filter(None, factors)), description=item.get("description", ""), figures=figures
    )


def _columns(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name != "hidden"}
