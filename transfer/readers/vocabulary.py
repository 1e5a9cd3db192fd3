"""The words that label the parts of a sheet."""

import re
from enum import StrEnum

from rules.sheets import SkillDifficulty, TraitKind
from transfer.readers.phrases import key


class Section(StrEnum):
    ATTRIBUTES = "attributes"
    #: Worked out from the attributes; a bare number here is a quantity, not a level.
    SECONDARY = "secondary"
    SKILLS = "skills"
    #: Attributes and skills together, told apart by name.
    TRAITS = "traits"
    PASSIONS = "passions"
    GIFTS = "gifts"
    FAULTS = "faults"
    #: Gifts and faults together, told apart by name.
    DISTINCTIONS = "distinctions"
    POWERS = "powers"
    ASPECTS = "aspects"
    GEAR = "gear"
    WEAPONS = "weapons"
    ARMOUR = "armour"
    POOLS = "pools"
    NOTES = "notes"
    GM_NOTES = "gm notes"


RATED = (Section.ATTRIBUTES, Section.SECONDARY, Section.SKILLS, Section.TRAITS, Section.PASSIONS)
CARRIED = (Section.GEAR, Section.WEAPONS, Section.ARMOUR)
PROSE = (Section.NOTES, Section.GM_NOTES)
LISTED = {
    Section.GIFTS: TraitKind.GIFT,
    Section.FAULTS: TraitKind.FAULT,
    Section.DISTINCTIONS: TraitKind.GIFT,
    Section.POWERS: TraitKind.POWER,
    Section.ASPECTS: TraitKind.ASPECT,
}

HEADINGS = {
    Section.SECONDARY: r"(?:secondary|derived) (?:attributes?|stats|traits)",
    Section.ATTRIBUTES: r"(?:primary )?(?:attributes?|attribs?|attrs?|stats?|characteristics?)"
    r"|faculty|faculties",
    Section.SKILLS: r"skills?|aptitudes?",
    Section.PASSIONS: r"passions?",
    Section.POWERS: r"(?:(?:super(?:normal|natural)?|psionic|psi|magic(?:al)?|special) ?)?powers?"
    r"|(?:super(?:normal|natural)|special) (?:talents|abilities)|spells?|psionics",
    Section.TRAITS: r"traits|abilities|statistics|attributes (?:and |& )?skills",
    Section.GIFTS: r"gifts?|advantages?|talents|merits|perks|boons?",
    Section.FAULTS: r"faults?|flaws?|disadvantages?|weaknesses|banes?",
    Section.DISTINCTIONS: r"distinctions?",
    Section.ASPECTS: r"aspects?",
    Section.GEAR: r"gear|equipment|inventory|possessions|items?|weapons (?:and |& )?armou?r",
    Section.WEAPONS: r"weapons?",
    Section.ARMOUR: r"armou?r",
    Section.POOLS: r"pools?",
    Section.GM_NOTES: r"gm(?: s|'s)? notes?|secrets",
    Section.NOTES: r"notes?|description|background|history|biography|bio|comments?|remarks"
    r"|wounds|wound track",
}

_ATTRIBUTES = """
    agility, agi, alertness, appearance, awareness, body, brains, brawn, build, cha, charisma, charm, con,
    constitution, coolness, coordination, courage, damage capacity, deftness, dex, dexterity, ego, empathy,
    endurance, fitness, hardiness, health, humanity, id, int, intellect, intelligence, intuition, iq, luck,
    might, mind, move, per, perception, physique, power, presence, psyche, quickness, reason, reasoning,
    reflexes, resolve, sanity, smarts, soul, speed, spirit, stamina, str, strength, toughness, vitality,
    will, will power, willpower, wis, wisdom, wit, wits, wizardry
"""
COMMON_ATTRIBUTES = frozenset(name.strip() for name in _ATTRIBUTES.split(","))

SKILL_GROUP = re.compile(
    r"animal|artistic|athletic|combat|covert|craft|general|knowledge|magic(?:al)?|manipulative|medical"
    r"|mental|merchant|other|outdoor|physical|professional|scouting|social|technical|urban|weapon"
)
NAME_LABEL = re.compile(
    r"(?:(?:character|char|pc|npc|creature|full) ?)?name|character|pc|npc|creature|monster"
)
CONCEPT_LABEL = re.compile(r"concept|occupation|profession|role|class")
DETAIL_LABEL = re.compile(
    r"age|height|weight|sex|gender|race|species|player(?: name)?|campaign|hair|eyes|attacks?|quote"
)
POOL_LABEL = re.compile(r"(?:\w+ ){1,2}(?:points?|pts)|fp|ep|xp|mp|mana|grace|experience|tokens")
DAMAGE_LABEL = re.compile(r"[od]df|(?:(?:total )?(?:offensive|defensive) ?)?(?:damage factors?)?")
SCALE_LABEL = re.compile(r"(?:strength (?=mass)|mass strength )?(?:(mass|size|strength|speed) )?scale")

_POOLS = {"fp": "Fudge points", "fudge points": "Fudge points", "ep": "EP", "experience points": "EP"}
_DIFFICULTIES = {
    "easy": SkillDifficulty.EASY,
    "most": SkillDifficulty.MOST,
    "average": SkillDifficulty.MOST,
    "hard": SkillDifficulty.HARD,
    "very hard": SkillDifficulty.VERY_HARD,
    "veryhard": SkillDifficulty.VERY_HARD,
    "vh": SkillDifficulty.VERY_HARD,
}


def section_called(label: str) -> Section | None:
    wanted = key(label)
    return next((section for section, words in HEADINGS.items() if re.fullmatch(words, wanted)), None)


def difficulty_called(label: str) -> SkillDifficulty | None:
    return _DIFFICULTIES.get(key(label))


def pool_called(label: str) -> str:
    return _POOLS.get(key(label), label)
